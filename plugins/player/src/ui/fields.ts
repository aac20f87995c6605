/** Labelled sliders and selects, for a sweep's parameters and a lab's controls. */

import { make } from "./dom";

export interface Field {
  element: HTMLElement;
  /** Shows a value without reporting it. */
  set(value: number): void;
}

export interface SliderOptions {
  label: string;
  min: number;
  max: number;
  step: number | "any";
  value: number;
  /** The value as the reader sees and hears it, with its unit. */
  text(value: number): string;
  onChange(value: number): void;
}

/** Colours a slider's track up to its thumb. */
export function fillSlider(input: HTMLInputElement): void {
  const min = Number(input.min);
  input.style.setProperty("--fill", `${(input.valueAsNumber - min) / (+input.max - min) || 0}`);
}

export function sliderField({ label, text, onChange, value, ...range }: SliderOptions): Field {
  const input = Object.assign(make("input"), { type: "range" }, range);
  const shown = make("span", "value");
  shown.ariaHidden = "true";
  // The track must not change its length under the reader's finger as the text does.
  const widest = Math.max(...[range.min, value, range.max].map((each) => text(each).length));
  shown.style.width = `${widest + 1}ch`;
  const set = (next: number) => {
    input.valueAsNumber = next;
    shown.textContent = input.ariaValueText = text(next);
    fillSlider(input);
  };
  input.oninput = () => {
    set(input.valueAsNumber);
    onChange(input.valueAsNumber);
  };
  set(value);
  return { element: labelled(label, input, shown), set };
}

/** Its value is an index into `options`. */
export function selectField(
  label: string,
  options: readonly string[],
  index: number,
  onChange: (index: number) => void,
): Field {
  const select = make("select", "", ...options.map((text) => new Option(text)));
  const set = (next: number) => {
    select.selectedIndex = next;
  };
  select.onchange = () => onChange(select.selectedIndex);
  set(index);
  return { element: labelled(label, select), set };
}

function labelled(label: string, control: HTMLElement, ...rest: HTMLElement[]): HTMLElement {
  const name = make("span", "name", label);
  name.title = control.ariaLabel = label;
  return make("label", "field", name, control, ...rest);
}
