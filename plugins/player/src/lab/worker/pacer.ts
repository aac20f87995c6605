/** Keeps a simulation in step with the clock on the wall, whatever the page's frame rate. */

import type { Simulation } from "./simulation";

/** In milliseconds: the time between frames, and how far a run may fall behind and catch up. */
const FRAME = 1000 / 60;
const MAX_LAG = 250;
/** Making a frame may take this share of the time at most; a heavy model gets fewer frames. */
const FRAME_SHARE = 0.1;
const LONGEST_SLICE = 100;
/** How long a run is watched before it is called slow, or called well again. */
const PACE_WINDOW = 1000;
/** An impact can be over between two frames, so one gets a frame of its own this often. */
const IMPACT_PAUSE = 250;

export class Pacer {
  /** The share of the wanted speed that was kept up of late. */
  pace = 1;
  readonly #simulation: Simulation;
  readonly #publish: () => void;
  /** A timer would idle for 4 ms between the slices of a run that is behind. */
  readonly #channel = new MessageChannel();
  #rate = 0;
  #waking = false;
  /** Simulated seconds that are due. */
  #due = 0;
  #lastTick = 0;
  #lastImpact = -Infinity;
  #slice = FRAME;
  #watch = { since: 0, done: 0 };

  constructor(simulation: Simulation, publish: () => void) {
    this.#simulation = simulation;
    this.#publish = publish;
    this.#channel.port1.onmessage = () => this.#tick();
  }

  /** Simulated seconds for each real one; 0 pauses. */
  setRate(rate: number): void {
    this.#rate = rate;
    this.restart();
  }

  /** Counts from now. */
  restart(): void {
    this.#lastTick = performance.now();
    this.#due = 0;
    this.#watch = { since: this.#lastTick, done: 0 };
    this.pace = 1;
    this.#wakeIn(FRAME);
  }

  #wakeIn(milliseconds: number): void {
    if (this.#waking || !this.#rate) return;
    this.#waking = true;
    if (milliseconds > 0) setTimeout(() => this.#tick(), milliseconds);
    else this.#channel.port2.postMessage(null);
  }

  #tick(): void {
    const simulation = this.#simulation;
    const perMillisecond = this.#rate / 1000;
    const now = performance.now();
    this.#waking = false;
    if (!this.#rate || simulation.ended) return;
    const due = this.#due + (now - this.#lastTick) * perMillisecond;
    this.#due = Math.min(due, MAX_LAG * perMillisecond + simulation.timestep);
    this.#lastTick = now;

    const toImpact = now - this.#lastImpact > IMPACT_PAUSE;
    const done = simulation.advance(this.#due, now + this.#slice, toImpact);
    const stepped = performance.now();
    this.#due -= done;
    if (this.#due >= simulation.timestep) this.#lastImpact = now;
    this.#measure(now, done);
    if (done || simulation.ended) this.#publish();
    const published = performance.now();
    // A run that is behind gives up every other frame, which leaves more of the CPU to its steps.
    const shortest = this.#due >= simulation.timestep ? 2 * FRAME : FRAME;
    this.#slice = Math.min(Math.max(shortest, (published - stepped) / FRAME_SHARE), LONGEST_SLICE);
    this.#wakeIn(now + FRAME - published);
  }

  #measure(now: number, done: number): void {
    const watch = this.#watch;
    watch.done += done;
    if (now - watch.since < PACE_WINDOW) return;
    const wanted = ((now - watch.since) * this.#rate) / 1000;
    const isBehind = this.#due > this.#simulation.timestep;
    this.pace = isBehind ? Math.min(watch.done / wanted, 1) : 1;
    this.#watch = { since: now, done: 0 };
  }
}
