/** The traps that a model can compile with. docs/models.md gives each rule. */

import { indices, nameOf } from "../../mujoco/scene/tables";
import { formatLength, formatNumber } from "../../ui/numbers";
import { type BodyFacts, type Check, type Facts, type Finding, IMPOSSIBLE } from "../facts";
import { checkAngles } from "./angles";
import { reachOf, spreadOf } from "./bodies";
import type { Poser } from "./poser";
import type { Compiled } from "./spec-elements";

const EXTREME_RATIO = 1000;
/** Metres. What stands or lies on something sinks in a little; two links should not touch at all. */
const DEPTH = { resting: 1e-3, jointed: 1e-6 };
/** Radians or metres by which a rounded keyframe may miss a limit. */
const LIMIT_SLACK = 1e-3;

type Known = Pick<Facts, "bodies" | "joints" | "actuators" | "balanced">;

const kg = (mass: number) => `${formatNumber(mass, 3)} kg`;

function bodyCases(bodies: BodyFacts[], tell: (body: BodyFacts, index: number) => string | false) {
  return bodies.flatMap((facts, body): Finding[] => {
    const text = tell(facts, body);
    return text ? [{ text, body, place: facts.place }] : [];
  });
}

function checkInertias(compiled: Compiled, { bodies, balanced }: Known): Check[] {
  const unbalanced = ({ name, fault, moments }: BodyFacts) => {
    if (fault !== "unbalanced") return false;
    const [a, b, c] = [...moments].sort((x, y) => x - y).map((moment) => formatNumber(moment));
    return `${name}: ${a} + ${b} is less than ${c} kg·m².`;
  };
  const oversized = (body: BodyFacts, index: number) =>
    body.fault === "oversized" &&
    `${body.name}: its mass would lie ${formatLength(spreadOf(body))} from its centre, and its ` +
      `geoms end within ${formatLength(reachOf(compiled, index + 1))}.`;
  const outcome = balanced
    ? "MuJoCo refuses this model. Here it runs with the three moments averaged."
    : "With balanceinertia, MuJoCo silently averages the three.";
  return [
    {
      level: balanced ? "error" : "warning",
      title: IMPOSSIBLE,
      passed: "Every inertia is possible",
      advice: `No principal moment can exceed the sum of the other two. ${outcome}`,
      view: "inertia",
      cases: bodyCases(bodies, unbalanced),
    },
    {
      level: "warning",
      title: "Inertia too large for the shape",
      passed: "Every inertia fits its body's shape",
      advice: "Look for a placeholder such as 1 1 1, or for units other than kg·m².",
      view: "inertia",
      cases: bodyCases(bodies, oversized),
    },
  ];
}

function checkContacts({ model }: Compiled, poser: Poser, { bodies, joints }: Known): Check {
  const floating = new Set(
    joints.filter(({ kind }) => kind === "free").map(({ body }) => body + 1),
  );
  const deepest = new Map<string, { ids: number[]; depth: number }>();
  for (const { geoms, depth } of poser.contacts()) {
    if (geoms.includes(-1)) continue;
    const ids: number[] = geoms.map((geom) => model.geom_bodyid[geom]).sort((a, b) => a - b);
    const [one, other] = ids.map((id) => model.body_rootid[id]);
    const rests = one !== other && (floating.has(one) || floating.has(other));
    const isOnPlane = geoms.some((geom) => !model.geom_type[geom]);
    const allowed = rests || isOnPlane ? DEPTH.resting : DEPTH.jointed;
    if (depth > (deepest.get(`${ids}`)?.depth ?? allowed)) deepest.set(`${ids}`, { ids, depth });
  }
  const pairs = [...deepest.values()].sort((a, b) => b.depth - a.depth);
  return {
    level: "warning",
    title: "Bodies in contact at rest",
    passed: "No bodies overlap at rest",
    advice:
      "They push each other apart, or jam a joint. A body does collide with a parent that is " +
      "fixed to the world. Move them apart, or add an <exclude> inside <contact>; " +
      "in a URDF, that goes inside <mujoco>.",
    view: "colliding",
    cases: pairs.map(({ ids, depth }) => {
      const [first, second] = ids.map((id) => nameOf(model, "body", id));
      const text = `${second} is ${formatLength(depth)} inside ${first}.`;
      return { text, body: ids[1] - 1, place: bodies[ids[1] - 1]?.place };
    }),
  };
}

