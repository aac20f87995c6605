/** A player's time. It asks for animation frames only while it is really advancing. */

import { clamp } from "../ui/numbers";

export type ClockEvent = "play" | "pause" | "timeupdate" | "seeked" | "ratechange" | "ended";

/** Seconds for which the last frame stays before a loop starts again. */
const REST = 0.6;
/** After a stall, or in a tab that comes back, time goes on from where it was. */
const LONGEST_STEP = 0.25;

export class Clock {
  time = 0;
  rate = 1;
  paused = true;
  /** NaN until a replay is loaded. */
  duration = NaN;
  /** Whether the event now being emitted comes from an animation frame. */
  ticking = false;
  readonly #loops: () => boolean;
  readonly #emit: (event: ClockEvent) => void;
  /** Why time stands still although the player is not paused. */
  readonly #holds = new Set<string>();
  #request = 0;
  #last: number | null = null;
  #rested = 0;

  constructor(loops: () => boolean, emit: (event: ClockEvent) => void) {
    this.#loops = loops;
    this.#emit = emit;
  }

  get ended(): boolean {
    return this.time >= this.duration;
  }

  play(): void {
    if (!this.paused || this.duration === 0) return;
    if (this.ended) this.seek(0);
    this.paused = false;
    this.#schedule();
    this.#emit("play");
  }

  pause(): void {
    if (this.paused) return;
    this.paused = true;
    this.#schedule();
    this.#emit("pause");
  }

  toggle(): void {
    if (this.paused) this.play();
    else this.pause();
  }

  seek(time: number): void {
    this.time = clamp(time, 0, Number.isNaN(this.duration) ? Infinity : this.duration);
    this.#rested = 0;
    this.#emit("timeupdate");
    this.#emit("seeked");
  }

  setRate(rate: number): void {
    if (rate === this.rate) return;
    this.rate = rate;
    this.#emit("ratechange");
  }

  setDuration(duration: number): void {
    this.duration = duration;
    if (this.time > duration) this.time = duration;
    if (duration === 0) this.pause();
    this.#schedule();
  }

  hold(reason: "unseen" | "scrubbing", on: boolean): void {
    if (on) this.#holds.add(reason);
    else this.#holds.delete(reason);
    this.#schedule();
  }

  #schedule(): void {
    if (!this.paused && !this.#holds.size && this.duration > 0) {
      this.#request ||= requestAnimationFrame(this.#tick);
    } else {
      cancelAnimationFrame(this.#request);
      this.#request = 0;
      this.#last = null;
    }
  }

  readonly #tick = (now: number): void => {
    const step = Math.min((now - (this.#last ?? now)) / 1000, LONGEST_STEP);
    this.#request = 0;
    this.#last = now;
    this.#schedule();
    if (!this.ended) {
      this.time = Math.min(this.time + step * this.rate, this.duration);
      this.ticking = true;
      this.#emit("timeupdate");
      this.ticking = false;
    } else if (!this.#loops()) {
      this.pause();
      this.#emit("ended");
    } else {
      this.#rested += step;
      if (this.#rested >= REST) this.seek(0);
    }
  };
}
