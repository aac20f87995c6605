/** What has just run: its last frames, and the samples of its plots. */

import type { Snapshot } from "./protocol";

/** Half a minute at 60 frames a second, or less of a large scene. */
const MAX_FRAMES = 1800;
const MAX_BYTES = 48e6;
const MAX_SAMPLES = 40_000;

const bytesOf = ({ poses, deformables, contacts, forces }: Snapshot) =>
  [poses, contacts, forces, ...deformables].reduce((sum, part) => sum + part.byteLength, 0);

/** A vertex of a height field has three numbers, and two triangles. */
const terrainBytes = ({ changes }: Snapshot) =>
  [...(changes?.shapes.values() ?? [])].reduce(
    (sum, { mesh }) => sum + 12 * (mesh?.vertices.length ?? 0),
    0,
  );

/** How many of `count` times, which rise, are at or before `time`. */
function countUpTo(count: number, timeOf: (index: number) => number, time: number): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeOf(middle) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class History {
  readonly frames: Snapshot[] = [];
  /** For each plot, the times and then each trace. */
  readonly #columns: number[][][];
  readonly #windows: number[];
  readonly #sizes = new WeakMap<Snapshot, number>();
  #bytes = 0;

  constructor(plots: { traces: number; window: number }[]) {
    this.#columns = plots.map(({ traces }) => Array.from({ length: traces + 1 }, () => []));
    this.#windows = plots.map(({ window }) => window);
  }

  get start(): number {
    return this.frames[0]?.time ?? 0;
  }

  get end(): number {
    return this.frames.at(-1)?.time ?? 0;
  }

  clear(): void {
    this.frames.length = this.#bytes = 0;
    for (const column of this.#columns.flat()) column.length = 0;
  }

  add(snapshot: Snapshot, samples: number[][]): void {
    const { frames } = this;
    const drop = (frame?: Snapshot) => {
      this.#bytes -= (frame && this.#sizes.get(frame)) ?? 0;
    };
    // Before it shares the changes of the frame before, which cost it nothing.
    const size = bytesOf(snapshot) + terrainBytes(snapshot);
    this.#sizes.set(snapshot, size);
    snapshot.changes ??= frames.at(-1)?.changes;
    if (snapshot.time < this.end) this.clear();
    // A control that changes while time stands still amends the last frame.
    if (snapshot.time === this.end) drop(frames.pop());
    frames.push(snapshot);
    this.#bytes += size;
    while (frames.length > MAX_FRAMES || (this.#bytes > MAX_BYTES && frames.length > 1)) {
      drop(frames.shift());
    }
    this.#columns.forEach((columns, plot) => {
      for (const [i, value] of samples[plot].entries()) columns[i % columns.length].push(value);
      const [times] = columns;
      const tooOld = countUpTo(times.length, (i) => times[i], this.start - this.#windows[plot]) - 1;
      const spare = Math.max(tooOld, times.length - MAX_SAMPLES);
      if (spare > times.length / 4) for (const column of columns) column.splice(0, spare);
    });
  }

  /** The last frame at or before `time`, or else the first. */
  indexAt(time: number): number {
    const { frames } = this;
    return Math.max(countUpTo(frames.length, (i) => frames[i].time, time + 1e-12) - 1, 0);
  }

  /** A plot's times and traces from `from` to `to`. */
  samples(plot: number, from: number, to: number): number[][] {
    const columns = this.#columns[plot];
    const [times] = columns;
    const [first, last] = [from, to].map((end) => countUpTo(times.length, (i) => times[i], end));
    return columns.map((column) => column.slice(Math.max(first - 1, 0), last + 1));
  }
}
