/** Undoes `replay.format.integers`: base64, deflate, zigzag varints, then each column's prediction. */

import { damaged, ensure, ReplayError } from "./limits";

const ORDERS = 5;
const LONGEST_VARINT = 8;
const CORRUPT = "a track's data is corrupt";
const WRONG_SIZE = "a track is not the size that it states";
/** A browser inflates all of a piece at once, so small pieces stop a bomb soon after its limit. */
const PIECE = 2 ** 15;

export async function inflate(data: string, most: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    const text = atob(data);
    let read = 0;
    const pieces = new ReadableStream<BufferSource>({
      pull(controller) {
        const piece = new Uint8Array(Math.min(PIECE, text.length - read));
        for (let i = 0; i < piece.length; i++) piece[i] = text.charCodeAt(read++);
        if (piece.length) controller.enqueue(piece);
        else controller.close();
      },
    });
    const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      length += next.value.length;
      ensure(length <= most, WRONG_SIZE);
      chunks.push(next.value);
    }
  } catch (error) {
    throw error instanceof ReplayError ? error : damaged(CORRUPT);
  }
  const bytes = new Uint8Array(length);
  length = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, length);
    length += chunk.length;
  }
  return bytes;
}

/** Hands each column of a packed table to `take`, in an array that is used again for the next. */
export async function eachColumn(
  data: string,
  rows: number,
  width: number,
  take: (values: Float64Array, column: number) => void,
): Promise<void> {
  if (!rows || !width) return;
  const bytes = await inflate(data, width + rows * width * LONGEST_VARINT);
  ensure(bytes.length >= width + rows * width, WRONG_SIZE);
  const values = new Float64Array(rows);
  let at = width;
  for (let column = 0; column < width; column++) {
    for (let row = 0; row < rows; row++) {
      // Sums, not shifts: a value has up to 53 bits.
      let byte = bytes[at++];
      const negative = byte & 1;
      let size = (byte & 127) >> 1;
      for (let scale = 64; byte > 127; scale *= 128) {
        ensure(scale < 2 ** 55, CORRUPT);
        byte = bytes[at++];
        size += (byte & 127) * scale;
      }
      values[row] = negative ? -1 - size : size;
    }
    ensure(bytes[column] < ORDERS, CORRUPT);
    for (let order = bytes[column]; order > 0; order--) {
      for (let row = order; row < rows; row++) values[row] += values[row - 1];
    }
    take(values, column);
  }
  ensure(at === bytes.length, WRONG_SIZE);
}
