import assert from "node:assert/strict";
import { test } from "node:test";
import { stateOf } from "../../src/lab/worker/scope";

test("a trace's state follows the run as memory grows, and cannot change it", () => {
  const memory = new WebAssembly.Memory({ initial: 1 });
  const none = new Float64Array();
  const data = {
    time: 0,
    qvel: none,
    act: none,
    ctrl: none,
    get qpos() {
      return new Float64Array(memory.buffer, 0, 2);
    },
  };
  const state = stateOf(data);
  data.qpos.set([1, 2]);
  assert.deepEqual([...state.qpos.reverse(), ...data.qpos], [2, 1, 1, 2]);
  memory.grow(1);
  data.qpos[0] = data.time = 3;
  assert.deepEqual([state.time, ...state.qpos, ...state.act], [3, 3, 2]);
});
