/** One run for `replay check --labs`: as fast as it goes, with a watch on its energy. */

import type { Trial } from "../protocol";
import type { Listener } from "./expression";
import type { Scope } from "./scope";
import type { Simulation } from "./simulation";

const READINGS = 200;
const MAX_WALL_MS = 20_000;
const SLICE_MS = 500;
/** The gain that counts as divergence, as a share of the most energy that was free to move. */
const MAX_GAIN = 0.25;
/** Bodies that start a little inside the floor are lifted: by this share of the scene's size. */
const MAX_LIFT = 0.01;

const isZero = (values: Float64Array) => values.every((value) => value === 0);

/** Whether nothing outside does work on it. MuJoCo's energy leaves out a flex's elasticity. */
const isPassive = ({ model, data }: Scope) =>
  !model.nflex &&
  !model.nplugin &&
  [
    data.qfrc_actuator,
    data.qfrc_applied,
    data.xfrc_applied,
    data.qfrc_gravcomp,
    model.opt.wind,
  ].every(isZero);

const joules = (energy: number) => `${Number(energy.toPrecision(3))} J`;

class EnergyWatch {
  readonly #start: { total: number; potential: number; kinetic: number };
  #free: number;
  #highest: number;
  #isPassive = true;

  constructor({ model, lib }: Scope) {
    const weight = model.body_subtreemass[0] * Math.hypot(...model.opt.gravity);
    this.#start = lib.energy();
    this.#highest = this.#start.total;
    this.#free = Math.max(this.#start.kinetic, (weight * MAX_LIFT * model.stat.extent) / MAX_GAIN);
  }

  read(scope: Scope): void {
    this.#isPassive &&= isPassive(scope);
    if (!this.#isPassive) return;
    const { total, potential } = scope.lib.energy();
    this.#highest = Math.max(this.#highest, total);
    this.#free = Math.max(this.#free, this.#start.total - potential);
  }

  get finding(): string | undefined {
    const { total } = this.#start;
    if (!this.#isPassive || this.#highest - total <= MAX_GAIN * this.#free + 1e-9) return undefined;
    return `diverges: with nothing to drive it, its energy rises from ${joules(total)} to ${joules(this.#highest)}`;
  }
}

/**
 * What goes wrong is told to `listener`.
 *
 * @param isDriven Whether a controller may put energy in, which it can do in any way.
 */
export function runTrial(
  simulation: Simulation,
  { values, press, seconds }: Trial,
  isDriven: boolean,
  listener: Listener,
): void {
  const began = performance.now();
  simulation.reset(values);
  if (press !== undefined) simulation.operate(press, values[press]);
  if (simulation.broken) return;
  const watch = isDriven ? undefined : new EnergyWatch(simulation.upToDate());
  let done = 0;
  while (done < seconds && !simulation.ended && performance.now() - began < MAX_WALL_MS) {
    const interval = Math.max(seconds / READINGS, simulation.timestep);
    done += simulation.advance(interval, performance.now() + SLICE_MS);
    simulation.takeSamples();
    if (simulation.snapshot() && !simulation.broken) watch?.read(simulation.upToDate());
    listener.doing(""); // A sign of life.
  }
  if (watch?.finding && !simulation.broken) listener.problem("The run", watch.finding);
}
