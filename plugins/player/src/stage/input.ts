/** Mouse, touch and keys. The plain wheel and a vertical swipe are left to scroll the page. */

import type { Orbit } from "./orbit";

const DEGREES_PER_PIXEL = 0.4;
/** Pixels that a click may wander. */
const CLICK_SLACK = 4;
/** How long a tap names what it touched, in milliseconds. */
const TAP_LINGERS = 2000;
const [KEY_DEGREES, KEY_PIXELS, KEY_ZOOM] = [7.5, 24, 1.2];

export type Drag = (to: [number, number] | null) => void;

/** Places are CSS pixels from the canvas's top left corner. */
export interface InputTarget {
  orbit: Orbit;
  wheelZooms(): boolean;
  moved(): void;
  hover(at: [number, number] | null): void;
  click(at: [number, number]): void;
  grab(at: [number, number]): Drag | undefined;
}

/** Acts on a key, and says whether it is one of the camera's. */
export function pressKey(orbit: Orbit, key: string): boolean {
  const sign = (less: string, more: string) => +(key === more) - +(key === less);
  const [turn, tilt] = [sign("ArrowRight", "ArrowLeft"), sign("ArrowDown", "ArrowUp")];
  const [x, y] = [sign("d", "a"), sign("s", "w")];
  const zoom = sign("+", "-") + sign("=", "_");
  orbit.orbit(turn * KEY_DEGREES, tilt * KEY_DEGREES);
  orbit.pan(x * KEY_PIXELS, y * KEY_PIXELS);
  orbit.zoom(KEY_ZOOM ** zoom);
  if (key === "0") orbit.reset();
  return !!(turn || tilt || x || y || zoom) || key === "0";
}

export function listen(canvas: HTMLCanvasElement, target: InputTarget, signal: AbortSignal): void {
  const { orbit } = target;
  const pointers = new Map<number, [number, number]>();
  let travelled = 0;
  let tapTimer = 0;
  let drag: Drag | undefined;
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    handle: (event: HTMLElementEventMap[K]) => void,
  ) => canvas.addEventListener(type, handle, { signal, passive: false });
  const placeOf = (event: MouseEvent): [number, number] => [event.offsetX, event.offsetY];
  const letGo = () => {
    drag?.(null);
    drag = undefined;
  };
  canvas.style.touchAction = "pan-y";

  on("pointerdown", (event) => {
    clearTimeout(tapTimer);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    letGo();
    travelled = pointers.size > 1 ? Infinity : 0;
    if (!travelled && !event.button && !event.shiftKey) drag = target.grab(placeOf(event));
  });
  on("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = placeOf(event);
    if (!from) return target.hover(to);
    const [x, y] = [to[0] - from[0], to[1] - from[1]];
    const other = [...pointers.values()].find((place) => place !== from);
    pointers.set(event.pointerId, to);
    travelled += Math.hypot(x, y);
    if (drag) return drag(to);
    if (other) {
      const gap = ([x, y]: number[]) => Math.hypot(x - other[0], y - other[1]) || 1;
      orbit.zoom(gap(from) / gap(to));
      orbit.pan(x / 2, y / 2);
    } else if (event.shiftKey || event.buttons & 6) {
      orbit.pan(x, y);
    } else if (
      event.pointerType !== "touch" ||
      target.wheelZooms() ||
      travelled > Math.abs(y) * 1.5
    ) {
      // The first move of a swipe that is about to become a scroll must not tilt the view.
      orbit.orbit(-x * DEGREES_PER_PIXEL, -y * DEGREES_PER_PIXEL);
    } else {
      travelled = 0;
    }
    target.hover(null);
    target.moved();
  });
  on("pointerup", (event) => {
    if (!pointers.delete(event.pointerId)) return;
    letGo();
    if (travelled > CLICK_SLACK || event.button) return;
    target.hover(placeOf(event));
    target.click(placeOf(event));
  });
  on("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    letGo();
  });
  on("pointerleave", (event) => {
    if (event.pointerType !== "touch") return target.hover(null);
    tapTimer = window.setTimeout(() => signal.aborted || target.hover(null), TAP_LINGERS);
  });
  on("touchmove", (event) => {
    const isOurs = drag || event.targetTouches.length > 1 || target.wheelZooms();
    if (event.cancelable && isOurs) event.preventDefault();
  });
  on("wheel", (event) => {
    // A pinch on a trackpad comes as the wheel with the control key.
    if (!(event.ctrlKey || event.metaKey || target.wheelZooms())) return;
    event.preventDefault();
    const amount = event.deltaY * (event.deltaMode ? 16 : 1);
    orbit.zoom(Math.exp(Math.max(-20, Math.min(20, amount)) / 100));
    target.moved();
  });
  on("dblclick", () => {
    orbit.reset();
    target.moved();
  });
  on("contextmenu", (event) => event.preventDefault());
  signal.addEventListener("abort", letGo);
}
