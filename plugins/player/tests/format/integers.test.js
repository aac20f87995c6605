import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { eachColumn } from "../../src/format/integers";
import { frameAt } from "../../src/format/sampling";

async function columns(bytes, rows, width) {
  const found = [];
  const data = deflateSync(Uint8Array.from(bytes)).toString("base64");
  await eachColumn(data, rows, width, (values) => found.push([...values]));
  return found;
}

test("each column is summed as many times as its order says", async () => {
  // Orders 0 and 2; then the zigzags of 0, -1, 64, 1, and of 0, 1, 2, 2.
  const expected = [
    [0, -1, 64, 1],
    [0, 1, 4, 9],
  ];
  assert.deepEqual(await columns([0, 2, 0, 1, 128, 1, 2, 0, 2, 4, 4], 4, 2), expected);
});

test("bytes that are left over are damage", async () => {
  await assert.rejects(columns([0, 2, 2], 1, 1), /not the size that it states/);
});

test("a time belongs to the last frame at or before it, but for rounding", () => {
  const frames = [-1, 0.29, 0.3 - 1e-12, 9].map((time) => frameAt([0, 0.1, 0.3, 0.4], time));
  assert.deepEqual(frames, [0, 1, 2, 3]);
});
