/** Angles that were written in one unit and are read in the other. */

import type { MjsBody, MjsGeom } from "@mujoco/mujoco";
import { nameOf } from "../../mujoco/scene/tables";
import { formatNumber } from "../../ui/numbers";
import {
  type ActuatorFacts,
  type Check,
  type Finding,
  type JointFacts,
  type Range,
  SERVO,
} from "../facts";
import { type Compiled, elementsById, placeOf } from "./spec-elements";

const RADIAN = 180 / Math.PI;
/** 2π, as people round it. */
const FULL_TURN = 6.3;
/** A joint that turns 4, 5 or 6 degrees may be meant; one that turns 3 or 1.57 hardly is. */
const LARGEST_WHOLE_RADIANS = 3;
/** Whole numbers between these are a wide range in degrees, or many turns in radians. */
const LIKE_DEGREES = [15, 360];
const QUARTERS = [0.25, 0.5, 0.75, 1, 1.5, 2].map((share) => share * Math.PI);

const span = (range: readonly number[]) => range.map((end) => formatNumber(end)).join(" to ");
const widest = (range: Range) => Math.max(...range.map(Math.abs));
const isAngular = ({ kind }: JointFacts) => kind === "hinge" || kind === "ball";

function looksLikeRadians(range: Range): boolean {
  return widest(range) <= (range.every(Number.isInteger) ? LARGEST_WHOLE_RADIANS : FULL_TURN);
}

function looksLikeDegrees(range: Range): boolean {
  const [least, most] = LIKE_DEGREES;
  return range.every(Number.isInteger) && widest(range) >= least && widest(range) <= most;
}

/** Bodies and geoms that are turned by, say, 1.57 degrees. */
function eulerCases(compiled: Compiled): Finding[] {
  const { mj, model } = compiled;
  const families = [
    ["body", mj.mjtObj.mjOBJ_BODY, mj.mjs_asBody],
    ["geom", mj.mjtObj.mjOBJ_GEOM, mj.mjs_asGeom],
  ] as const;
  return families.flatMap(([family, kind, cast]) =>
    [...elementsById(compiled, kind)].flatMap(([id, element]): Finding[] => {
      const { alt, info } = cast(element) as MjsBody | MjsGeom;
      const angles: number[] = [...alt.euler];
      const isEuler = alt.type === mj.mjtOrientation.mjORIENTATION_EULER;
      const isQuarter = (angle: number) =>
        QUARTERS.some((q) => Math.abs(Math.abs(angle) - q) < 0.004);
      if (id < 0 || !isEuler || !mj.mjs_getCompiler(element)?.degree) return [];
      if (!angles.some(isQuarter) || angles.some((angle) => Math.abs(angle) > FULL_TURN)) return [];
      const name = nameOf(model, family, id);
      const text = `${name}: euler="${angles.join(" ")}" turns it by that many degrees.`;
      const body = (family === "body" ? id : model.geom_bodyid[id]) - 1;
      return [{ text, body, place: placeOf(info, name, family) }];
    }),
  );
}

export function checkAngles(
  compiled: Compiled,
  joints: JointFacts[],
  actuators: ActuatorFacts[],
): Check[] {
  const { mj } = compiled;
  const elements = elementsById(compiled, mj.mjtObj.mjOBJ_JOINT);
  const [narrow, wide]: Finding[][] = [[], []];
  joints.forEach((joint, id) => {
    const [{ name, range, body, place }, element] = [joint, elements.get(id)];
    if (!range || !element || !isAngular(joint)) return;
    const [low, high] = mj.mjs_asJoint(element)?.range ?? range;
    const inDegrees = mj.mjs_getCompiler(element)?.degree;
    if (inDegrees && looksLikeRadians([low, high])) {
      const meant = span([low, high].map((end) => Math.round(end * RADIAN)));
      const text = `${name} turns ${span([low, high])} degrees. As radians that would be ${meant} degrees.`;
      narrow.push({ text, body, place });
    } else if (!inDegrees && looksLikeDegrees(range)) {
      const turns = formatNumber((high - low) / (2 * Math.PI), 2);
      wide.push({
        text: `${name} turns ${span(range)} radians: ${turns} full turns.`,
        body,
        place,
      });
    }
  });
  for (const { name, kind, joint, gear, controls, body, place } of actuators) {
    const range = controls[0]?.range;
    if (kind !== SERVO || gear !== 1 || !range || joints[joint]?.kind !== "hinge") continue;
    const text = `The servo ${name} takes targets from ${span(range)} radians.`;
    if (looksLikeDegrees(range)) wide.push({ text, body, place });
  }
  return [
    {
      level: "warning",
      title: "Radians read as degrees",
      passed: "No angle in degrees looks like radians",
      advice: 'MJCF takes angles in degrees unless it has <compiler angle="radian"/>.',
      cases: [...narrow, ...eulerCases(compiled)],
    },
    {
      level: "warning",
      title: "Degrees read as radians",
      passed: "No range in radians looks like degrees",
      advice: "A URDF's limits and a servo's ctrlrange are always in radians. Multiply by π/180.",
      cases: wide,
    },
  ];
}
