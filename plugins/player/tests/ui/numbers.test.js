import assert from "node:assert/strict";
import { test } from "node:test";
import { extent, formatFixed, formatLength, formatNumber, withUnit } from "../../src/ui/numbers";

test("a number has a true minus, and a power of ten only where it needs one", () => {
  const texts = [-1.23456, 999999.9, 1.5e-7, 0, NaN, -Infinity].map((x) => formatNumber(x));
  assert.deepEqual(texts, ["−1.235", "1×10⁶", "1.5×10⁻⁷", "0", "–", "−∞"]);
});

test("what rounds to zero has no sign", () => {
  assert.equal(formatFixed(-0.001, 2), "0.00");
});

test("units are typeset, and only degrees and per cent touch their number", () => {
  const texts = ["kg*m^2", "deg", "degC", "%"].map((unit) => withUnit("3", unit));
  assert.deepEqual(texts, ["3\u00a0kg·m²", "3°", "3\u00a0°C", "3%"]);
});

test("a length takes the unit that suits it", () => {
  assert.deepEqual([2, 0.0123, 4e-5].map(formatLength), ["2\u00a0m", "12.3\u00a0mm", "40\u00a0µm"]);
});

test("an extent skips what is not finite", () => {
  assert.deepEqual(extent([NaN, 2, Infinity, -1, -Infinity]), [-1, 2]);
});
