/** The keys that move through time. Those of the camera belong to the viewport. */

import { claimKey, isShortcut } from "../ui/keyboard";
import type { Clock } from "./clock";

export interface KeyActions {
  step(frames: number): void;
  fullscreen(): void;
  /** Whether time may not be moved yet. */
  locked(): boolean;
}

export function timeKeys(clock: Clock, { step, fullscreen, locked }: KeyActions) {
  return (event: KeyboardEvent): void => {
    const target = event.target as Element;
    if (isShortcut(event) || target.matches("select")) return;
    const scrubber = target.matches(".scrubber");
    const frames = event.shiftKey ? 10 : 1;
    const anywhere = {
      k: () => clock.toggle(),
      f: fullscreen,
      ",": () => step(-1),
      ".": () => step(1),
    };
    // Buttons and a parameter's slider have uses of their own for these.
    const onTime = {
      " ": anywhere.k,
      Home: () => clock.seek(0),
      End: () => clock.seek(clock.duration),
    };
    const onScrubber = {
      ArrowLeft: () => step(-frames),
      ArrowDown: () => step(-frames),
      ArrowRight: () => step(frames),
      ArrowUp: () => step(frames),
    };
    const actions: Record<string, (() => void) | undefined> = {
      ...anywhere,
      ...((scrubber || target.matches("canvas")) && onTime),
      ...(scrubber && onScrubber),
    };
    const action = actions[event.key];
    if (!action || locked()) return;
    claimKey(event);
    action();
  };
}
