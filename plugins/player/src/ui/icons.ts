/** Icons, drawn with strokes on a grid of 20. */

import { make } from "./dom";

const PATHS = {
  play: "M6.5 4.5v11l9-5.5z",
  pause: "M6 4.5h1.5v11H6zm6.5 0H14v11h-1.5z",
  restart: "M4.5 8a5.8 5.8 0 1 1 0 4M4 4v4h4",
  step: "M5 5v10l7-5zm10 0v10",
  more: "M4 10h.5m5.25 0h.5m5.25 0h.5",
  expand: "M4 8V4h4m4 0h4v4m0 4v4h-4m-4 0H4v-4",
  shrink: "M8 4v4H4m12 0h-4V4m0 12v-4h4M4 12h4v4",
};
const SVG = "http://www.w3.org/2000/svg";

export type IconName = keyof typeof PATHS;

/** Sets what an icon button shows, and what it is called. */
export function setIcon(button: HTMLElement, name: IconName, label: string): void {
  const icon = document.createElementNS(SVG, "svg");
  icon.setAttribute("viewBox", "0 0 20 20");
  icon.setAttribute("class", name);
  icon.ariaHidden = "true";
  icon.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  button.replaceChildren(icon);
  button.title = button.ariaLabel = label;
}

export function button(className: string, run: () => void, ...content: (Node | string)[]) {
  const element = make("button", className, ...content);
  element.type = "button";
  element.onclick = run;
  return element;
}

export function iconButton(name: IconName, label: string, run: () => void): HTMLButtonElement {
  const element = button("icon", run);
  setIcon(element, name, label);
  return element;
}
