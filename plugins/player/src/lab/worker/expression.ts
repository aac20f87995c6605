/** One piece of the author's JavaScript. */

import { errorText } from "../../mujoco/worker";
import { asBlock, SCOPE_NAMES } from "../code";
import type { Value } from "../spec";
import type { Scope } from "./scope";

export interface Listener {
  /** Called around a run that may never return, so that the page can name it. */
  doing(source: string): void;
  problem(source: string, text: string): void;
  /** It gave NaN or an infinity. Readers see a dash or a gap, so that alone is no problem. */
  nonFinite?(source: string, value: number): void;
}

/** What `run` returns for code that threw. */
export const FAILED = Symbol();

/** The first of `bodies` that is valid. */
function compile([body, ...others]: string[]): (...scope: unknown[]) => unknown {
  try {
    return new Function(...SCOPE_NAMES, "value", asBlock(body)) as () => unknown;
  } catch (error) {
    if (others.length) return compile(others);
    return () => {
      throw error;
    };
  }
}

export class Expression {
  /** Whether it has run since it was last renewed. */
  hasRun = false;
  readonly #source: string;
  readonly #listener: Listener;
  readonly #compiled: (...scope: unknown[]) => unknown;
  /** An author who writes NaN means the gap that it leaves. */
  readonly #meansGaps: boolean;
  #reported = false;

  /** @param source What messages call it, such as `The readout "Energy"`. */
  constructor(source: string, bodies: string[], listener: Listener) {
    this.#source = source;
    this.#listener = listener;
    this.#compiled = compile(bodies);
    this.#meansGaps = /\b(NaN|Infinity)\b/.test(bodies[0]);
  }

  /** The next run is announced, and a failure is reported even if one has been. */
  renew(): this {
    this.hasRun = this.#reported = false;
    return this;
  }

  /** @param quiet Whether a failure goes unreported. */
  run({ model, data, mj, ctx, sim, lib }: Scope, value?: Value, quiet = false): unknown {
    if (!this.hasRun) this.#listener.doing(this.#source);
    try {
      return this.#compiled(model, data, mj, ctx, sim, lib, value);
    } catch (error) {
      if (!quiet) this.#report(`failed: ${errorText(error)}`);
      return FAILED;
    } finally {
      if (!this.hasRun) this.#listener.doing("");
      this.hasRun = true;
    }
  }

  /** Its value as a number, or as text if that is allowed. NaN if it has none. */
  read(scope: Scope, allowsText: boolean, quiet: boolean): number | string {
    const value = this.run(scope, undefined, quiet);
    if (typeof value === "number") {
      const isNews = !quiet && !this.#meansGaps && !Number.isFinite(value);
      if (isNews) this.#listener.nonFinite?.(this.#source, value);
      return value;
    }
    if (typeof value === "string" && allowsText) return value;
    if (typeof value === "boolean") return allowsText ? `${value}` : Number(value);
    if (typeof value === "bigint") return Number(value);
    if (quiet || value === FAILED || value === null) return NaN;
    this.#report(
      value === undefined ? "gave undefined. Check its names and indices" : "must give one number",
    );
    return NaN;
  }

  #report(text: string): void {
    if (!this.#reported) this.#listener.problem(this.#source, text);
    this.#reported = true;
  }
}
