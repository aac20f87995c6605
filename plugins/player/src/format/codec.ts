/** Undoes `replay.format.codec`: a track becomes its rows × columns. */

import { eachColumn } from "./integers";
import { ensure } from "./limits";
import type { FloatTrack, GridTrack, PoseTrack } from "./schema";

export type Track = GridTrack | FloatTrack | PoseTrack;
export type Table = Float32Array | Float64Array;

const double = new DataView(new ArrayBuffer(8));

/** `scale` moves the integer's bits to where they lie in the upper half of a double. */
function toFloat(integer: number, scale: number): number {
  const upper = (integer < 0 ? -1 - integer : integer) * scale;
  double.setUint32(0, upper);
  double.setUint32(4, (upper % 1) * 2 ** 32);
  return integer < 0 ? -double.getFloat64(0) : double.getFloat64(0);
}

/** Replaces each row's turn, in modified Rodrigues parameters, with the rotation so far. */
function accumulateTurns(poses: Table, columns: number, step: number): void {
  // Kept as doubles, so that rounding does not build up over a long run.
  const last = new Float64Array(columns).map((_, i) => +(i % 7 === 6));
  for (let row = 0; row < poses.length; row += columns) {
    for (let i = 3; i < columns; i += 7) {
      const at = row + i;
      const a = poses[at] * step;
      const b = poses[at + 1] * step;
      const c = poses[at + 2] * step;
      const scale = 2 / (1 + a * a + b * b + c * c);
      const d = 1 - 1 / scale;
      const x = last[i];
      const y = last[i + 1];
      const z = last[i + 2];
      const w = last[i + 3];
      poses[at] = last[i] = (d * x + a * w + b * z - c * y) * scale;
      poses[at + 1] = last[i + 1] = (d * y + b * w + c * x - a * z) * scale;
      poses[at + 2] = last[i + 2] = (d * z + c * w + a * y - b * x) * scale;
      poses[at + 3] = last[i + 3] = (d * w - a * x - b * y - c * z) * scale;
    }
  }
}

async function unpackPoses(track: PoseTrack, out: Table): Promise<void> {
  const { rows, columns, step, turn } = track;
  const bodies = columns / 7;
  ensure(columns % 7 === 0, "a track of poses does not have seven columns a body");
  ensure(step > 0 && turn > 0, "a track has no step");
  await eachColumn(track.data, rows, 6 * bodies, (values, column) => {
    const channel = Math.floor(column / bodies);
    const scale = channel < 3 ? step : 1;
    let at = (column % bodies) * 7 + channel;
    for (let row = 0; row < rows; row++, at += columns) out[at] = values[row] * scale;
  });
  accumulateTurns(out, columns, turn);
}

/** Fills `out`, which has room for rows × columns. */
export function unpack(track: Track, out: Table): Promise<void> {
  if (track.codec === "pose") return unpackPoses(track, out);
  const { rows, columns } = track;
  const isGrid = track.codec === "grid";
  ensure(isGrid || track.codec === "float", "a track has an unknown codec");
  const scale = isGrid ? (track.step ?? 1) : 2 ** (20 - (track.bits ?? 23));
  ensure(scale > 0, "a track has no step");
  return eachColumn(track.data, rows, columns, (values, column) => {
    for (let row = 0, at = column; row < rows; row++, at += columns) {
      out[at] = isGrid ? values[row] * scale : toFloat(values[row], scale);
    }
  });
}
