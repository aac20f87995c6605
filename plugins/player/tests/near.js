import assert from "node:assert/strict";

/** Asserts that two numbers, or two lists of them, agree to within `tolerance`. */
export function near(actual, expected, tolerance = 1e-6) {
  const [a, b] = [actual, expected].map((side) => (typeof side === "number" ? [side] : [...side]));
  const agree = a.length === b.length && a.every((x, i) => Math.abs(x - b[i]) <= tolerance);
  assert.ok(agree, `${a} is not within ${tolerance} of ${b}`);
}
