/** An actor's rigid shapes, sorted into as few batches as their looks allow. */

import { Quaternion, Vector3 } from "three";
import { ACTOR_COLOR, Batch, IDENTITY, NEUTRAL_COLOR, type Style } from "./batch";
import { meshSurface } from "./creases";
import type { Primitive } from "./primitives";
import type { Actor, Look, Numbers, Shape } from "./types";

const WHITE = [1, 1, 1, 1];
const GLASS = [...NEUTRAL_COLOR.slice(0, 3), 0.22];

export const bodyOf = (shape: Shape) => shape.body ?? -1;
export const turnOf = (pose: Numbers, at = 0) => new Quaternion().fromArray(pose, at + 3);

/** Whether a shape is a fixed plane that faces up, or nearly. */
export function isGround(shape: Shape, least = 0.7): boolean {
  if (shape.kind !== "plane" || bodyOf(shape) >= 0) return false;
  return new Vector3(0, 0, 1).applyQuaternion(turnOf(shape.pose ?? IDENTITY)).z > least;
}

export function colorOf({ color, material }: Look, moves: boolean): Numbers {
  return color ?? (material?.texture ? WHITE : moves ? ACTOR_COLOR : NEUTRAL_COLOR);
}

function scales({ kind, size: [a, b, c] }: Shape): number[] {
  if (kind === "sphere") return [a, a, a];
  if (kind === "capsule" || kind === "cylinder") return [a, a, a, b];
  return kind === "cone" ? [a, a, b] : [a, b, c];
}

/** The shape with the pose and the size that are at this place in the two tables. */
export function reshaped(
  shape: Shape,
  poses: Float32Array,
  sizes: Float32Array,
  at: number,
): Shape {
  const [a, b, c] = sizes.subarray(3 * at);
  return { ...shape, pose: poses.subarray(7 * at, 7 * at + 7), size: [a, b, c] };
}

export function shapeBatches(
  { geometry, recoloring, reshaping }: Actor,
  { glass, screens }: { glass: Set<Shape>; screens: Map<Shape, Style["blocks"]> },
): Batch[] {
  const { shapes, hidden } = geometry;
  const recolored = new Map(recoloring?.shapes.map((shape, column) => [shape, column]));
  const changing = new Map(reshaping?.shapes.map((shape, column) => [shape, column]));
  // A body with any other shape shows its spin by that.
  const notRound = new Set(
    shapes.filter((s) => s.kind !== "sphere" && !hidden?.includes(s.layer ?? "")).map(bodyOf),
  );
  const numbers = new Map<unknown, number>();
  const numberOf = (thing: unknown) =>
    numbers.get(thing) ?? numbers.set(thing, numbers.size).size - 1;

  const groups = new Map<string, { style: Style; members: number[] }>();
  shapes.forEach((shape, i) => {
    const { kind, material, layer } = shape;
    const isStatic = bodyOf(shape) < 0 && !changing.has(i);
    const isFloor = isStatic && isGround(shape, 1 - 1e-9);
    const texture = material?.texture;
    const isBall = kind === "sphere" && bodyOf(shape) >= 0 && !notRound.has(bodyOf(shape));
    const style: Style = {
      layer: layer ?? "",
      isStatic,
      plane: kind !== "plane" ? undefined : isFloor ? "floor" : "other",
      isMesh: kind === "mesh",
      showsSpin: isBall && !texture && layer !== "sites",
    };
    const picture = texture && [numberOf(texture), material.projection, material.repeat];
    const key = `${[kind, numberOf(shape.mesh), recolored.has(i), changing.has(i), picture, screens.has(shape) && i, ...Object.values(style)]}`;
    const group = groups.get(key) ?? {
      style: { ...style, material, blocks: screens.get(shape) },
      members: [],
    };
    groups.set(key, group);
    group.members.push(i);
  });

  return [...groups.values()].map(({ style, members }) => {
    const { kind, mesh } = shapes[members[0]];
    const round = (kind === "ellipsoid" ? "sphere" : kind) as Primitive;
    const batch = new Batch(mesh ? meshSurface(mesh) : round, style);
    const fill = (poses?: Float32Array, sizes?: Float32Array) => {
      batch.clear();
      for (const i of members) {
        const [stated, column] = [shapes[i], changing.get(i) as number];
        const shape = poses && sizes ? reshaped(stated, poses, sizes, column) : stated;
        const color = glass.has(stated) ? GLASS : colorOf(shape, bodyOf(shape) >= 0);
        const pose = shape.pose ?? IDENTITY;
        batch.add(bodyOf(shape), pose, scales(shape), color, i + 1, shape.material ?? null);
      }
    };
    fill();
    const [changes, recolors] = [changing.has(members[0]), recolored.has(members[0])];
    if (changes || recolors) {
      batch.refresh = ({ colors, shapePoses, shapeSizes }) => {
        if (changes) fill(shapePoses, shapeSizes);
        if (!recolors || !colors) return;
        for (const [instance, i] of members.entries()) {
          batch.paint(instance, colors, 4 * (recolored.get(i) as number));
        }
      };
    }
    return batch;
  });
}
