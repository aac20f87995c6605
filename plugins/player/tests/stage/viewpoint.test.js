import assert from "node:assert/strict";
import { test } from "node:test";
import { anglesOf, basisOf } from "../../src/stage/basis";
import { curve } from "../../src/stage/viewpoint";
import { near } from "../near";

test("angles come back from a camera's directions", () => {
  for (const angles of [
    [30, -20, 0],
    [-150, 60, 45],
    [90, 0, -170],
    [40, -90, 0],
  ]) {
    const { forward, right } = basisOf(...angles);
    near(anglesOf(forward, right), angles);
  }
});

test("a path keeps moving through a stop on its way, and never overshoots", () => {
  const at = (time) => curve([0, 1, 2, 4], [0, 90, 180, 0], time);
  near([-1, 0, 1, 2, 4, 9].map(at), [0, 0, 90, 180, 0, 0]);
  near((at(1.0001) - at(0.9999)) / 0.0002, 90, 0.1);
  for (let time = 0; time < 4; time += 0.01) assert.ok(at(time) >= 0 && at(time) <= 180);
});
