/** A gallery card's picture: still, and playing while its link has the pointer or the focus. */

import type { Replay } from "../format";
import { prefersStillness } from "../ui/dom";
import type { Clock } from "./clock";
import { positive } from "./options";

/** More views than this would be too small to make out on a card. */
const MAX_VIEWS = 2;

export function firstViews(replay: Replay): Replay {
  const slots = [...new Set(replay.variants.map(({ slot }) => slot))].slice(0, MAX_VIEWS);
  return { ...replay, variants: replay.variants.filter(({ slot }) => slots.includes(slot)) };
}

/** By a third of the way something has usually happened, and it is not yet over. */
export const posterTime = (host: Element, clock: Clock) =>
  positive(host, "start") ?? (clock.duration / 3 || 0);

export function playOnHover(host: HTMLElement, clock: Clock, signal: AbortSignal): void {
  const link = host.closest("a") ?? host;
  const start = () => {
    if (prefersStillness() || !clock.paused) return;
    clock.seek(0);
    clock.play();
  };
  const stop = () => {
    if (clock.paused) return;
    clock.pause();
    clock.seek(posterTime(host, clock));
  };
  for (const type of ["pointerenter", "focusin"]) link.addEventListener(type, start, { signal });
  for (const type of ["pointerleave", "focusout"]) link.addEventListener(type, stop, { signal });
}
