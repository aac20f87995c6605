/** The values of a lab's controls, and links that carry them: `#ID&mass=2&damping=0.5`. */

import { clamp } from "../kit";
import { defaultValues } from "./code";
import type { ControlSpec, Value } from "./spec";

export type Values = Record<string, Value>;

export class Settings {
  /** One for each control. */
  readonly values: Value[];
  readonly #controls: ControlSpec[];

  constructor(controls: ControlSpec[]) {
    this.#controls = controls;
    this.values = this.defaults;
  }

  get defaults(): Value[] {
    return defaultValues(this.#controls);
  }

  /** The sliders' and selects' values, by their names. */
  get named(): Values {
    return Object.fromEntries(this.#settable().map(([name, index]) => [name, this.values[index]]));
  }

  /** The index and value for each of `given` that suits a control. A link may hold anything. */
  parse(given: Iterable<[string, unknown]>): [number, Value][] {
    const indices = new Map(this.#settable());
    return [...given].flatMap(([name, wanted]): [number, Value][] => {
      const index = indices.get(name);
      if (index === undefined) return [];
      const { options, min = 0, max = 1 } = this.#controls[index];
      const number = Number.parseFloat(`${wanted}`);
      if (!options) return Number.isFinite(number) ? [[index, clamp(number, min, max)]] : [];
      const option = options.find(([, value]) => `${value}` === `${wanted}`);
      return option ? [[index, option[1]]] : [];
    });
  }

  #settable(): [string, number][] {
    return this.#controls.flatMap(({ name, label, run }, index): [string, number][] =>
      run ? [] : [[name ?? label, index]],
    );
  }
}

/** The address of this page with a lab at these values. */
export function linkTo(id: string, values: Values): string {
  const url = new URL(location.href);
  const query = new URLSearchParams(Object.entries(values).map(([name, v]) => [name, `${v}`]));
  url.hash = [encodeURIComponent(id), `${query}`].filter(Boolean).join("&");
  return url.href;
}

/** The values in the fragment `hash`, if it is a link to the lab `id` with any. */
export function linkedValues(id: string, hash: string): [string, string][] | null {
  const [[name, value] = [], ...values] = new URLSearchParams(hash.slice(1));
  return id && name === id && !value && values.length ? values : null;
}
