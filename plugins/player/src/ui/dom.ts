/** Small helpers for the DOM. A string that is handed to one stays text. */

type Child = Node | string;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** The root element of one of our own bundled templates. */
export function fromTemplate(html: string): HTMLElement {
  const template = make("template");
  template.innerHTML = html;
  return document.adoptNode(template.content.firstElementChild as HTMLElement);
}

/** A part that a template is known to hold. */
export function find<Found extends Element = HTMLElement>(root: ParentNode, selector: string) {
  return root.querySelector(selector) as Found;
}

/** Leaves the page alone unless the text is new, so it can be called every frame. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A dot, or with `dash` a stretch of line, in any CSS colour. */
export function swatch(color: string, dash?: readonly number[]): HTMLElement {
  const mark = make("i", dash ? "swatch stroke" : "swatch");
  mark.style.color = color;
  if (dash?.length) mark.style.borderTopStyle = dash[0] > 2 ? "dashed" : "dotted";
  return mark;
}

export function download(content: Blob, name: string): void {
  const link = make("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(URL.revokeObjectURL, 10_000, link.href);
}

/** Reports whether `element` is within `margin` pixels of the screen, until `signal` aborts. */
export function watchSight(
  element: Element,
  signal: AbortSignal,
  report: (seen: boolean) => void,
  margin = 0,
): void {
  const observer = new IntersectionObserver(
    (entries) => report(entries[entries.length - 1].isIntersecting),
    { rootMargin: `${margin}px` },
  );
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** Reads an element's inner width and height, in CSS pixels. Both are 0 while it is hidden. */
export type SizeReader = () => [number, number];

/**
 * Calls `changed` when `element` changes size, until `signal` aborts. Read the size with the
 * function that it gives, so that a change which is undone before the next frame is reported too.
 */
export function watchSize(element: Element, signal: AbortSignal, changed: () => void): SizeReader {
  const size: SizeReader = () => [element.clientWidth, element.clientHeight];
  let known = "";
  const observer = new ResizeObserver(() => {
    known = `${size()}`;
    changed();
  });
  // An observer compares frame with frame, but reports any visible element that is new to it.
  const observeAfresh = () => {
    observer.disconnect();
    if (!signal.aborted) observer.observe(element);
  };
  observeAfresh();
  signal.addEventListener("abort", observeAfresh);
  return () => {
    const now = size();
    if (`${now}` !== known) requestAnimationFrame(observeAfresh);
    known = `${now}`;
    return now;
  };
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
