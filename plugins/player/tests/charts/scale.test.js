import assert from "node:assert/strict";
import { test } from "node:test";
import { fitScale } from "../../src/charts/scale";

test("every finite value has a place inside its axis, whatever its size", () => {
  const series = [[0, 1], [-1.7e308, 1.7e308], [1e-200, 3e-200], [5, 5], [0]];
  for (const values of series) {
    const { range, place } = fitScale({ label: "" }, [[...values, NaN]], true);
    for (const at of values.map(place)) assert.ok(range[0] < at && at < range[1], `${values}`);
  }
});

test("a logarithmic axis spans whole decades of the positive values", () => {
  assert.deepEqual(fitScale({ label: "", log: true }, [[-5, 0, 0.02, 300]], true).range, [-2, 3]);
});

test("fixed ends get no padding", () => {
  const { range, place } = fitScale({ label: "", min: -2, max: 8 }, [[0, 1]], true);
  assert.deepEqual(range, [place(-2), place(8)]);
});
