/** The page's colours, for the canvases that CSS cannot reach. */

import type { Color } from "../stage";
import { make } from "./dom";

const PALETTE_SIZE = 8;
let pixel: CanvasRenderingContext2D | undefined;

/** The colour of the variant or line at `index`, as CSS. */
export const paletteColor = (index: number) => `var(--replay-color-${(index % PALETTE_SIZE) + 1})`;

export const cssColor = ([red, green, blue]: Color) =>
  `rgb(${red * 255} ${green * 255} ${blue * 255})`;

/** What a CSS colour, variables and all, comes to inside `element`. */
export function resolveColor(element: Element, color: string): string {
  const probe = element.appendChild(make("i"));
  probe.hidden = true;
  probe.style.color = color;
  const resolved = getComputedStyle(probe).color;
  probe.remove();
  return resolved;
}

/** The same as four numbers. A canvas does the parsing, so that every colour space works. */
export function stageColor(element: Element, color: string): Color {
  pixel ??= make("canvas").getContext("2d", { willReadFrequently: true }) ?? undefined;
  const resolved = resolveColor(element, color);
  let channels = /^rgba?\(/.test(resolved) ? resolved.match(/[\d.]+/g)?.map(Number) : undefined;
  if (!channels && pixel) {
    pixel.clearRect(0, 0, 1, 1);
    pixel.fillStyle = resolved;
    pixel.fillRect(0, 0, 1, 1);
    channels = [...pixel.getImageData(0, 0, 1, 1).data];
  }
  const [red = 0, green = 0, blue = 0] = channels ?? [];
  return [red / 255, green / 255, blue / 255, 1];
}

/** A page is dark where its text is light, whichever theme made it so. */
export function isDark(element: Element): boolean {
  const [red, green, blue] = stageColor(element, "currentcolor");
  return red + green + blue > 1.5;
}

/** Calls `changed` whenever the page's colours may have changed, until `signal` aborts. */
export function watchTheme(signal: AbortSignal, changed: () => void): void {
  const observer = new MutationObserver(changed);
  for (const element of [document.documentElement, document.body]) {
    observer.observe(element, { attributes: true });
  }
  signal.addEventListener("abort", () => observer.disconnect());
  for (const query of ["(prefers-color-scheme: dark)", "print"]) {
    matchMedia(query).addEventListener("change", changed, { signal });
  }
}
