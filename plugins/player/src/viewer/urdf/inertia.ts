/** A link's mass and inertia, made into ones that a body can have. */

import { TOKEN_MASS } from "../../model/facts";
import type { Repair, RepairKind } from "../../model/repairs";
import type { Tag } from "../xml";
import type { Link } from "./links";
import { number, repairAt, vector, written } from "./values";

const TOKEN_INERTIA = 1e-12;
const POINT_RADIUS = 0.01;
/** MuJoCo refuses a moment under 1e-14. */
const LEAST_MOMENT = 1e-13;
/** As a share of the largest moment: rounding must not tip a plate or a rod over. */
const MARGIN = 1e-6;
/** A tensor is its six entries, in this order. */
const ENTRIES = ["xx", "yy", "zz", "xy", "xz", "yz"];

const massOf = (link: Tag) => number(link.first("inertial", "mass"), "value");
const raised = (tensor: number[], by: number) => tensor.map((entry, k) => entry + (k < 3 ? by : 0));
const evenly = (moment: number) => [moment, moment, moment, 0, 0, 0];

function rotationOf(rpy: number[]): number[][] {
  const [[cr, cp, cy], [sr, sp, sy]] = [rpy.map(Math.cos), rpy.map(Math.sin)];
  return [
    [cy * cp, cy * sp * sr - sy * cr, cy * sp * cr + sy * sr],
    [sy * cp, sy * sp * sr + cy * cr, sy * sp * cr - cy * sr],
    [-sp, cp * sr, cp * cr],
  ];
}

/** About the centre of mass, along the link's axes. */
function tensorOf(link: Tag): number[] {
  const inertia = link.first("inertial", "inertia");
  const axes = rotationOf(vector(link.first("inertial", "origin"), "rpy"));
  const pairs = ENTRIES.map((entry) => [...entry].map((axis) => "xyz".indexOf(axis)));
  return pairs.map(([row, column]) =>
    pairs.reduce((total, [i, j], k) => {
      const share = axes[row][i] * axes[column][j] + (i === j ? 0 : axes[row][j] * axes[column][i]);
      return total + share * number(inertia, `i${ENTRIES[k]}`);
    }, 0),
  );
}

/** The least and the greatest principal moment, as roots of the characteristic cubic. */
function extremesOf([xx, yy, zz, xy, xz, yz]: number[]): [number, number] {
  const mean = (xx + yy + zz) / 3;
  const [a, b, c] = [xx - mean, yy - mean, zz - mean];
  const spread = Math.sqrt((a * a + b * b + c * c + 2 * (xy * xy + xz * xz + yz * yz)) / 6);
  const determinant = a * b * c + 2 * xy * xz * yz - a * yz * yz - b * xz * xz - c * xy * xy;
  const angle = Math.acos(Math.min(Math.max(determinant / (2 * spread ** 3) || 0, -1), 1)) / 3;
  return [
    mean + 2 * spread * Math.cos(angle + (2 * Math.PI) / 3),
    mean + 2 * spread * Math.cos(angle),
  ];
}

/** What to add to each moment for 0 < A and A + B >= C; and how much of that is rounding. */
function liftOf(tensor: number[]): [number, number] {
  const [[least, most], trace] = [extremesOf(tensor), tensor[0] + tensor[1] + tensor[2]];
  const margin = MARGIN * Math.abs(most) + LEAST_MOMENT;
  return [Math.max(2 * most - trace + margin, margin - least, 0), 10 * margin];
}

function restate(link: Tag, mass: number, tensor: number[]): void {
  const xyz = written(...vector(link.first("inertial", "origin"), "xyz"));
  link.children = link.children.filter(({ name }) => name !== "inertial");
  const inertial = link.add("inertial");
  inertial.add("origin", { xyz });
  inertial.add("mass", { value: written(mass) });
  inertial.add("inertia", Object.fromEntries(ENTRIES.map((key, k) => [`i${key}`, `${tensor[k]}`])));
}

/** Without an <inertial>, MuJoCo weighs the collision shapes. */
const hasMass = ({ tag }: Link) =>
  tag.first("inertial") ? massOf(tag) > 0 : !!tag.first("collision");

const hasInertia = (link: Link) =>
  hasMass(link) && (!link.tag.first("inertial") || tensorOf(link.tag).some(Boolean));

export function repairInertia(link: Link): Repair[] {
  const { tag, name, welded } = link;
  const [mass, tensor, moves] = [massOf(tag), tensorOf(tag), link.jointType !== "fixed"];
  const [at, [lift, rounding]] = [tag.first("inertial") ?? tag, liftOf(tensor)];
  const kinds: RepairKind[] = [];
  if (mass < 0) {
    kinds.push("negative masses");
    restate(tag, 0, evenly(0));
  }
  const heavy = welded.find(hasMass)?.tag;
  if (moves && !heavy) {
    kinds.push("token masses");
    restate(tag, TOKEN_MASS, evenly(TOKEN_INERTIA));
  } else if (moves && heavy && !welded.some(hasInertia)) {
    kinds.push("zero inertia");
    restate(heavy, massOf(heavy), evenly(0.4 * massOf(heavy) * POINT_RADIUS ** 2));
  } else if (mass > 0 && tensor.some(Boolean) && lift > rounding) {
    kinds.push("impossible inertia");
    restate(tag, mass, raised(tensor, lift));
  }
  return kinds.map((kind) => repairAt(at, kind, name, name));
}

export function addInertial(link: Tag, body: Tag): void {
  const [stated, mass, tensor] = [link.first("inertial"), massOf(link), tensorOf(link)];
  if (!stated) return;
  const moments: Record<string, string> =
    mass && tensor.some(Boolean)
      ? { fullinertia: written(...raised(tensor, liftOf(tensor)[0])) }
      : { diaginertia: "0 0 0" };
  const pos = written(...vector(stated.first("origin"), "xyz"));
  body.add("inertial", { pos, mass: written(mass), ...moments }, link);
}
