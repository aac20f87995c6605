/** Labelled sliders and selects, for a sweep's parameters and a lab's controls. */

import { make } from "./dom";

/** Past this, a finger that the browser has not taken for scrolling is dragging. */
const SLOP_PX = 16;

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

/**
 * Lets a finger scroll the page across a slider. Browsers move the thumb as soon as it lands, so
 * that change is held back until the finger lifts, or moves sideways.
 */
export function ignoreScrolling(input: HTMLInputElement): void {
  let touch: { x: number; before: string; wanted?: string } | null = null;
  const accept = () => {
    const wanted = touch?.wanted;
    touch = null;
    if (wanted === undefined) return;
    input.value = wanted;
    input.dispatchEvent(new Event("input"));
  };
  const holdBack = (event: Event) => {
    if (!touch) return;
    touch.wanted = input.value;
    input.value = touch.before;
    event.stopImmediatePropagation();
  };
  input.addEventListener("input", holdBack, true);
  input.addEventListener("pointerdown", ({ pointerType, clientX }) => {
    touch = pointerType === "touch" ? { x: clientX, before: input.value } : null;
  });
  input.addEventListener("pointermove", ({ clientX }) => {
    if (touch && Math.abs(clientX - touch.x) > SLOP_PX) accept();
  });
  // Once the page scrolls there are no more pointer events, but the touch goes on.
  input.addEventListener("pointerup", accept);
  for (const type of ["touchend", "touchcancel"]) {
    input.addEventListener(type, () => {
      touch = null;
    });
  }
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
  ignoreScrolling(input);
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
