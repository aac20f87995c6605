import assert from "node:assert/strict";
import { test } from "node:test";
import { isWithin, readings } from "../../src/quiz/typed-numbers";

test("numbers are read as people type them", () => {
  const cases = { "9,81 m/s²": [9.81], "−2e3": [-2000], "1/4": [0.25], "3×10⁻²": [0.03] };
  for (const [typed, values] of Object.entries(cases)) {
    assert.deepEqual(readings(typed, "m/s^2"), values, typed);
  }
});

test("a comma before three digits has two readings, and a mixed fraction none", () => {
  assert.deepEqual(readings("1,250", ""), [1.25, 1250]);
  assert.deepEqual(readings("1 1/2", ""), []);
});

test("the edge of a tolerance is inside it", () => {
  assert.ok(isWithin(0.4, 0.3, 0.1) && !isWithin(0.4001, 0.3, 0.1));
});
