import assert from "node:assert/strict";
import { test } from "node:test";
import { mistakesIn } from "../../src/lab/build/mistakes";
import { readsDerived } from "../../src/lab/code";
import { trialsOf } from "../../src/lab/trials";
import { singularValues } from "../../src/lab/worker/singular-values";

const KNOWN = { globals: ["Math"], members: { data: ["time", "qpos"] } };
const undefinedIn = (spec) => mistakesIn(spec, KNOWN).map(({ name, line }) => `${name}:${line}`);

test("a name is defined by any kind of declaration, and only within its scope", () => {
  const setup = `const [a, { b }] = [1, { c: 2 }]; // dta
    const f = (x, ...rest) => x + rest[0] + a + b + "dta" + Math.PI;
    try { f(1) } catch (error) { ctx.error = error }
    { let inner = 1 } ctx.x = inner`;
  assert.deepEqual(undefinedIn({ setup }), ["inner:3"]);
});

test("one piece of code sees another's globals, but not its variables", () => {
  const spec = { setup: "gain = 2; var own = 1", controller: "ctx.u = gain * own + typeof maybe" };
  assert.deepEqual(undefinedIn(spec), ["own:0"]);
});

test("only a control has a value, and only MuJoCo's own data has fixed fields", () => {
  const controls = [{ label: "a", apply: "ctx.a = value; [1].map((data) => data.any)" }];
  const readouts = [{ label: "b", expr: "value + data.tiem + ctx.any" }];
  assert.deepEqual(undefinedIn({ controls, readouts }), ["value:0", "data.tiem:0"]);
  assert.deepEqual(undefinedIn({ setup: "const sim = 1, lib = {}; lib.mine = sim" }), []);
});

test("trials take each control to its ends, each setting once", () => {
  const controls = [
    { label: "a", min: 0, max: 2 },
    { label: "b", min: 1, max: 3, value: 2 },
    {
      label: "c",
      options: [
        ["x", 7],
        ["y", 8],
      ],
    },
    { label: "d", run: ";" },
  ];
  const trials = trialsOf({ controls }).map(
    ({ values, press }) => `${values.slice(0, 3)} ${press ?? ""}`,
  );
  assert.deepEqual(trials, ["0,2,7 ", "2,2,7 ", "0,1,7 ", "0,3,7 ", "0,2,8 ", "0,2,7 3", "2,3,7 "]);
});

test("singular values keep a small one, and are zero past the rank", () => {
  const [large, small, none] = singularValues([
    [0.6, 0.8e-9],
    [0.8, -0.6e-9],
    [0, 0],
  ]);
  assert.ok(Math.abs(large - 1) < 1e-15 && Math.abs(small / 1e-9 - 1) < 1e-6 && none === 0);
});

test("only code that keeps to the state is spared mj_forward", () => {
  for (const code of ["data.qvel[6] * model.body_mass[2]", "ctx.goal - data.qpos[0] * data.time"])
    assert.equal(readsDerived(code), false, code);
  for (const code of ["data.xpos[2]", "data.act_dot[0]", "ctx.f(data)", "lib.energy().total"])
    assert.equal(readsDerived(code), true, code);
});
