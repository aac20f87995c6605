/** Keeping a widget's keys from the page, whose theme acts on single letters. */

/** With these, Material and other themes turn the page. */
const PAGE_KEYS = [",", ".", "n", "p"];

const roots = new WeakSet<EventTarget>();
/** The widget that the reader last clicked in or moved to. */
let inUse: ShadowRoot | undefined;

/** Whether the key belongs to the browser, as Ctrl and + does. */
export const isShortcut = (event: KeyboardEvent) => event.ctrlKey || event.metaKey || event.altKey;

export function claimKey(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

function noteUse(event: Event): void {
  inUse = event.composedPath().find((each) => roots.has(each)) as ShadowRoot | undefined;
}

/** The focus falls to the page after a click on plain text, or on a button that then goes. */
function forward(event: KeyboardEvent): void {
  const { key, shiftKey, target } = event;
  if (target !== document.body || !inUse?.isConnected || isShortcut(event)) return;
  const copy = new KeyboardEvent("keydown", { key, shiftKey, cancelable: true });
  for (const part of inUse.children) part.dispatchEvent(copy);
  if (copy.defaultPrevented || PAGE_KEYS.includes(key)) claimKey(event);
}

/** While the reader works in `root`, its keys go to it and none turns the page. */
export function keepKeys(root: ShadowRoot): void {
  roots.add(root);
  root.addEventListener("keydown", (event) => {
    if (PAGE_KEYS.includes((event as KeyboardEvent).key)) event.stopPropagation();
  });
  // A listener that is there already is not added again.
  addEventListener("pointerdown", noteUse, true);
  addEventListener("focusin", noteUse, true);
  addEventListener("keydown", forward, true);
}
