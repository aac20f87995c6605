/** The labels of `run.text`, laid over the picture at the points that they name. */

import type { Frame, Stage } from "../stage";
import { make, setText } from "../ui/dom";
import { clamp } from "../ui/numbers";
import type { ReplaySelection } from "./selection";

const STEM_PX = 16;
const MAX_LABELS = 100;

export class SceneLabels {
  readonly element = make("div", "scene-labels");

  /** Follows the camera and the time. */
  place(stage: Stage, { replay, hidden }: ReplaySelection, frames: readonly Frame[]): void {
    const { views } = stage;
    const labels = replay.variants.flatMap((variant, actor) => {
      const view = views.find(({ actors }) => actors.includes(actor));
      if (!view || hidden.has(actor)) return [];
      return variant.marks.flatMap(({ layer = "" }, index) => {
        const { points = [], texts = [] } = frames[actor]?.marks?.[index] ?? {};
        return (texts.length && stage.hasLayer(layer) ? texts : []).flatMap((text, i) => {
          const [x, y] = stage.project(actor, [
            points[3 * i],
            points[3 * i + 1],
            points[3 * i + 2],
          ]);
          const [across, down] = [(x - view.x) / view.width, (y - view.y) / view.height];
          return across >= 0 && across <= 1 && down >= 0 && down <= 1 ? { text, x, y, view } : [];
        });
      });
    });
    labels.splice(MAX_LABELS);
    const stems = this.element.children;
    while (stems.length > labels.length) this.element.lastChild?.remove();
    while (stems.length < labels.length) this.element.append(make("div", "", make("p")));
    // All are written and then all are measured, so that the page is laid out once.
    const boxes = labels.map(({ text, view }, i) => {
      const box = stems[i].firstChild as HTMLElement;
      setText(box, text);
      box.style.maxWidth = `${view.width - 8}px`;
      return box;
    });
    const sizes = boxes.map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);
    const taken: number[][] = [];
    labels.forEach(({ x, y, view }, i) => {
      const [width, height] = sizes[i];
      const left = clamp(x - width / 2, view.x + 4, view.x + view.width - width - 4);
      // One that would cover another stands on a longer stem, as far as the view has room.
      let bottom = y - STEM_PX;
      for (const [otherLeft, otherRight, top, under] of taken.sort((a, b) => b[3] - a[3])) {
        const meets = left < otherRight && left + width > otherLeft;
        if (meets && bottom > top && bottom - height < under) bottom = top - 1;
      }
      bottom = Math.max(bottom, view.y + height + 2);
      taken.push([left, left + width, bottom - height, bottom]);
      const stem = (stems[i] as HTMLElement).style;
      stem.translate = `${x}px ${bottom}px`;
      stem.height = `${Math.max(y - bottom, 0)}px`;
      boxes[i].style.left = `${left - x}px`;
    });
  }
}
