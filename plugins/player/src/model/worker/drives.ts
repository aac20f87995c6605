/** Joints, and the actuators that drive them. */

import { indices, nameOf } from "../../mujoco/scene/tables";
import { type ActuatorFacts, type JointFacts, SERVO } from "../facts";
import { type Compiled, elementsById, placeOf, rangeOf } from "./spec-elements";

/** In the order of `mjtJoint`. */
const JOINT_KINDS = ["free", "ball", "slide", "hinge"] as const;

/** The equalities that couple one joint to another, by the joint that follows. */
export function couplingsOf({ mj, model }: Compiled): Map<number, number> {
  const couplings = indices(model.neq).filter(
    (id) =>
      model.eq_type[id] === mj.mjtEq.mjEQ_JOINT.value &&
      model.eq_active0[id] &&
      model.eq_obj2id[id] >= 0,
  );
  const followers = new Map<number, number>();
  for (const coupling of couplings) {
    // Joints that are tied in a ring must leave one for the reader to move.
    let leader = model.eq_obj2id[coupling];
    while (followers.has(leader)) leader = model.eq_obj2id[followers.get(leader) as number];
    const follower = model.eq_obj1id[coupling];
    if (leader !== follower && !followers.has(follower)) followers.set(follower, coupling);
  }
  return followers;
}

export function readJoints(compiled: Compiled): JointFacts[] {
  const { mj, model } = compiled;
  const [written, couplings] = [
    elementsById(compiled, mj.mjtObj.mjOBJ_JOINT),
    couplingsOf(compiled),
  ];
  return indices(model.njnt).map((id) => {
    const [name, element] = [nameOf(model, "joint", id), written.get(id)];
    return {
      name,
      place: placeOf(element && mj.mjs_asJoint(element)?.info, name, "joint"),
      body: model.jnt_bodyid[id] - 1,
      kind: JOINT_KINDS[model.jnt_type[id]],
      range: rangeOf(model.jnt_limited, model.jnt_range, id),
      leader: model.eq_obj2id[couplings.get(id) ?? -1] ?? -1,
    };
  });
}

/** MuJoCo keeps no shortcut's name, so it is told from the gain and the bias. */
function kindOf({ mj, model }: Compiled, id: number): string {
  const { mjtGain, mjtBias, mjtDyn, mjtTrn } = mj;
  const is = (table: Int32Array, { value }: { value: number }) => table[id] === value;
  const row = (table: Float64Array) => table.subarray((id * table.length) / model.nactuator);
  const { actuator_gaintype: gains, actuator_biastype: biases, actuator_dyntype: lags } = model;
  const [[gain, , damping], [, length, speed]] = [
    model.actuator_gainprm,
    model.actuator_biasprm,
  ].map(row);
  if (model.actuator_plugin[id] >= 0) return "plugin";
  if (is(model.actuator_trntype, mjtTrn.mjTRN_BODY)) return "adhesion";
  if (is(gains, mjtGain.mjGAIN_MUSCLE)) return "muscle";
  if (is(gains, mjtGain.mjGAIN_DCMOTOR)) return "DC motor";
  if (is(gains, mjtGain.mjGAIN_PID)) return "PID";
  if (is(gains, mjtGain.mjGAIN_SO3)) return "orientation servo";
  if (is(gains, mjtGain.mjGAIN_AFFINE) && !gain && damping < 0) return "damper";
  if (!is(gains, mjtGain.mjGAIN_FIXED)) return "general";
  if (is(biases, mjtBias.mjBIAS_NONE)) return is(lags, mjtDyn.mjDYN_NONE) ? "motor" : "general";
  if (!is(biases, mjtBias.mjBIAS_AFFINE) || !gain) return "general";
  if (length === -gain) return is(lags, mjtDyn.mjDYN_INTEGRATOR) ? "integrated velocity" : SERVO;
  return !length && speed === -gain ? "velocity servo" : "general";
}

function targetOf({ mj, model }: Compiled, id: number) {
  const { mjtTrn } = mj;
  const [kind, target] = [model.actuator_trntype[id], model.actuator_trnid[2 * id]];
  const called = (family: "joint" | "tendon" | "site" | "body", body: number) => ({
    target: nameOf(model, family, target).replace(new RegExp(`^(?!${family} )`), `${family} `),
    body: body - 1,
    joint: family === "joint" ? target : -1,
  });
  if (kind === mjtTrn.mjTRN_TENDON.value) return called("tendon", 0);
  if (kind === mjtTrn.mjTRN_BODY.value) return called("body", target);
  // An orientation is that of a ball joint, or of one site from another.
  const isBall = kind === mjtTrn.mjTRN_SO3.value && model.actuator_trnid[2 * id + 1] < 0;
  return isBall || kind === mjtTrn.mjTRN_JOINT.value || kind === mjtTrn.mjTRN_JOINTINPARENT.value
    ? called("joint", model.jnt_bodyid[target])
    : called("site", model.site_bodyid[target]);
}

export function readActuators(compiled: Compiled): ActuatorFacts[] {
  const { mj, model } = compiled;
  const written = elementsById(compiled, mj.mjtObj.mjOBJ_ACTUATOR);
  return indices(model.nactuator).map((id) => {
    const [name, element] = [nameOf(model, "actuator", id), written.get(id)];
    const gears: number[] = [
      ...model.actuator_gear.subarray(6 * model.actuator_outadr[id]).slice(0, 6),
    ];
    return {
      name,
      place: placeOf(element && mj.mjs_asActuator(element)?.info, name),
      kind: kindOf(compiled, id),
      ...targetOf(compiled, id),
      gear: gears.slice(1).some(Boolean) ? Math.hypot(...gears) : gears[0],
      force: rangeOf(model.actuator_forcelimited, model.actuator_forcerange, id),
      controls: indices(model.actuator_ctrlnum[id]).map((offset) => {
        const index = model.actuator_ctrladr[id] + offset;
        return {
          index,
          range: rangeOf(model.actuator_ctrllimited, model.actuator_ctrlrange, index),
        };
      }),
    };
  });
}
