/** A stored variant, unpacked, with all the checks of `replay.format.unpacking`. */

import type { Deformable, Geometry, Reshaping } from "../stage/types";
import type { Assets } from "./assets";
import { readLook } from "./geometry";
import { ensure, MAX_FRAMES, tooLarge } from "./limits";
import type { MarksTrack, Variant } from "./replay";
import type { StoredDeformable, StoredMarks, StoredReshaping, StoredVariant } from "./schema";
import { isCount, type Unpacker } from "./unpacker";

export const NUMBERS_PER_MARK = { points: 3, lines: 6, arrows: 6, triangles: 9, labels: 3 };

export interface Source {
  fps: number;
  geometries: Geometry[];
  tracks: Unpacker;
  assets: Assets;
}

async function readDeformable(
  stored: StoredDeformable,
  frames: number,
  { tracks, assets }: Source,
): Promise<Deformable> {
  const count = Math.floor(stored.positions.columns / 3);
  const [look, positions, triangles, edges, uvs] = await Promise.all([
    readLook(stored, assets),
    tracks.floats(stored.positions, 3 * count, frames),
    stored.triangles ? tracks.integers(stored.triangles, 3, count) : null,
    stored.edges ? tracks.integers(stored.edges, 2, count) : null,
    stored.uvs ? tracks.floats(stored.uvs, 2, count) : null,
  ]);
  return { ...look, count, positions, radius: stored.radius ?? 0, triangles, edges, uvs };
}

async function readMarks(
  stored: StoredMarks,
  frames: number,
  { tracks, assets }: Source,
): Promise<MarksTrack> {
  const { kind, radius = 0 } = stored;
  const points = await tracks.floats(stored.points, NUMBERS_PER_MARK[kind]);
  const total = points.length / NUMBERS_PER_MARK[kind];
  if (!stored.counts) tracks.reserve(frames);
  const counts = stored.counts
    ? await tracks.integers(stored.counts, 1)
    : new Uint32Array(frames).fill(total / frames);
  const starts = new Uint32Array(frames + 1);
  let sum = 0;
  counts.forEach((count, frame) => {
    sum += count;
    starts[frame + 1] = sum;
  });
  ensure(counts.length === frames && sum === total, `the counts of "${stored.name}" do not add up`);
  const colors = stored.colors ? await tracks.floats(stored.colors, 4, total) : null;
  const { texts: distinct = [], text_indices } = stored;
  const indices = text_indices ? await tracks.integers(text_indices, 1, distinct.length) : [];
  const texts = Array.from(indices, (index) => `${distinct[index]}`);
  ensure(
    kind !== "labels" || texts.length === total,
    `the counts of "${stored.name}" do not add up`,
  );
  const look = await readLook(stored, assets);
  return { ...look, kind, radius, starts, points, colors, texts, steady: !stored.counts };
}

async function readReshaping(
  stored: StoredReshaping,
  frames: number,
  geometry: Geometry,
  { tracks }: Source,
): Promise<Reshaping> {
  const { shapes } = stored;
  for (const shape of shapes) {
    ensure(isCount(shape, geometry.shapes.length), "a pose is for a shape that does not exist");
  }
  const [poses, sizes] = await Promise.all([
    tracks.floats(stored.poses, 7 * shapes.length, frames),
    tracks.floats(stored.sizes, 3 * shapes.length, frames),
  ]);
  return { shapes, poses, sizes };
}

export async function readVariant(stored: StoredVariant, source: Source): Promise<Variant> {
  const { label, slot, frames, digest, recoloring, drift } = stored;
  const { tracks } = source;
  const geometry = source.geometries[stored.geometry];
  ensure(typeof label === "string" && isCount(slot), "a variant has no label or slot");
  ensure(geometry, `variant "${label}" has no geometry`);
  ensure(isCount(frames) && frames, `variant "${label}" has no frames`);
  if (frames > MAX_FRAMES) {
    throw tooLarge(`a variant has more than ${MAX_FRAMES.toLocaleString("en")} frames`);
  }
  for (const shape of recoloring?.shapes ?? []) {
    ensure(isCount(shape, geometry.shapes.length), "a colour is for a shape that does not exist");
  }
  const bodies = geometry.bodies.length;
  const [poses, times, metrics, awake, deformables, marks, colors, distance] = await Promise.all([
    tracks.floats(stored.poses, 7 * bodies, frames),
    stored.times
      ? tracks.doubles(stored.times, 1, frames)
      : new Float64Array(frames).map((_, frame) => frame / source.fps),
    Promise.all(
      Object.entries(stored.metrics ?? {}).map(
        async ([name, track]) => [name, await tracks.doubles(track, 1, frames)] as const,
      ),
    ),
    stored.awake ? tracks.floats(stored.awake, bodies, frames) : null,
    Promise.all((stored.deformables ?? []).map((part) => readDeformable(part, frames, source))),
    Promise.all((stored.marks ?? []).map((marks) => readMarks(marks, frames, source))),
    recoloring && tracks.floats(recoloring.colors, 4 * recoloring.shapes.length, frames),
    drift && tracks.doubles(drift.distance, 1),
  ]);
  ensure(
    times.every((time, i) => Number.isFinite(time) && (!i || time > times[i - 1])),
    `the times of variant "${label}" do not rise`,
  );
  return {
    label,
    slot,
    ghost: !!stored.ghost,
    scene: stored.scene ?? null,
    color: stored.color ?? null,
    camera: stored.camera ?? null,
    outline: stored.outline ?? null,
    digest,
    events: (stored.events ?? []).map(({ frame, text }) => {
      ensure(isCount(frame, frames), "an event is in a frame that does not exist");
      return { time: times[frame], text: `${text}` };
    }),
    geometry,
    frames,
    times,
    poses,
    metrics: new Map(metrics),
    awake,
    deformables,
    marks,
    recoloring: recoloring && colors ? { shapes: recoloring.shapes, colors } : null,
    reshaping: stored.reshaping
      ? await readReshaping(stored.reshaping, frames, geometry, source)
      : null,
    drift: drift && distance ? { identical: drift.identical, distance } : null,
  };
}