/** Bodies that are welded together move as one, so a light fingertip on a finger is no trap. */
function checkMassRatio({ model }: Compiled, { bodies }: Known): Check {
  const masses = new Map<number, number>();
  bodies.forEach(({ mass, origin }, body) => {
    const weld = model.body_weldid[body + 1];
    const counts = weld && model.body_dofnum[weld] && origin !== "token";
    if (counts) masses.set(weld - 1, (masses.get(weld - 1) ?? 0) + mass);
  });
  const sorted = [...masses].filter(([, mass]) => mass > 0).sort((a, b) => a[1] - b[1]);
  const [heaviest, most] = sorted.at(-1) ?? [0, 0];
  return {
    level: "warning",
    title: "Extreme mass ratio",
    passed: `Moving bodies are within ${EXTREME_RATIO} to 1 in mass`,
    advice:
      "A light body that carries or touches a heavy one makes contacts soft and the solver slow. " +
      "Check the units, or give its joint some armature.",
    cases: sorted
      .filter(([, mass]) => most >= EXTREME_RATIO * mass)
      .map(([body, mass]) => ({
        text:
          `${bodies[heaviest].name} (${kg(most)}) is ${formatNumber(most / mass, 3)} times as ` +
          `heavy as ${bodies[body].name} (${kg(mass)}).`,
        body,
        place: bodies[body].place,
      })),
  };
}

function checkLimits({ coordinates, values }: Poser, { joints }: Known): Check {
  return {
    level: "warning",
    title: "A joint starts outside its range",
    passed: "Every joint starts within its range",
    advice: "Its limit kicks it at the first step. Start from a keyframe, or set the joint's ref.",
    cases: coordinates.flatMap(
      ({ joint, label, turns, range: [low, high] }, coordinate): Finding[] => {
        const { range, body, place } = joints[joint];
        const beyond = Math.max(low - values[coordinate], values[coordinate] - high);
        if (!range || beyond <= LIMIT_SLACK) return [];
        const by = turns ? `${formatNumber((beyond * 180) / Math.PI, 3)}°` : formatLength(beyond);
        return [{ text: `${label} is ${by} past its limit.`, body, place }];
      },
    ),
  };
}

function checkReversed({ model }: Compiled, { joints }: Known): Check {
  return {
    level: "warning",
    title: "Reversed range",
    passed: "",
    advice: "MuJoCo takes such a joint to have no limits. Put the lower end first.",
    cases: joints.flatMap(({ name, body, place }, id) =>
      model.jnt_range[2 * id] > model.jnt_range[2 * id + 1] ? [{ text: name, body, place }] : [],
    ),
  };
}

/** @param poser In the pose that the model opens in. */
export function runChecks(compiled: Compiled, poser: Poser, known: Known): Check[] {
  const { mj, spec } = compiled;
  const { joints, actuators } = known;
  const warnings = indices(mj.mjs_numWarnings(spec)).map((i) => mj.mjs_getWarning(spec, i));
  return [
    ...checkInertias(compiled, known),
    ...checkAngles(compiled, joints, actuators),
    checkContacts(compiled, poser, known),
    checkMassRatio(compiled, known),
    checkLimits(poser, known),
    checkReversed(compiled, known),
    {
      level: "warning",
      title: "MuJoCo's own warnings",
      passed: "MuJoCo compiles it with no warning",
      advice: "",
      cases: [...new Set(warnings)].map((text) => ({ text, body: -1 })),
    },
  ];
}
