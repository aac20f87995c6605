/** All of a lab's JavaScript, compiled, and the order in which a run starts with it. */

import { type LabSpec, nameOf, type Value } from "../spec";
import { assignments, Expression, type Listener, type Scope, valueBodies } from "./expression";

export class Program {
  readonly controller?: Expression;
  readonly readouts: Expression[];
  /** Those of each plot. */
  readonly traces: Expression[][];
  readonly #setup?: Expression;
  readonly #controls: { assign?: Expression; apply?: Expression; press?: Expression }[];

  constructor(spec: LabSpec, listener: Listener) {
    const statements = (source: string, code?: string) =>
      code ? new Expression(source, [code], listener) : undefined;
    const value = (kind: string, part: { label: string; expr: string }) =>
      new Expression(nameOf(kind, part), valueBodies(part.expr), listener);
    this.#setup = statements("The setup", spec.setup);
    this.controller = statements("The controller", spec.controller);
    this.readouts = (spec.readouts ?? []).map((readout) => value("readout", readout));
    this.traces = (spec.plots ?? []).map(({ traces }) => traces.map((t) => value("trace", t)));
    this.#controls = (spec.controls ?? []).map((control) => {
      const source = nameOf("control", control);
      return {
        assign: statements(source, assignments(control)),
        apply: statements(source, control.apply),
        press: statements(source, control.run),
      };
    });
  }

  /**
   * Starts a run. `setup` may read what the controls set, and a control may need what `setup`
   * keeps on `ctx`; so the controls go before it, where they may fail, and again after it.
   *
   * @param rewind Puts `data` in its first state.
   */
  start(scope: Scope, values: Value[], rewind: () => void): void {
    const controls = [...this.#controls.entries()];
    for (const each of [this.controller, ...this.readouts, ...this.traces.flat()]) each?.renew();
    rewind();
    if (this.#setup) {
      for (const [i, { assign }] of controls) assign?.attempt(scope, values[i]);
      for (const [i, { apply }] of controls) apply?.attempt(scope, values[i]);
      rewind(); // Or an `apply` that adds to the state would add twice.
      for (const [i, { assign }] of controls) assign?.attempt(scope, values[i]);
      this.#setup.renew().run(scope);
    }
    for (const [i, { assign }] of controls) assign?.renew().run(scope, values[i]);
    for (const [i, { apply }] of controls) apply?.renew().run(scope, values[i]);
  }

  /** The reader has set a control, or pressed it. */
  operate(scope: Scope, index: number, value: Value): void {
    for (const part of Object.values(this.#controls[index])) part?.renew().run(scope, value);
  }
}
