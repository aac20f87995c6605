import { test } from "node:test";
import { basisOf } from "../../src/stage/basis";
import { fit, startOfRow } from "../../src/stage/framing";
import { near } from "../near";

test("azimuth and elevation mean what they do in MuJoCo", () => {
  near(basisOf(90, 0).forward, [0, 1, 0]);
  near(basisOf(90, 0).right, [1, 0, 0]);
  near(basisOf(0, -90).forward, [0, 0, -1]);
});

test("a sphere is framed from where it fills 84% of the narrower side", () => {
  const { target, distance } = fit([1, 2, 3, 0.5], basisOf(30, -20), [0.3, 0.2]);
  near(target, [1, 2, 3]);
  near(distance, 0.5 / Math.sin(Math.atan(0.84 * 0.2)));
});

test("a long row of things opens on its start, and a short one is shown whole", () => {
  const row = (count) => Array.from({ length: count }, (_, i) => [0, 3 * i, 0, 1]);
  near(startOfRow(row(100)), row(3).flat());
  near(startOfRow(row(10)), row(10).flat());
  const rod = [0, 0, 0, 1, 0, 300, 0, 1];
  near(startOfRow([rod]), rod);
});
