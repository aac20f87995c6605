/** All of a lab's JavaScript, compiled, and the order in which a run starts with it. */

import { assignments, readsDerived, valueBodies } from "../code";
import { type LabSpec, measuresOf, nameOf, type Value } from "../spec";
import { Expression, type Listener } from "./expression";
import type { Scope } from "./scope";

/** A readout or a trace. `awaits` are the keys of `ctx` that it reads and other code sets. */
interface Measure {
  expression: Expression;
  awaits: string[];
}

export class Program {
  readonly controller?: Expression;
  /** Whether a trace may need `mj_forward` on a copy of the state, which costs more than a step. */
  readonly tracesDerived: boolean;
  readonly #readouts: Measure[];
  /** Those of each plot. */
  readonly #traces: Measure[][];
  readonly #setup?: Expression;
  readonly #controls: { assign?: Expression; apply?: Expression; press?: Expression }[];

  constructor(spec: LabSpec, listener: Listener) {
    const { setup, controller, controls = [], readouts = [], plots = [] } = spec;
    const statements = (source: string, code?: string) =>
      code ? new Expression(source, [code], listener) : undefined;
    const writers = [setup, controller, ...controls.flatMap(({ run, apply }) => [run, apply])];
    const words = new Set(writers.join(" ").match(/[\w$]+/g));
    const measure = (kind: string, part: { label: string; expr: string }): Measure => ({
      expression: new Expression(nameOf(kind, part), valueBodies(part.expr), listener),
      awaits: [...part.expr.matchAll(/\bctx(?:\.|\[["'])([\w$]+)/g)]
        .map(([, key]) => key)
        .filter((key) => words.has(key)),
    });
    this.#setup = statements("The setup", setup);
    this.controller = statements("The controller", controller);
    this.#readouts = readouts.map((readout) => measure("readout", readout));
    this.#traces = plots.map((plot) => measuresOf(plot).map((trace) => measure("trace", trace)));
    this.tracesDerived = plots.flatMap(measuresOf).some(({ expr }) => readsDerived(expr));
    this.#controls = controls.map((control) => {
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
    const each = (part: "assign" | "apply", quiet: boolean) => {
      for (const [i, parts] of this.#controls.entries()) {
        parts[part]?.renew().run(scope, values[i], quiet);
      }
    };
    this.controller?.renew();
    for (const { expression } of [...this.#readouts, ...this.#traces.flat()]) expression.renew();
    rewind();
    if (this.#setup) {
      each("assign", true);
      each("apply", true);
      rewind(); // Or an `apply` that adds to the state would add twice.
      each("assign", true);
      this.#setup.renew().run(scope);
    }
    each("assign", false);
    each("apply", false);
  }

  /** The reader has set a control, or pressed it. */
  operate(scope: Scope, index: number, value: Value): void {
    for (const part of Object.values(this.#controls[index])) part?.renew().run(scope, value);
  }

  readouts(scope: Scope): (number | string)[] {
    return this.#readouts.map((readout) => this.#read(readout, scope, true));
  }

  traces(plot: number, scope: Scope): number[] {
    return this.#traces[plot].map((trace) => this.#read(trace, scope, false) as number);
  }

  /** It is no fault to have no value until the controller, or a button, has worked one out. */
  #read({ expression, awaits }: Measure, scope: Scope, allowsText: boolean): number | string {
    const isFirstStep = this.controller?.hasRun === false;
    const isEarly = awaits.some((key) => isFirstStep || scope.ctx[key] === undefined);
    return expression.read(scope, allowsText, isEarly);
  }
}
