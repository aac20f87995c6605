/** How the inspector puts things. */

import { formatNumber, withUnit } from "../kit";
import type { BodyFacts, MassOrigin, Range } from "./facts";

/** Each in a word for the tree, and in full. */
export const ORIGINS: Record<MassOrigin, [string, string]> = {
  stated: ["stated", "stated in its <inertial>"],
  geoms: ["geoms", "the sum of its geoms' masses"],
  density: ["density", "from its geoms' volume and density"],
  token: ["token", "a token, since it moves and has none"],
  none: ["", "nothing gives it any"],
};

export const FAULTS: Record<NonNullable<BodyFacts["fault"]>, string> = {
  unbalanced: "Impossible inertia",
  oversized: "Inertia too large for the shape",
};

export const kilograms = (mass: number, digits = 4) => withUnit(formatNumber(mass, digits), "kg");

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count || "no"} ${count === 1 ? one : many}`;

export function span([low, high]: Range): string {
  return low === -high ? `±${formatNumber(high)}` : `${formatNumber(low)} to ${formatNumber(high)}`;
}
