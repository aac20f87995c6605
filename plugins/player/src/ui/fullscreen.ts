/**
 * Filling the screen, during which an element has the class `full`.
 *
 * An iPhone lets only videos do that, and a frame may forbid it. There a popover fills the window.
 */

import { iconButton, setIcon } from "./icons";

export function toggleFullscreen(target: HTMLElement): void {
  if (target.popover) target.hidePopover();
  else if (target.matches(".full")) document.exitFullscreen();
  else if (document.fullscreenEnabled) target.requestFullscreen().catch(() => fillWindow(target));
  else fillWindow(target);
}

function fillWindow(target: HTMLElement): void {
  if (!target.isConnected) return;
  // The page behind keeps its length, and so its place.
  const { style } = (target.getRootNode() as ShadowRoot).host as HTMLElement;
  const { minHeight } = style;
  style.minHeight = `${target.offsetHeight}px`;
  target.ontoggle = () => {
    if (!target.matches(":popover-open")) {
      target.popover = null;
      style.minHeight = minHeight;
    }
    target.dispatchEvent(new Event("fullscreenchange"));
  };
  target.getBoundingClientRect(); // WebKit crashes if the host's new style is still to be laid out.
  target.popover = "auto";
  target.showPopover();
}

/** The button that makes `target`, which is in a shadow root, fill the screen. */
export function fullscreenButton(target: HTMLElement, onChange?: (on: boolean) => void) {
  const toggle = iconButton("expand", "Full screen", () => toggleFullscreen(target));
  // The focus must not go on behind it, unseen.
  target.addEventListener("focusout", ({ relatedTarget: next }) => {
    if (target.popover && next && !target.contains(next as Node)) target.hidePopover();
  });
  target.addEventListener("fullscreenchange", () => {
    const on = !!target.popover || (!!document.fullscreenElement && target.matches(":fullscreen"));
    target.classList.toggle("full", on);
    setIcon(toggle, on ? "shrink" : "expand", on ? "Leave full screen" : "Full screen");
    onChange?.(on);
  });
  return toggle;
}
