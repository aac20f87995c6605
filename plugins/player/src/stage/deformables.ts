/** What is not fixed to a body: deformables and marks. */

import { BufferAttribute } from "three";
import { Batch, IDENTITY, SOLID } from "./batch";
import { creased } from "./creases";
import { colorOf } from "./rigid-shapes";
import type { Actor, Deformable, Marks, Numbers } from "./types";

/** In CSS pixels, for what has no radius of its own. */
export const PIXEL_RADIUS = { points: 3, lines: 1, arrows: 1.5 };
const UNIT = [1, 1, 1];
const SOFT_CREASE = 70;
const LAYER_COLORS = new Map([
  ["contacts", [0.95, 0.65, 0.1, 1]],
  ["forces", [0.85, 0.2, 0.3, 1]],
]);

const pose = [...IDENTITY];
const size = [0, 0, 0, 0];

/** Adds an instance from `points[a]` to `points[b]`, which for a ball are the same. */
export function addBetween(
  batch: Batch,
  points: Numbers,
  a: number,
  b: number,
  radius: number,
  color: Numbers,
  body = -1,
  id = 0,
): void {
  const x = points[b] - points[a];
  const y = points[b + 1] - points[a + 1];
  const z = points[b + 2] - points[a + 2];
  const length = Math.sqrt(x * x + y * y + z * z);
  if (!Number.isFinite(length) || (batch.style.isArrow && !length)) return;
  pose[0] = points[a] + x / 2;
  pose[1] = points[a + 1] + y / 2;
  pose[2] = points[a + 2] + z / 2;
  // The shortest turn from +z; half a turn about x where it points straight down.
  const w = length + z;
  const norm = Math.sqrt(x * x + y * y + w * w);
  pose[3] = norm ? -y / norm : 1;
  pose[4] = norm && x / norm;
  pose[6] = norm && w / norm;
  size.fill(radius)[3] = length / 2;
  batch.add(body, pose, size, color, id);
}

function reshade({ geometry }: Batch): void {
  geometry.attributes.position.needsUpdate = true;
  geometry.computeVertexNormals();
}

function emptySurface(numbers: number) {
  return { position: new Float32Array(numbers), normal: new Float32Array(numbers) };
}

function deformableBatch(part: Deformable, index: number, id: number): Batch {
  const { count, triangles, edges, uvs, radius, layer, material } = part;
  const color = colorOf(part, true);
  if (triangles) {
    // A soft block keeps the sharp edges that it starts with.
    const vertices = part.positions.subarray(0, 3 * count);
    const { sources, ...surface } = creased({ vertices, triangles, uvs, crease: SOFT_CREASE });
    const cloth = new Batch(surface, { layer, material, isMesh: true });
    cloth.add(-1, IDENTITY, UNIT, color, id, {
      ...material,
      roughness: material?.roughness ?? 0.75,
    });
    cloth.refresh = (frame) => {
      const points = frame.deformables?.[index] ?? [];
      for (let i = 0; i < sources.length; i++) {
        for (let k = 0; k < 3; k++) surface.position[3 * i + k] = points[3 * sources[i] + k];
      }
      reshade(cloth);
    };
    return cloth;
  }
  const instances = edges ? edges.length / 2 : count;
  const batch = new Batch(edges ? "capsule" : "sphere", { layer, material, inPixels: !radius });
  const thickness = radius || (edges ? PIXEL_RADIUS.lines : PIXEL_RADIUS.points * 0.7);
  batch.refresh = (frame) => {
    const points = frame.deformables?.[index] ?? [];
    batch.clear();
    for (let i = 0; i < instances; i++) {
      const a = edges ? edges[2 * i] : i;
      const b = edges ? edges[2 * i + 1] : i;
      addBetween(batch, points, 3 * a, 3 * b, thickness, color, -1, id);
    }
  };
  return batch;
}

function triangleBatch({ layer }: Marks, index: number, color: Numbers): Batch {
  const batch = new Batch(emptySurface(0), { layer, isMesh: true });
  batch.add(-1, IDENTITY, UNIT, color);
  batch.refresh = (frame) => {
    const { points = [], colors } = frame.marks?.[index] ?? {};
    const { geometry } = batch;
    const corners = points.length / 3;
    if (corners > geometry.attributes.position.count) {
      batch.setSurface(emptySurface(2 * points.length));
      geometry.setAttribute("color", new BufferAttribute(new Float32Array(8 * corners), 4));
    }
    geometry.setDrawRange(0, corners);
    batch.count = Math.min(corners, 1);
    if (!corners) return;
    geometry.attributes.position.array.set(points);
    reshade(batch);
    const paint = geometry.attributes.color;
    for (let i = 0; i < 4 * corners; i++) {
      paint.array[i] = colors ? colors[4 * Math.floor(i / 12) + (i % 4)] : color[i % 4];
      if (i % 4 === 3) batch[paint.array[i] < SOLID ? "hasClear" : "hasSolid"] = true;
    }
    paint.needsUpdate = true;
  };
  return batch;
}

function marksBatch(marks: Marks, index: number): Batch | [] {
  const { kind, radius, layer = "" } = marks;
  const color = marks.color ?? LAYER_COLORS.get(layer) ?? colorOf(marks, true);
  if (kind === "labels") return []; // They are text, which the page lays over the picture.
  if (kind === "triangles") return triangleBatch(marks, index, color);
  const shape = ({ points: "sphere", lines: "capsule", arrows: "arrow" } as const)[kind];
  const batch = new Batch(shape, {
    layer,
    inPixels: !radius,
    isArrow: kind === "arrows",
    // Lines and points with a real thickness, such as tendons, are things in the scene.
    isOverlay: !radius || kind === "arrows" || LAYER_COLORS.has(layer),
  });
  const width = kind === "points" ? 3 : 6;
  const own = [0, 0, 0, 0];
  batch.refresh = (frame) => {
    const { points = [], colors } = frame.marks?.[index] ?? {};
    batch.clear();
    for (let i = 0, at = 0; at < points.length; i++, at += width) {
      if (colors) for (let k = 0; k < 4; k++) own[k] = colors[4 * i + k];
      const thickness = radius || PIXEL_RADIUS[kind];
      addBetween(batch, points, at, at + width - 3, thickness, colors ? own : color);
    }
  };
  return batch;
}

/** In picking, the deformables are numbered after the shapes. */
export function deformableBatches({ geometry, deformables = [], marks = [] }: Actor): Batch[] {
  return [
    ...deformables.map((part, i) => deformableBatch(part, i, geometry.shapes.length + i + 1)),
    ...marks.flatMap(marksBatch),
  ];
}
