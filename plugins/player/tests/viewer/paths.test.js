import assert from "node:assert/strict";
import { test } from "node:test";
import { join, namer, stemOf, suffixOf } from "../../src/viewer/paths";

test("paths join across both kinds of slash, and keep a leading way up", () => {
  assert.equal(join("a/b", "..\\..\\../c/./d.stl"), "../c/d.stl");
});

test("a suffix is the last one, in lower case", () => {
  assert.deepEqual([stemOf("a/link.v2.STL"), suffixOf("a/link.v2.STL")], ["link.v2", ".stl"]);
});

test("names that differ only in case are numbered", () => {
  assert.deepEqual(["arm", "Arm", "arm"].map(namer()), ["arm", "Arm_2", "arm_3"]);
});
