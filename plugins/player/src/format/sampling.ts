/** A variant at any time. What comes out depends on that time alone. */

import type { Frame, Numbers } from "../stage/types";
import type { MarksTrack, Variant } from "./replay";
import { NUMBERS_PER_MARK } from "./variant";

/** Seconds. A time that is a frame's but for rounding, as in a link, counts as that frame's. */
const SLACK = 1e-9;
/** For a turn of up to 16° a frame, a short series is off the arc by under a thousandth of a degree. */
const NEARLY_PARALLEL = 0.99;

/** The last frame at or before `time`; 0 before the first. */
export function frameAt(times: Numbers, time: number): number {
  let low = 0;
  let high = times.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times[middle] <= time + SLACK) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Blends `out.length` numbers at `start` with those that follow them. */
function lerp(table: Float32Array, start: number, share: number, out: Float32Array): Float32Array {
  for (let i = 0; i < out.length; i++) {
    const from = table[start + i];
    const change = table[start + out.length + i] - from;
    out[i] = Number.isFinite(change) ? from + share * change : from;
  }
  return out;
}

/** Written out in full, because it runs for every body in every frame. */
function lerpPoses(table: Float32Array, start: number, share: number, out: Float32Array) {
  for (let i = 0, a = start, b = start + out.length; i < out.length; i += 7, a += 7, b += 7) {
    const dx = table[b] - table[a];
    const dy = table[b + 1] - table[a + 1];
    const dz = table[b + 2] - table[a + 2];
    const x = table[a + 3];
    const y = table[a + 4];
    const z = table[a + 5];
    const w = table[a + 6];
    const dot = x * table[b + 3] + y * table[b + 4] + z * table[b + 5] + w * table[b + 6];
    if (!Number.isFinite(dot + dx + dy + dz)) {
      out.set(table.subarray(a, a + 7), i);
      continue;
    }
    const cosine = Math.abs(dot);
    let from = 1 - share;
    let to = share;
    if (cosine > NEARLY_PARALLEL) {
      // The first terms of sin(share · angle) / sin(angle).
      const bend = (1 - cosine) / 3;
      from *= 1 + bend * (1 - from * from);
      to *= 1 + bend * (1 - to * to);
    } else {
      const angle = Math.acos(cosine);
      from = Math.sin(from * angle) / Math.sin(angle);
      to = Math.sin(to * angle) / Math.sin(angle);
    }
    if (dot < 0) to = -to;
    out[i] = table[a] + share * dx;
    out[i + 1] = table[a + 1] + share * dy;
    out[i + 2] = table[a + 2] + share * dz;
    out[i + 3] = from * x + to * table[b + 3];
    out[i + 4] = from * y + to * table[b + 4];
    out[i + 5] = from * z + to * table[b + 5];
    out[i + 6] = from * w + to * table[b + 6];
  }
  return out;
}

type Sample = (frame: number, share: number) => Float32Array;

function rows(table: Float32Array, frames: number, blend = lerp): Sample {
  const width = table.length / frames;
  const out = new Float32Array(width);
  return (frame, share) =>
    share
      ? blend(table, frame * width, share, out)
      : table.subarray(frame * width, (frame + 1) * width);
}

function sampleMarks(marks: MarksTrack, frame: number, share: number) {
  const { starts, points, colors, kind } = marks;
  const [from, to] = [starts[frame], starts[frame + 1]];
  const width = NUMBERS_PER_MARK[kind];
  // Lines such as tendons must keep up with their bodies; contacts come in no fixed order.
  const blends =
    share &&
    (marks.steady || kind === "lines" || kind === "labels") &&
    starts[frame + 2] === 2 * to - from;
  return {
    points: blends
      ? lerp(points, from * width, share, new Float32Array((to - from) * width))
      : points.subarray(from * width, to * width),
    colors: colors?.subarray(from * 4, to * 4) ?? null,
    texts: marks.texts.slice(from, to),
  };
}

/** A function from a time to a frame, whose arrays last until its next call. */
export function sampler(variant: Variant): (time: number) => Frame {
  const { times, frames } = variant;
  const poses = rows(variant.poses, frames, lerpPoses);
  const deformables = variant.deformables.map((part) => rows(part.positions, frames));
  const awake = variant.awake && rows(variant.awake, frames);
  const colors = variant.recoloring && rows(variant.recoloring.colors, frames);
  const { reshaping } = variant;
  const shapePoses = reshaping && rows(reshaping.poses, frames, lerpPoses);
  const shapeSizes = reshaping && rows(reshaping.sizes, frames);
  return (time) => {
    const frame = frameAt(times, time);
    const past = time - times[frame];
    const share = frame + 1 < frames && past > SLACK ? past / (times[frame + 1] - times[frame]) : 0;
    return {
      time: share ? time : times[frame],
      poses: poses(frame, share),
      deformables: deformables.map((sample) => sample(frame, share)),
      marks: variant.marks.map((marks) => sampleMarks(marks, frame, share)),
      awake: awake?.(frame, 0) ?? null,
      colors: colors?.(frame, 0) ?? null,
      shapePoses: shapePoses?.(frame, share),
      shapeSizes: shapeSizes?.(frame, share),
    };
  };
}
