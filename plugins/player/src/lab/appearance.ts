/** The stored geometry, with what expressions have since changed in the model. */

import type { Geometry, Joint, Shape, Vec3 } from "../kit";
import { LOOK, type Looks } from "./protocol";

export const isSite = ({ layer }: Shape) => layer === "sites";
export const isGeom = ({ layer }: Shape) => !layer || layer === "collision";

/** How a model's looks differ from those that it was compiled with. */
export interface Changes {
  geometry: Geometry;
  /** The shapes that have another colour, and four numbers for each. */
  recolored: number[];
  colors: number[];
  /** Equal for two changes that differ in their `colors` alone, which the stage takes cheaply. */
  signature: string;
}

const vec3 = (numbers: Float32Array, at: number): Vec3 => [
  numbers[at],
  numbers[at + 1],
  numbers[at + 2],
];

export function changesOf(geometry: Geometry, compiled: Looks, now: Looks): Changes {
  const [recolored, colors, reshaped]: number[][] = [[], [], []];
  const shapes = geometry.shapes.map((stored, index) => {
    const mesh = now.terrain.meshes.get(index);
    const shape = mesh ? { ...stored, mesh } : stored;
    const at = index * LOOK.length;
    const look = now.shapes.subarray(at, at + LOOK.length);
    const differs = (from: number, to: number) =>
      look.subarray(from, to).some((value, k) => !Object.is(value, compiled.shapes[at + from + k]));
    if (differs(LOOK.color, LOOK.length) && !Number.isNaN(look[LOOK.color])) {
      recolored.push(index);
      colors.push(...look.subarray(LOOK.color));
    }
    if (!differs(LOOK.size, LOOK.color)) return shape;
    reshaped.push(index, ...look.subarray(LOOK.size, LOOK.color));
    // A mesh's size is a scale, and a plane's third is the spacing of its grid.
    const [x, y, z] = vec3(look, LOOK.size);
    const size: Vec3 = shape.mesh ? shape.size : [x, y, shape.kind === "plane" ? 0 : z];
    return { ...shape, size, pose: look.slice(LOOK.pose, LOOK.color) };
  });
  const moved = (joint: Joint, i: number): Joint => ({
    ...joint,
    anchor: vec3(now.joints, 6 * i),
    axis: vec3(now.joints, 6 * i + 3),
  });
  const others = (["joints", "centers"] as const).map((part) =>
    now[part].every((value, i) => value === compiled[part][i]) ? "" : now[part],
  );
  return {
    geometry: {
      ...geometry,
      shapes,
      joints: geometry.joints?.map(moved),
      centers: geometry.centers?.map((_, body) => vec3(now.centers, 3 * body)),
    },
    recolored,
    colors,
    signature: [recolored, reshaped, now.terrain.version || "", ...others]
      .join(";")
      .replace(/^;+$/, ""),
  };
}
