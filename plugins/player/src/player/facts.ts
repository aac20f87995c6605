/** Facts in the page's text, which follow the setting of a sweep. */

const defaults = new WeakMap<HTMLElement, { html: string; title: string }>();

function entry(list: string | undefined, index: number): string | undefined {
  try {
    return JSON.parse(list ?? "")[index] ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Shows the facts of `run` at the setting with this index, or -1 for the default.
 *
 * The markup comes from the page's own attributes, where the build put it, already escaped.
 * Nothing from a replay file gets here.
 */
export function showFacts(run: string, index: number): void {
  for (const fact of document.querySelectorAll<HTMLElement>("[data-replay-fact][data-settings]")) {
    if (fact.dataset.run !== run) continue;
    const initial = defaults.get(fact) ?? { html: fact.innerHTML, title: fact.title };
    defaults.set(fact, initial);
    fact.innerHTML = index < 0 ? initial.html : (entry(fact.dataset.settings, index) ?? "–");
    if (initial.title) fact.title = entry(fact.dataset.titles, index) ?? initial.title;
  }
}
