/** A model, its state and the author's program: it steps when told to, and keeps no time. */

import type { DoubleBuffer } from "@mujoco/mujoco";
import { compile } from "../../mujoco/compile";
import { readContacts } from "../../mujoco/scene/contacts";
import { DeformableReader } from "../../mujoco/scene/deformables";
import { readPoses } from "../../mujoco/scene/poses";
import { errorText, type MjData, type MjModel, type Mujoco } from "../../mujoco/worker";
import { defaultValues } from "../code";
import type { Grip, Load, SceneLayout, Snapshot } from "../protocol";
import { type LabSpec, type Value, windowOf } from "../spec";
import { DragSpring, heldPoint, movableBodies } from "./drag";
import { FAILED, type Listener } from "./expression";
import { Handles } from "./handles";
import { ModelWatcher } from "./model-changes";
import { Program } from "./program";
import { createScope, type Scope, stateOf } from "./scope";

const SAMPLES_PER_WINDOW = 500;
/** The share of a step by which a time may miss a mark through rounding. */
const SLACK = 1e-3;
/** Reading the clock costs a part of a small model's step, so a long slice skips some. */
const STEPS_PER_CLOCK_CHECK = 8;

export class Simulation {
  readonly movable: boolean[];
  /** It has reached `stopAt`, or has failed. */
  ended = false;
  /** It has failed, and its state is not fit to show. */
  broken = false;
  readonly #spec: LabSpec;
  readonly #listener: Listener;
  readonly #program: Program;
  /** As it was compiled. Each run gets a copy, so that nothing is left over from the one before. */
  readonly #original: MjModel;
  /** For showing the state: `mj_forward` on the run's own data would change the run. */
  readonly #scratch: MjData;
  readonly #state: DoubleBuffer;
  readonly #handles = new Handles();
  readonly #layout: SceneLayout;
  readonly #site: number;
  readonly #warned = new Set<number>();
  readonly #plots: { interval: number; next: number; rows: number[] }[];
  #scope: Scope;
  /** The same, over `#scratch`. */
  #shown: Scope;
  /** The same, with no more of `data` than its state. */
  #stateAlone!: Scope;
  #readers!: { watcher: ModelWatcher; deformables: DeformableReader };
  #drag?: DragSpring;
  #origin = 0;
  #lastControl = "";
  #isFirstSnapshot = true;

