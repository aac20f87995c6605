/** The surfaces of the primitive shapes, at unit size. */

import type { Vec3 } from "./types";

export interface Surface {
  /** x y z, and for a primitive a fourth number: which end of its length the vertex belongs to. */
  position: Float32Array;
  normal: Float32Array;
  uv?: Float32Array;
  index?: Uint32Array;
}

export type Primitive = "plane" | "box" | "sphere" | "capsule" | "cylinder" | "cone" | "arrow";

/** A point of an outline that is turned about z: radius, z, its normal's two parts, and its end. */
type Ring = [number, number, number, number, number];
/** Position and end, normal, uv. */
type Vertex = number[];

/** Joins rows of `across` vertices with triangles, but for the rows that `joins` turns down. */
function sheet(vertices: Vertex[], across: number, joins = (_row: number) => true): Surface {
  const index = vertices.slice(across).flatMap((_, i) => {
    const below = i + across;
    const isCell = (i + 1) % across && joins(Math.floor(i / across));
    return isCell ? [i, below, i + 1, i + 1, below, below + 1] : [];
  });
  const part = (from: number, to: number) =>
    new Float32Array(vertices.flatMap((vertex) => vertex.slice(from, to)));
  return {
    position: part(0, 4),
    normal: part(4, 7),
    uv: part(7, 9),
    index: new Uint32Array(index),
  };
}

function lathe(rings: Ring[], segments: number): Surface {
  const height = ([, z, , , end]: Ring) => z + end;
  const [top, bottom] = [height(rings[0]), height(rings[rings.length - 1])];
  const isSphere = rings.every((ring) => !ring[4] && ring[1] === ring[3]);
  const vertices = rings.flatMap((ring, row) => {
    const [radius, z, outward, upward, end] = ring;
    const v = isSphere ? row / (rings.length - 1) : (top - height(ring)) / (top - bottom);
    return Array.from({ length: segments + 1 }, (_, i) => {
      const angle = (2 * Math.PI * i) / segments;
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      return [radius * x, radius * y, z, end, outward * x, outward * y, upward, i / segments, v];
    });
  });
  return sheet(vertices, segments + 1);
}

/** Rings of a unit sphere, from the top down, in steps of a `steps`-th of half a turn. */
function arc(from: number, to: number, steps: number, end: number): Ring[] {
  return Array.from({ length: to - from + 1 }, (_, i) => {
    const angle = (Math.PI * (from + i)) / steps;
    return [Math.sin(angle), Math.cos(angle), Math.sin(angle), Math.cos(angle), end];
  });
}

/** An outline with sharp corners, each given as radius, z and end. */
function straight(...corners: Vec3[]): Ring[] {
  return corners.slice(1).flatMap(([radius, z, end], i): Ring[] => {
    const [lastRadius, lastZ, lastEnd] = corners[i];
    const [outward, upward] = [lastZ + lastEnd - z - end, radius - lastRadius];
    return [
      [lastRadius, lastZ, outward, upward, lastEnd],
      [radius, z, outward, upward, end],
    ];
  });
}

/** Squares, each given as its normal and the direction that is up in its picture. */
function squares(faces: [Vec3, Vec3][], distance: number): Surface {
  const vertices = faces.flatMap(([n, up]) =>
    [0, 1, 2, 3].map((corner) => {
      const [u, v] = [corner & 1, corner >> 1];
      const place = [0, 1, 2].map((i) => {
        const [j, k] = [(i + 1) % 3, (i + 2) % 3];
        const right = up[j] * n[k] - up[k] * n[j];
        return n[i] * distance + right * (2 * u - 1) + up[i] * (1 - 2 * v);
      });
      return [...place, 0, ...n, u, v];
    }),
  );
  return sheet(vertices, 2, (row) => row % 2 === 0);
}

function build(kind: Primitive, segments: number): Surface {
  const [half, quarter] = [segments / 2, segments / 4];
  // biome-ignore format: a table
  switch (kind) {
    case "plane": return squares([[[0, 0, 1], [0, 1, 0]]], 0);
    case "box": return squares([1, -1].flatMap((s): [Vec3, Vec3][] => [
      [[s, 0, 0], [0, 0, 1]], [[0, s, 0], [0, 0, 1]], [[0, 0, s], [0, 1, 0]],
    ]), 1);
    case "sphere": return lathe(arc(0, half, half, 0), segments);
    case "capsule": return lathe([...arc(0, quarter, half, 1), ...arc(quarter, half, half, -1)], segments);
    case "cylinder": return lathe(straight([0, 0, 1], [1, 0, 1], [1, 0, -1], [0, 0, -1]), segments);
    case "cone": return lathe(straight([0, 1, 0], [1, -1, 0], [0, -1, 0]), segments);
    case "arrow": return lathe(straight([0, 0, 1], [2.6, -7, 1], [1, -7, 1], [1, 0, -1], [0, 0, -1]), segments);
  }
}

const SEGMENTS = [8, 12, 16, 24, 32, 48];
const MAX_SEGMENTS = 64;
const built = new Map<string, Surface>();

/** With enough sides that, `radius` pixels large, it is round to a third of a pixel. */
export function primitive(kind: Primitive, radius: number): Surface {
  const enough = SEGMENTS.find((count) => (radius * (Math.PI / count) ** 2) / 2 < 1 / 3);
  const segments = kind === "box" || kind === "plane" ? 0 : (enough ?? MAX_SEGMENTS);
  const key = kind + segments;
  const surface = built.get(key) ?? build(kind, segments);
  built.set(key, surface);
  return surface;
}
