/** A slider for each joint, under the choice of keyframe. */

import { button, type Field, formatFixed, make, selectField, sliderField, withUnit } from "../kit";
import type { Coordinate, Facts } from "./facts";
import { reveal } from "./reveal";

export interface JointEvents {
  onKeyframe(key: number | null): void;
  onMove(coordinate: number, value: number): void;
  onSelect(body: number): void;
}

/** What a coordinate's value is multiplied by to be shown, and how that is written. */
function scaleOf({ turns, range: [low, high] }: Coordinate, inRadians: boolean) {
  const [factor, unit] = !turns ? [1, "m"] : inRadians ? [1, "rad"] : [180 / Math.PI, "deg"];
  const digits = Math.ceil(2.6 - Math.log10(factor * (high - low) || 1));
  const decimals = Math.min(Math.max(digits, 1), 6);
  return { factor, text: (shown: number) => withUnit(formatFixed(shown, decimals), unit) };
}

export class Joints {
  readonly element = make("div", "joints");
  readonly #facts: Facts;
  readonly #keyframe: Field;
  readonly #fields: Field[];

  constructor(facts: Facts, inRadians: boolean, events: JointEvents) {
    const keyAt = (index: number) => events.onKeyframe(index ? index - 1 : null);
    this.#facts = facts;
    this.#keyframe = selectField("Keyframe", ["none", ...facts.keyframes], 0, keyAt);
    const select = this.#keyframe.element.querySelector("select") as HTMLSelectElement;
    const reset = button("action", () => keyAt(select.selectedIndex), "Reset");
    const choice = facts.keyframes.length
      ? this.#keyframe.element
      : make("span", "aside", "No keyframes");
    this.#fields = facts.coordinates.map((coordinate, index) =>
      this.#slider(coordinate, index, inRadians, events),
    );
    const sliders = this.#fields.map(({ element }) => element);
    const none = make("p", "empty", "This model has no joints.");
    this.element.append(
      make("div", "keyframes", choice, reset),
      make("div", "scroll", ...(sliders.length ? sliders : [none])),
    );
  }

  setPose(key: number | null, values: number[]): void {
    this.#keyframe.set((key ?? -1) + 1);
    for (const [coordinate, value] of values.entries()) this.#fields[coordinate].set(value);
  }

  select(body: number): void {
    const { coordinates, joints } = this.#facts;
    const rows = this.#fields.map(({ element }) => element);
    const own = rows.filter((row, i) =>
      row.classList.toggle("chosen", joints[coordinates[i].joint].body === body),
    );
    if (!own.some((row) => row.matches(":focus-within, :hover"))) reveal(own[0]);
  }

  #slider(coordinate: Coordinate, index: number, inRadians: boolean, events: JointEvents): Field {
    const { joints } = this.#facts;
    const { body, range, leader } = joints[coordinate.joint];
    const { factor, text } = scaleOf(coordinate, inRadians);
    const [min, max] = coordinate.range.map((end) => end * factor);
    const onChange = (shown: number) => {
      events.onMove(index, shown / factor);
      events.onSelect(body);
    };
    const { element, set } = sliderField({
      label: coordinate.label,
      min,
      max,
      step: "any",
      value: min,
      text,
      onChange,
    });
    const input = element.querySelector("input") as HTMLInputElement;
    const end = (value: number) => text(value).replace(/\.?0*(?=(°|\u00a0\w+)$)/, "");
    const limits =
      leader >= 0
        ? `follows ${joints[leader].name}`
        : range
          ? `${end(min)} to ${end(max)}`
          : "no limits";
    input.disabled = leader >= 0;
    input.onfocus = () => events.onSelect(body);
    input.setAttribute("aria-description", limits);
    element.append(make("span", "limits", limits));
    return { element, set: (value) => set(value * factor) };
  }
}
