/** The parts of the page's text that follow the setting of a sweep: facts, claims and `when`. */

const SWAPPED = ":is([data-replay-fact], [data-replay-setting])[data-settings]";
const defaults = new WeakMap<HTMLElement, { html: string; title: string }>();

function entry<Value = string>(list: string | undefined, index: number): Value | undefined {
  try {
    return JSON.parse(list ?? "")[index] ?? undefined;
  } catch {
    return undefined;
  }
}

const partsOf = (run: string, selector: string) =>
  [...document.querySelectorAll<HTMLElement>(selector)].filter((part) => part.dataset.run === run);

/**
 * Shows the text of `run` at the setting with this index, or -1 for the default.
 *
 * The markup comes from the page's own attributes, where the build put it, already escaped.
 * Nothing from a replay file gets here.
 */
export function showFacts(run: string, index: number): void {
  for (const fact of partsOf(run, SWAPPED)) {
    const initial = defaults.get(fact) ?? { html: fact.innerHTML, title: fact.title };
    defaults.set(fact, initial);
    fact.innerHTML = index < 0 ? initial.html : (entry(fact.dataset.settings, index) ?? "–");
    if (initial.title) fact.title = entry(fact.dataset.titles, index) ?? initial.title;
  }
  for (const text of partsOf(run, "replay-when")) {
    text.hidden = !entry<boolean>(text.dataset.shown, index + 1);
  }
}
