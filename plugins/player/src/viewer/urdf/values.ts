/** A URDF's numbers. This folder follows replay/models/urdf/, file by file. */

import type { Repair, RepairKind } from "../../model/repairs";
import { SourceError, type Tag } from "../xml";

const OPTENV = /\$\(optenv\s+[^\s)]+\s*([^)]*)\)/g;
const NUMBER = /^([+-]?(?:(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|inf(?:inity)?))[.,f]?$/i;
const ROD = { radius: 1, length: 1 };
/** For the elements that are read: each numeric attribute, and how many numbers it holds. */
const COUNTS = new Map<string, Record<string, number>>(
  Object.entries<Record<string, number>>({
    origin: { xyz: 3, rpy: 3 },
    axis: { xyz: 3 },
    mass: { value: 1 },
    inertia: { ixx: 1, ixy: 1, ixz: 1, iyy: 1, iyz: 1, izz: 1 },
    box: { size: 3 },
    plane: { normal: 3 },
    sphere: ROD,
    cylinder: ROD,
    capsule: ROD,
    mesh: { scale: 3 },
    color: { rgba: 4 },
    limit: { lower: 1, upper: 1, effort: 1, velocity: 1 },
    dynamics: { damping: 1, friction: 1 },
    mimic: { multiplier: 1, offset: 1 },
  }),
);

export const repairAt = (
  { file, line }: Tag,
  kind: RepairKind,
  item: string,
  link = "",
): Repair => ({
  kind,
  item,
  link,
  place: { file, line, tags: [], name: "" },
});

/** The elements of its links, joints and materials. The rest is for other programs. */
export const described = (robot: Tag) =>
  robot.children
    .filter(({ name }) => /^(link|joint|material)$/.test(name))
    .flatMap((t) => t.walk());

/** What is left over in a plain URDF's <gazebo> does not make it xacro. */
export const isXacro = (robot: Tag) =>
  [...robot.children, ...described(robot)].some(({ name }) => name.startsWith("xacro:")) ||
  described(robot).some((tag) => [...tag.attributes.values()].some((text) => text.includes("${")));

export function* fillInDefaults(robot: Tag): Generator<Repair> {
  for (const tag of described(robot)) {
    for (const [key, text] of tag.attributes) {
      if (text.search(OPTENV) < 0) continue;
      tag.attributes.set(key, text.replace(OPTENV, "$1"));
      yield repairAt(tag, "leftover substitutions", `${key}="${text}"`);
    }
  }
}

const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];
const numberOf = (word: string) => Number(word.replace(/inf.*/i, "Infinity"));

function clean(tag: Tag, key: string, count: number): string[] {
  let words = wordsOf(tag.get(key));
  // Alone, "1,5" would be a decimal comma.
  if (words.length === 1 && count > 1) words = words[0].split(",");
  if (words.length === 1 && key === "scale") words = Array(count).fill(words[0]);
  if (words.length === 3 && key === "rgba") words.push("1");
  const found = words.slice(0, count).flatMap((word) => NUMBER.exec(word)?.[1] ?? []);
  const isBounded = tag.name === "limit" || found.map(numberOf).every(Number.isFinite);
  if (found.length === count && isBounded) return found;
  const wanted = count === 1 ? "a number" : `${count} numbers`;
  const subject = `${key}="${tag.get(key)}" of <${tag.name}>`;
  throw new SourceError(tag, `${subject} is not ${wanted}. Write a number as 1.5 or 2e-3.`);
}

/** Leaves each numeric attribute well formed, or absent. */
export function* cleanNumbers(robot: Tag): Generator<Repair> {
  for (const tag of described(robot)) {
    for (const [key, count] of Object.entries(COUNTS.get(tag.name) ?? {})) {
      const text = tag.get(key);
      const cleaned = text.trim() && clean(tag, key, count).join(" ");
      if (!cleaned) tag.attributes.delete(key);
      if (cleaned === wordsOf(text).join(" ")) continue;
      tag.attributes.set(key, cleaned);
      yield repairAt(tag, "malformed numbers", `${key}="${text}"`);
    }
  }
}

/** An attribute that has been cleaned. */
export const vector = (tag: Tag | undefined, key: string, fallback = [0, 0, 0]) =>
  tag?.get(key) ? wordsOf(tag.get(key)).map(numberOf) : fallback;

export const number = (tag: Tag | undefined, key: string, fallback = 0) =>
  vector(tag, key, [fallback])[0];

export const written = (...values: number[]) => values.join(" ");

/** Its <origin>, as the attributes of an MJCF element. */
export const poseOf = (tag?: Tag) => ({
  pos: written(...vector(tag?.first("origin"), "xyz")),
  euler: written(...vector(tag?.first("origin"), "rpy")),
});
