/** The settings at which a script was recorded, and the controls that choose among them. */

import type { Fact, Param, ReplayFile } from "../format";
import { type Field, selectField, sliderField } from "../ui/fields";
import { formatNumber, withUnit } from "../ui/numbers";

export type Value = Param["default"];
export type Values = Record<string, Value>;

export interface Choice {
  values: Values;
  facts: Record<string, Fact>;
  /** Its place in the file's `settings`; -1 for the default, which is the file itself. */
  index: number;
  asset?: string;
}

/** More than these would run into one another on a phone. */
const MAX_NOTCHES = 10;

export const isNumeric = (param: Param) => param.values.every((each) => typeof each === "number");

export const paramName = (param: Param) => param.label || param.name;

export function valueText(param: Param, value: Value): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string") return withUnit(value, param.unit);
  // A seed keeps all its digits, and no two values read alike.
  const rounded = (each: Value) => Number(Number(each).toPrecision(6));
  if (Number.isSafeInteger(value) && rounded(value) !== value)
    return withUnit(`${value}`.replace("-", "−"), param.unit);
  const alike = param.values.some((each) => each !== value && rounded(each) === rounded(value));
  return withUnit(formatNumber(value, alike ? 17 : 6), param.unit);
}

export class Sweep {
  /** Those that the reader can change, with numbers in rising order. */
  readonly params: Param[];
  /** The default comes first. */
  readonly choices: Choice[];

  constructor({ params = [], settings = [], values, facts = {} }: ReplayFile) {
    const defaults = Object.fromEntries(params.map((param) => [param.name, param.default]));
    this.choices = [
      { values: { ...defaults, ...values }, facts, index: -1 },
      ...settings.map((setting, index) => ({
        ...setting,
        values: { ...defaults, ...setting.values },
        facts: setting.facts ?? {},
        index,
      })),
    ];
    this.params = params
      .map((param) => {
        const recorded = this.choices.map((choice) => choice.values[param.name]);
        const offered = [...new Set([...param.values, ...recorded])].filter((value) =>
          recorded.includes(value),
        );
        if (isNumeric(param)) offered.sort((a, b) => Number(a) - Number(b));
        return { ...param, values: offered };
      })
      .filter((param) => param.values.length > 1);
  }

  /** The setting with the `wanted` values that is most like `from`. A grid may have holes. */
  closest(from: Choice, wanted: Values): Choice | undefined {
    const differences = ({ values }: Choice) =>
      this.params.filter(({ name }) => values[name] !== from.values[name]).length;
    return this.choices
      .filter(({ values }) => Object.keys(wanted).every((name) => values[name] === wanted[name]))
      .sort((a, b) => differences(a) - differences(b))[0];
  }

  /** The values in which `choice` differs from the default. */
  changes({ values }: Choice): Values {
    const changed = this.params.filter(({ name }) => values[name] !== this.choices[0].values[name]);
    return Object.fromEntries(changed.map(({ name }) => [name, values[name]]));
  }

  /** The values that a link's texts stand for. What names no recorded value is left out. */
  parse(texts: URLSearchParams): Values {
    const pairs = this.params.map(({ name, values }) => {
      const text = texts.get(name);
      return [name, values.find((value) => `${value}` === text || (text && value === +text))];
    });
    return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
  }
}

/** A slider for numbers and a select for the rest. Its value is an index into the parameter's. */
export function paramField(param: Param, start: Value, choose: (values: Values) => void): Field {
  const label = paramName(param);
  const texts = param.values.map((value) => valueText(param, value));
  const value = param.values.indexOf(start);
  const onChange = (index: number) => choose({ [param.name]: param.values[index] });
  if (!isNumeric(param)) return selectField(label, texts, value, onChange);
  const text = (index: number) => texts[index];
  const max = texts.length - 1;
  const slider = sliderField({ label, min: 0, max, step: 1, value, text, onChange });
  slider.element.style.setProperty("--steps", `${max}`);
  slider.element.classList.toggle("notched", max < MAX_NOTCHES);
  return slider;
}