  constructor(mj: Mujoco, { files, spec, layout }: Load, listener: Listener) {
    const model = compile(mj, files);
    const [data, scratch] = [new mj.MjData(model), new mj.MjData(model)];
    const { mj_setConst, mjtState, mjtObj } = mj;
    // It overwrites qpos in the data that it is given, which no author means it to.
    mj.mj_setConst = (changed) => mj_setConst(changed, scratch);
    this.#spec = spec;
    this.#listener = listener;
    this.#original = model;
    this.#scratch = scratch;
    this.#layout = layout;
    this.#scope = this.#shown = createScope(mj, new mj.MjModel(model), data, {}, () => data);
    this.#state = new mj.DoubleBuffer(mj.mj_stateSize(model, mjtState.mjSTATE_INTEGRATION.value));
    this.#program = new Program(spec, listener);
    this.#site = spec.trail ? mj.mj_name2id(model, mjtObj.mjOBJ_SITE.value, spec.trail) : -1;
    this.#plots = (spec.plots ?? []).map((plot) => {
      return { interval: windowOf(plot, spec) / SAMPLES_PER_WINDOW, next: 0, rows: [] };
    });
    for (const each of [data, scratch]) this.#handles.trackCopies(each);
    this.movable = movableBodies(model);
  }

  get time(): number {
    return this.#scope.data.time - this.#origin;
  }

  reset(values: Value[]): void {
    this.ended = this.broken = false;
    this.#isFirstSnapshot = true;
    this.#drag = undefined;
    this.#warned.clear();
    this.#lastControl = "";
    this.#guard(() => {
      this.#readers ??= this.#matchOpening();
      this.#start(this.#program, values);
      for (const plot of this.#plots) Object.assign(plot, { next: 0, rows: [] });
      this.#sample(0);
    });
  }

  operate(index: number, value: Value): void {
    const { label = "", reset, run } = this.#spec.controls?.[index] ?? {};
    this.#lastControl = label;
    if (reset && !run) return; // The run that is about to start applies it.
    const before = this.time;
    this.#program.operate(this.#scope, index, value);
    if (this.time >= before) return;
    // A button has set the time back.
    this.#origin = Math.min(this.#origin, this.#scope.data.time);
    this.ended = this.broken;
    for (const plot of this.#plots) Object.assign(plot, { next: 0, rows: [] });
  }

  hold(grip: Grip | null): void {
    if (grip && this.#drag) this.#drag.grip = grip;
    else this.#drag = grip ? new DragSpring(grip) : undefined;
  }

  get timestep(): number {
    return this.#scope.model.opt.timestep;
  }

  /**
   * Takes the steps that fit into `seconds`, and returns the seconds that they came to.
   *
   * @param deadline When to stop short, by `performance.now`.
   * @param toImpact Whether to stop short, too, at a step in which things begin to touch.
   */
  advance(seconds: number, deadline: number, toImpact = false): number {
    const { stopAt = Infinity } = this.#spec;
    const { timestep } = this;
    const scope = this.#scope;
    const { mj, model, data } = scope;
    const { controller } = this.#program;
    const step = () => mj.mj_step(model, data);
    const start = this.time;
    const left = Math.ceil((stopAt - start) / timestep - SLACK);
    const steps = Math.min(Math.floor(seconds / timestep + SLACK), left);
    const awaitsImpact = toImpact && !data.ncon;
    let taken = 0;
    this.#guard(() => {
      if (!(timestep > 0)) throw new Error(`the time step is ${timestep}, and must be above 0`);
      let sampleAt = Math.min(...this.#plots.map(({ next }) => next));
      while (taken < steps) {
        if (controller?.run(scope) === FAILED) {
          this.ended = true;
          break;
        }
        if (this.#drag) this.#drag.during(model, data, step);
        else step();
        const time = start + ++taken * timestep;
        if (time + SLACK * timestep >= sampleAt || taken === left) sampleAt = this.#sample(time);
        this.#handles.freeCopies();
        if (awaitsImpact && data.ncon) break;
        const checksClock =
          taken <= 4 * STEPS_PER_CLOCK_CHECK || taken % STEPS_PER_CLOCK_CHECK === 0;
        if (checksClock && performance.now() > deadline) break;
      }
      this.#reportWarnings();
    });
    this.ended ||= taken >= left;
    return taken * timestep;
  }

  /** Each plot's samples since this was last called. */
  takeSamples(): number[][] {
    return this.#plots.map(({ rows }) => rows.splice(0));
  }

  /** The state now, with all that follows from it. Nothing if MuJoCo cannot work that out. */
  snapshot(): Snapshot | undefined {
    const { model } = this.#scope;
    const grip = this.#drag?.grip;
    const isFirst = this.#isFirstSnapshot;
    this.#isFirstSnapshot = false;
    return this.#guard(() => {
      const shown = this.upToDate();
      const [x, y, z] = shown.data.site_xpos.subarray(3 * this.#site);
      return {
        time: this.time,
        poses: readPoses(shown.data),
        ...this.#readers.deformables.read(model, shown.data),
        ...readContacts(shown, this.#spec.forceScale),
        site: this.#site < 0 ? null : ([x, y, z] as const),
        pull: new Float32Array(grip ? [...heldPoint(shown.data, grip), ...grip.target] : []),
        changes: this.#readers.watcher.read(model, isFirst),
        readouts: this.#program.readouts(shown),
      };
    });
  }

  /** With a copy of `data` in which poses, sensors and forces are not a step behind the state. */
  upToDate(): Scope {
    const { mj, model, data } = this.#scope;
    const whole = mj.mjtState.mjSTATE_INTEGRATION.value;
    mj.mj_getState(model, data, this.#state, whole);
    mj.mj_setState(model, this.#scratch, this.#state.GetView(), whole);
    mj.mj_forward(model, this.#scratch);
    return this.#shown;
  }

  /** Begins with a clean model and `ctx`. */
  #start(program: Program, values: Value[]): void {
    const { mj, data, model: old, ctx: oldCtx } = this.#scope;
    this.#handles.release(oldCtx);
    if (!old.isDeleted()) old.delete();
    const [model, ctx] = [new mj.MjModel(this.#original), {}];
    this.#scope = createScope(mj, model, data, ctx, () => this.upToDate().data);
    this.#shown = createScope(mj, model, this.#scratch, ctx, () => this.#scratch);
    this.#stateAlone = { ...this.#scope, data: stateOf(data) };
    for (const owner of [model, data, this.#scratch]) this.#handles.shareAccessors(owner);
    program.start(this.#scope, values, () => this.#rewind());
    mj.mj_forward(model, data);
    this.#origin = data.time;
  }

  /** Puts the model as the opening scene has it, since frames are told by how they differ. */
  #matchOpening() {
    const spec = this.#layout.started ? this.#spec : {};
    const program = new Program(spec, { doing: this.#listener.doing, problem: () => {} });
    this.#start(program, defaultValues(spec.controls));
    const { mj, model, data } = this.#scope;
    return {
      watcher: new ModelWatcher(model, this.#layout),
      deformables: new DeformableReader(mj, model, data, this.#layout),
    };
  }

  #rewind(): void {
    const { mj, model, data } = this.#scope;
    const { key } = this.#spec;
    if (key === undefined) mj.mj_resetData(model, data);
    else mj.mj_resetDataKeyframe(model, data, model.key(key).id);
    mj.mj_forward(model, data);
  }

  /** Reads the traces that are due, and returns when the next are. */
  #sample(time: number): number {
    const isLast = time >= (this.#spec.stopAt ?? Infinity) * (1 - 1e-9);
    let soonest = Infinity;
    let shown: Scope | undefined;
    for (let i = 0; i < this.#plots.length; i++) {
      const plot = this.#plots[i];
      if (isLast || time + SLACK * plot.interval >= plot.next) {
        plot.next = time + plot.interval;
        plot.rows.push(time);
        shown ??= this.#program.tracesDerived ? this.upToDate() : this.#stateAlone;
        plot.rows.push(...this.#program.traces(i, shown));
      }
      soonest = Math.min(soonest, plot.next);
    }
    return soonest;
  }

  /** MuJoCo only counts them; and where a run has diverged, it starts again from rest. */
  #reportWarnings(): void {
    const { mj, data } = this.#scope;
    const { mjWARN_BADQPOS, mjWARN_BADQVEL, mjWARN_BADQACC, mjNWARNING } = mj.mjtWarning;
    const fatal: number[] = [mjWARN_BADQPOS.value, mjWARN_BADQVEL.value, mjWARN_BADQACC.value];
    const { warning } = data;
    for (let kind = 0; kind < mjNWARNING.value; kind++) {
      const { number = 0, lastinfo = 0 } = warning.get(kind) ?? {};
      if (!number || this.#warned.has(kind)) continue;
      this.#warned.add(kind);
      if (fatal.includes(kind)) this.ended = this.broken = true;
      this.#report("warns", mj.mju_warningText(kind, lastinfo));
    }
  }

  #report(verb: string, text: string): void {
    const after = this.#lastControl && `, after “${this.#lastControl}” was changed`;
    this.#listener.problem("MuJoCo", `${verb}${after}: ${text}`);
  }

  /** An error of MuJoCo's own ends the run, but not the engine. */
  #guard<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.ended = this.broken = true;
      this.#report("has stopped", errorText(error));
      return undefined;
    } finally {
      this.#handles.freeCopies();
    }
  }
}
