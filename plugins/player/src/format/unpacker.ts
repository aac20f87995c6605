import { type Table, type Track, unpack } from "./codec";
import { ensure, MAX_VALUES, tooLarge } from "./limits";

export function isCount(value: unknown, below = Infinity): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < below;
}

/** Counts what one file unpacks to, and refuses a track before inflating it. */
export class Unpacker {
  #values = 0;

  reserve(values: number): void {
    this.#values += values;
    if (this.#values > MAX_VALUES) {
      throw tooLarge(`it unpacks to more than ${MAX_VALUES.toLocaleString("en")} numbers`);
    }
  }

  /** The track as `count` groups of `group` numbers; without `count`, as any number of them. */
  floats(track: Track, group: number, count?: number): Promise<Float32Array> {
    return this.#table(Float32Array, track, group, count);
  }

  doubles(track: Track, group: number, count?: number): Promise<Float64Array> {
    return this.#table(Float64Array, track, group, count);
  }

  async integers(track: Track, group: number, below = 2 ** 31): Promise<Uint32Array> {
    const values = await this.doubles(track, group);
    const inRange = values.every((value) => value >= 0 && value < below);
    ensure(inRange, "an index or a count is out of range");
    return new Uint32Array(values);
  }

  async #table<T extends Table>(
    Kind: new (length: number) => T,
    track: Track,
    group: number,
    count?: number,
  ): Promise<T> {
    const { rows, columns } = track;
    ensure(isCount(rows) && isCount(columns), "a track does not state its size");
    this.reserve(Math.max(rows, 1) * Math.max(columns, 1));
    const length = rows * columns;
    const fits = count === undefined ? length % group === 0 : length === group * count;
    ensure(fits, "a track does not fit its frames or bodies");
    const table = new Kind(length);
    await unpack(track, table);
    return table;
  }
}
