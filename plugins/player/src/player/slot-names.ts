/** Names under the slots of a row, whose bodies may all have their engine's colours. */

import type { Variant } from "../format";
import type { Stage, Vec3 } from "../stage";
import { make, swatch } from "../ui/dom";
import { extent } from "../ui/numbers";
import { colorOf } from "./selection";

/** Seen from the side, slots line up behind one another and their names would too. */
const MIN_GAP_PX = 40;
const MARGIN_PX = 6;

/** The middle of the bodies in the first frame. */
function middleOf({ poses, geometry }: Variant): Vec3 {
  const [x, y, z] = [0, 1, 2].map((axis) => {
    const [least, greatest] = extent(geometry.bodies.map((_, body) => poses[7 * body + axis]));
    return (least + greatest) / 2 || 0;
  });
  return [x, y, z];
}

export class SlotNames {
  readonly element = make("div", "slot-names");
  #names: { actor: number; point: Vec3; label: HTMLElement; width: number }[] = [];

  show(variants: readonly Variant[]): void {
    const names = variants.flatMap((variant, actor) => {
      if (variants.find(({ slot, ghost }) => slot === variant.slot && !ghost) !== variant)
        return [];
      const label = make("p", "", swatch(colorOf(variant, actor)), make("span", "", variant.label));
      label.hidden = true;
      return { actor, point: middleOf(variant), label, width: 0 };
    });
    this.#names = names.length > 1 ? names : [];
    this.element.replaceChildren(...this.#names.map(({ label }) => label));
  }

  /** Follows the camera. */
  place(stage: Stage): void {
    const lefts = this.#names.map(({ actor, point }) => stage.project(actor, point)[0]);
    /** To the nearest other name on its line, when they take `lines` in turn. */
    const gapOf = (index: number, lines: number) => {
      const others = lefts.filter((_, other) => other !== index && (other - index) % lines === 0);
      return Math.min(...others.map((left) => Math.abs(left - lefts[index])));
    };
    for (const [index, name] of this.#names.entries()) {
      name.label.hidden = !(gapOf(index, 1) >= MIN_GAP_PX);
      // Measuring lays out the page, so it is done once, and a hidden name has no width.
      if (!name.label.hidden) name.width ||= name.label.offsetWidth;
    }
    const crowded = this.#names.some(({ width }, index) => width > gapOf(index, 1) - MARGIN_PX);
    this.#names.forEach(({ label, width }, index) => {
      const room = gapOf(index, crowded ? 2 : 1);
      label.classList.toggle("raised", crowded && index % 2 === 1);
      label.style.left = `${lefts[index]}px`;
      label.style.maxWidth = width && room < Infinity ? `${room - MARGIN_PX}px` : "";
    });
  }
}
