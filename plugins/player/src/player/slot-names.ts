/** Names under the slots of a row, whose bodies may all have their engine's colours. */

import type { Variant } from "../format";
import type { Stage, Vec3 } from "../stage";
import { make, swatch } from "../ui/dom";
import { extent } from "../ui/numbers";
import { colorOf } from "./selection";

/** Seen from the side, slots line up behind one another and their names would too. */
const MIN_GAP_PX = 40;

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
  #names: { actor: number; point: Vec3; label: HTMLElement }[] = [];

  show(variants: readonly Variant[]): void {
    const names = variants.flatMap((variant, actor) => {
      if (variants.find(({ slot, ghost }) => slot === variant.slot && !ghost) !== variant)
        return [];
      const label = make("p", "", swatch(colorOf(variant, actor)), make("span", "", variant.label));
      label.hidden = true;
      return { actor, point: middleOf(variant), label };
    });
    this.#names = names.length > 1 ? names : [];
    this.element.replaceChildren(...this.#names.map(({ label }) => label));
  }

  /** Follows the camera. */
  place(stage: Stage): void {
    const lefts = this.#names.map(({ actor, point }) => stage.project(actor, point)[0]);
    this.#names.forEach(({ label }, index) => {
      const others = lefts.filter((_, other) => other !== index);
      const gap = Math.min(...others.map((left) => Math.abs(left - lefts[index])));
      label.hidden = !(gap >= MIN_GAP_PX);
      label.style.left = `${lefts[index]}px`;
      label.style.maxWidth = `${gap - 6}px`;
    });
  }
}
