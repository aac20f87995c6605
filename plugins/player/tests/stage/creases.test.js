import assert from "node:assert/strict";
import { test } from "node:test";
import { creased } from "../../src/stage/creases";
import { near } from "../near";

/** Two triangles on the y axis, folded by this many degrees. */
function folded(degrees) {
  const angle = (degrees * Math.PI) / 180;
  const vertices = [0, 0, 0, 0, 1, 0, -1, 0, 0, Math.cos(angle), 0, -Math.sin(angle)];
  return creased({ vertices, triangles: [0, 1, 2, 1, 0, 3], crease: 35 });
}

test("a gentle edge shares its vertices, with the mean of both normals", () => {
  const { position, normal } = folded(30);
  assert.equal(position.length / 3, 4);
  near(normal.slice(0, 3), [Math.sin(Math.PI / 12), 0, Math.cos(Math.PI / 12)]);
});

test("a sharp edge is split, and each side keeps its face's normal", () => {
  const { position, normal } = folded(40);
  assert.equal(position.length / 3, 6);
  near(normal.slice(0, 3), [0, 0, 1]);
});
