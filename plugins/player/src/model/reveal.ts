/** Scrolls the list that holds `row`, and never the page, as `scrollIntoView` would. */
export function reveal(row: Element | undefined): void {
  const list = row?.closest(".scroll");
  if (!row || !list) return;
  const [inner, outer] = [row, list].map((each) => each.getBoundingClientRect());
  list.scrollTop += Math.min(inner.top - outer.top, Math.max(inner.bottom - outer.bottom, 0));
}
