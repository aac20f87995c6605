/** Which lines lie hidden under others. Two runs that agree would otherwise look like one. */

import type { Scale } from "./scale";
import type { Line } from "./spec";

const SAMPLES = 60;
/** The share of an axis within which one line hides another: about a pixel. */
const NEAR = 0.008;
/** The share of a line that must be hidden. */
const MOSTLY = 0.9;
/** Among more lines than this, nobody looks for a single one. */
const MAX_LINES = 8;

const isSolid = ({ hidden, dash }: Line) => !hidden && !dash?.length;

/** For each solid line, how many of those after it hide it. */
export function coverings(lines: readonly Line[], x: Scale, y: Scale): number[] {
  const isNear = ({ place, range }: Scale, a: number, b: number) =>
    !(Math.abs(place(a) - place(b)) > NEAR * (range[1] - range[0])) && Number.isFinite(place(b));
  const hides = (top: Line, line: Line) => {
    let [drawn, hidden] = [0, 0];
    for (let at = 0; at < line.y.length; at += Math.ceil(line.y.length / SAMPLES)) {
      if (!Number.isFinite(y.place(line.y[at]))) continue;
      drawn++;
      if (isNear(x, line.x[at], top.x[at]) && isNear(y, line.y[at], top.y[at])) hidden++;
    }
    return hidden > MOSTLY * drawn;
  };
  return lines.map((line, index) => {
    if (!isSolid(line) || lines.length > MAX_LINES) return 0;
    return lines.slice(index + 1).filter((top) => isSolid(top) && hides(top, line)).length;
  });
}
