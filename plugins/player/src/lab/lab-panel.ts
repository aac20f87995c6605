/** A lab's controls and readouts. */

import {
  button,
  clamp,
  type Field,
  formatFixed,
  make,
  selectField,
  setText,
  sliderField,
  withUnit,
} from "../kit";
import type { ControlSpec, LabSpec, ReadoutSpec, Value } from "./spec";

const READOUT_DECIMALS = 3;

function decimalsOf(step: number): number {
  const [mantissa, exponent] = Number(step.toPrecision(10)).toExponential().split("e");
  return clamp((mantissa.split(".")[1]?.length ?? 0) - Number(exponent), 0, 12);
}

function fieldOf(control: ControlSpec, value: Value, change: (value: Value) => void) {
  const { label, options, unit, min = 0, max = 1 } = control;
  if (control.run) {
    const press = button("action", () => change(value), label);
    return { element: make("div", "field", press), set: () => {} };
  }
  if (options) {
    const indexOf = (chosen: Value) => options.findIndex(([, each]) => each === chosen);
    const texts = options.map(([text]) => text);
    const select = selectField(label, texts, indexOf(value), (index) => change(options[index][1]));
    return { element: select.element, set: (chosen: Value) => select.set(indexOf(chosen)) };
  }
  const step = control.step ?? Number(`1e${Math.floor(Math.log10((max - min) / 100))}`);
  const decimals = control.digits ?? decimalsOf(step);
  const text = (number: number) => withUnit(formatFixed(number, decimals), unit);
  const slider: Field = sliderField({
    label,
    min,
    max,
    step,
    value: +value,
    text,
    onChange: change,
  });
  return { element: slider.element, set: (chosen: Value) => slider.set(+chosen) };
}

export class LabPanel {
  readonly #fields: { set(value: Value): void }[];
  readonly #readouts: { spec: ReadoutSpec; shown: HTMLElement }[];

  constructor(
    { controls = [], readouts = [] }: LabSpec,
    values: Value[],
    hosts: { fields: HTMLElement; readouts: HTMLElement },
    operate: (index: number, value: Value) => void,
  ) {
    const fields = controls.map((control, i) => fieldOf(control, values[i], (v) => operate(i, v)));
    hosts.fields.append(...fields.map(({ element }) => element));
    this.#fields = fields;
    this.#readouts = readouts.map((spec) => {
      const [name, shown] = [make("dt", "", spec.label), make("dd", "", "–")];
      hosts.readouts.append(make("div", "", name, shown));
      return { spec, shown };
    });
  }

  setValues(values: Value[]): void {
    for (const [i, field] of this.#fields.entries()) field.set(values[i]);
  }

  setReadouts(values: (number | string)[]): void {
    for (const [i, { spec, shown }] of this.#readouts.entries()) {
      const value = values[i];
      if (typeof value === "string") setText(shown, value);
      else if (!Number.isFinite(value)) setText(shown, "–");
      else setText(shown, withUnit(formatFixed(value, spec.digits ?? READOUT_DECIMALS), spec.unit));
    }
  }
}
