/** One piece of the author's JavaScript. */

import { errorText, type MjData, type MjModel, type Mujoco } from "../../mujoco/worker";
import type { ControlSpec, Value } from "../spec";

export interface Scope {
  model: MjModel;
  data: MjData;
  mj: Mujoco;
  ctx: Record<string, unknown>;
}

export interface Listener {
  /** Called around a run that may never return, so that the page can name it. */
  doing(source: string): void;
  problem(source: string, text: string): void;
}

type Compiled = (...scope: [MjModel, MjData, Mujoco, Scope["ctx"], Value?]) => unknown;

/** What `run` returns for code that threw. */
export const FAILED = Symbol();

/** The first of `bodies` that is valid. replay/site/labs/syntax.py tries the same ones. */
function compile([body, ...others]: string[]): Compiled {
  try {
    return new Function("model", "data", "mj", "ctx", "value", body) as Compiled;
  } catch (error) {
    if (others.length) return compile(others);
    return () => {
      throw error;
    };
  }
}

export class Expression {
  readonly #source: string;
  readonly #listener: Listener;
  readonly #compiled: Compiled;
  #proven = false;
  #reported = false;

  /** @param source What messages call it, such as `The readout "Energy"`. */
  constructor(source: string, bodies: string[], listener: Listener) {
    this.#source = source;
    this.#listener = listener;
    this.#compiled = compile(bodies);
  }

  /** The next run is announced, and a failure is reported even if one has been. */
  renew(): this {
    this.#proven = this.#reported = false;
    return this;
  }

  /** As `run`, but a failure goes unreported. */
  attempt(scope: Scope, value?: Value): void {
    this.renew().#reported = true;
    this.run(scope, value);
  }

  run({ model, data, mj, ctx }: Scope, value?: Value): unknown {
    if (!this.#proven) this.#listener.doing(this.#source);
    try {
      return this.#compiled(model, data, mj, ctx, value);
    } catch (error) {
      this.#report(`failed: ${errorText(error)}`);
      return FAILED;
    } finally {
      if (!this.#proven) this.#listener.doing("");
      this.#proven = true;
    }
  }

  /** Its value as a number, or as text if that is allowed. NaN if it has none. */
  read(scope: Scope): number;
  read(scope: Scope, orText: true): number | string;
  read(scope: Scope, orText = false): number | string {
    const value = this.run(scope);
    if (typeof value === "number") return value;
    if (typeof value === "string" && orText) return value;
    if (typeof value === "boolean") return orText ? `${value}` : Number(value);
    if (typeof value === "bigint") return Number(value);
    if (value === undefined) this.#report("gave undefined. Check its names and indices");
    else if (value !== FAILED && value !== null) this.#report("must give one number");
    return NaN;
  }

  #report(text: string): void {
    if (!this.#reported) this.#listener.problem(this.#source, text);
    this.#reported = true;
  }
}

/** For a value: one expression, or else statements that return it. */
export const valueBodies = (code: string) => [`return (${code.replace(/[\s;]+$/, "")}\n)`, code];

/** What a control does with its value short of `apply`: all of it can safely be done twice. */
export function assignments({ param, set }: ControlSpec): string {
  const lines = param ? [`ctx[${JSON.stringify(param)}] = value;`] : [];
  // JavaScript would take a misspelt name, or an index past the end, without a word.
  const complaint = JSON.stringify(`${set} does not exist`);
  if (set && /^\s*(model|data)\b/.test(set)) {
    lines.push(`if ((${set}\n) === undefined) throw new Error(${complaint});`);
  }
  if (set) lines.push(`${set}\n= value;`);
  return lines.join("\n");
}
