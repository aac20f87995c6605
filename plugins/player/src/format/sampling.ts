/** A variant at any time. What comes out depends on that time alone. */

import type { Frame, Numbers } from "../stage/types";
import type { MarksTrack, Variant } from "./replay";
import { NUMBERS_PER_MARK } from "./variant";

/** Seconds. A time that is a frame's but for rounding, as in a link, counts as that frame's. */
const SLACK = 1e-9;
/** Within about 5° a normalised straight line is off the arc by under a thousandth of a degree. */
const NEARLY_PARALLEL = 0.999;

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

function lerpPoses(table: Float32Array, start: number, share: number, out: Float32Array) {
  const width = out.length;
  for (let i = 0; i < width; i += 7) {
    const a = start + i;
    const b = a + width;
    let dot = 0;
    for (let k = 3; k < 7; k++) dot += table[a + k] * table[b + k];
    if (!Number.isFinite(dot + table[b] + table[b + 1] + table[b + 2])) {
      for (let k = 0; k < 7; k++) out[i + k] = table[a + k];
      continue;
    }
    const cosine = Math.abs(dot);
    let from = 1 - share;
    let to = share;
    if (cosine < NEARLY_PARALLEL) {
      const angle = Math.acos(cosine);
      from = Math.sin(from * angle);
      to = Math.sin(to * angle);
    }
    const scale = 1 / Math.sqrt(from * from + to * to + 2 * from * to * cosine);
    from *= scale;
    to *= dot < 0 ? -scale : scale;
    for (let k = 0; k < 3; k++) out[i + k] = table[a + k] + share * (table[b + k] - table[a + k]);
    for (let k = 3; k < 7; k++) out[i + k] = from * table[a + k] + to * table[b + k];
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
  const blends = share && (marks.steady || kind === "lines") && starts[frame + 2] === 2 * to - from;
  return {
    points: blends
      ? lerp(points, from * width, share, new Float32Array((to - from) * width))
      : points.subarray(from * width, to * width),
    colors: colors?.subarray(from * 4, to * 4) ?? null,
  };
}

/** A function from a time to a frame, whose arrays last until its next call. */
export function sampler(variant: Variant): (time: number) => Frame {
  const { times, frames } = variant;
  const poses = rows(variant.poses, frames, lerpPoses);
  const deformables = variant.deformables.map((part) => rows(part.positions, frames));
  const awake = variant.awake && rows(variant.awake, frames);
  const colors = variant.recoloring && rows(variant.recoloring.colors, frames);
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
    };
  };
}
