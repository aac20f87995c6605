/** Puts a model in a pose, with no dynamics, and says what then touches. */

import type { Vec3 } from "../../kit";
import { indices, vec3 } from "../../mujoco/scene/tables";
import type { MjData } from "../../mujoco/worker";
import { type ActuatorFacts, type Coordinate, type JointFacts, type Range, SERVO } from "../facts";
import type { Pose, PoseRequest } from "../protocol";
import { couplingsOf } from "./drives";
import type { Compiled } from "./spec-elements";

const MAX_CONTACTS = 2000;
const AXES = ["x", "y", "z"];

export interface Contact {
  /** Their ids; -1 for a flex. */
  geoms: [number, number];
  depth: number;
  point: Vec3;
}

/** Where a coordinate's value is in `qpos`; for a turn, where its quaternion is, and about which axis. */
interface Slot extends Coordinate {
  at: number;
  axis?: number;
}

/** The rotation vector of the w x y z quaternion at `at`. */
function turnAt(qpos: Float64Array, at: number): number[] {
  const [w, ...vector] = qpos.subarray(at, at + 4);
  const sine = Math.hypot(...vector);
  const angle = 2 * Math.atan2(sine, Math.abs(w)) * (w < 0 ? -1 : 1);
  return vector.map((part) => (sine ? (part / sine) * angle : 0));
}

function quaternionOf(turn: number[]): number[] {
  const angle = Math.hypot(...turn);
  return [
    Math.cos(angle / 2),
    ...turn.map((part) => angle && (part / angle) * Math.sin(angle / 2)),
  ];
}

function slotsOf({ model }: Compiled, { name, kind, range }: JointFacts, joint: number): Slot[] {
  const first = model.jnt_qposadr[joint];
  const around = (at: number, reach: number): Range => [
    model.qpos0[at] - reach,
    model.qpos0[at] + reach,
  ];
  const shift = (label: string, at: number): Slot => ({
    ...{ joint, label, at, turns: false },
    range: range ?? around(at, model.stat.extent),
  });
  const rotations = (at: number, most = Math.PI) =>
    AXES.map((about, axis): Slot => {
      return {
        joint,
        label: `${name}: about ${about}`,
        turns: true,
        range: [-most, most],
        at,
        axis,
      };
    });
  if (kind === "slide") return [shift(name, first)];
  if (kind === "ball") return rotations(first, range?.[1]);
  if (kind === "free") {
    return [
      ...AXES.map((axis, k) => shift(`${name}: ${axis}`, first + k)),
      ...rotations(first + 3),
    ];
  }
  return [{ joint, label: name, turns: true, range: range ?? around(first, Math.PI), at: first }];
}

export class Poser {
  readonly data: MjData;
  readonly coordinates: Slot[];
  /** One for each coordinate. A turn past half a circle is kept as the reader set it. */
  values: number[] = [];
  readonly #compiled: Compiled;
  readonly #couplings: Map<number, number>;
  readonly #actuators: ActuatorFacts[];

  constructor(compiled: Compiled, joints: JointFacts[], actuators: ActuatorFacts[]) {
    this.#compiled = compiled;
    this.#couplings = couplingsOf(compiled);
    this.#actuators = actuators;
    this.coordinates = joints.flatMap((joint, id) => slotsOf(compiled, joint, id));
    this.data = new compiled.mj.MjData(compiled.model);
  }

  take({ key, moves }: PoseRequest): void {
    const { mj, model } = this.#compiled;
    const { data, coordinates } = this;
    if (key === null) mj.mj_resetData(model, data);
    else mj.mj_resetDataKeyframe(model, data, key);
    const { qpos } = data;
    const values = coordinates.map(({ at, axis }) =>
      axis === undefined ? qpos[at] : turnAt(qpos, at)[axis],
    );
    for (const [coordinate, value] of moves) {
      const { at, axis } = coordinates[coordinate];
      values[coordinate] = value;
      if (axis === undefined) qpos[at] = value;
      else qpos.set(quaternionOf(values.slice(coordinate - axis, coordinate - axis + 3)), at);
    }
    if (moves.length) for (const joint of this.#couplings.keys()) this.#follow(joint);
    this.values = coordinates.map(({ at, axis }, coordinate) =>
      axis === undefined ? qpos[at] : values[coordinate],
    );
    mj.mj_fwdPosition(model, data);
    if (moves.length) this.#holdServos();
  }

  contacts(): Contact[] {
    const list = this.data.contact;
    const found = indices(Math.min(this.data.ncon, MAX_CONTACTS)).flatMap((index): Contact[] => {
      const contact = list.get(index);
      if (!contact) return [];
      const { geom, dist, pos } = contact;
      const copy: Contact = { geoms: [geom[0], geom[1]], depth: -dist, point: vec3(pos) };
      contact.delete();
      return dist > 0 ? [] : [copy];
    });
    list.delete();
    return found;
  }

  /** By the rule of `floor_height` in replay/models/loading.py. */
  floor(): Pose["floor"] {
    const { mj, model } = this.#compiled;
    const { geom_xpos: positions, geom_xmat: turns } = this.data;
    const grounds = [mj.mjtGeom.mjGEOM_PLANE.value, mj.mjtGeom.mjGEOM_HFIELD.value];
    const falls = model.opt.gravity[2] < 0 && model.jnt_type.includes(mj.mjtJoint.mjJNT_FREE.value);
    if (!falls || grounds.some((type) => model.geom_type.includes(type))) return null;
    const boxes = model.geom_aabb;
    const bottomOf = (id: number) =>
      indices(3).reduce(
        (z, k) => {
          const up = turns[9 * id + 6 + k];
          return z + up * boxes[6 * id + k] - Math.abs(up) * boxes[6 * id + 3 + k];
        },
        positions[3 * id + 2],
      );
    const height = indices(model.ngeom).reduce((low, id) => Math.min(low, bottomOf(id)), 0);
    return { height, index: model.body_geomnum[0] };
  }

  landmarks(): Vec3[] {
    const { xpos, xipos } = this.data;
    return indices(this.#compiled.model.nbody - 1).flatMap((body) => {
      const [origin, center] = [vec3(xpos, body + 1), vec3(xipos, body + 1)];
      return [center, vec3(center.map((value, k) => 2 * value - origin[k]))];
    });
  }

  /** The equality is a quartic in how far the leader is from where the model has it. */
  #follow(joint: number): void {
    const { model } = this.#compiled;
    const coupling = this.#couplings.get(joint);
    if (coupling === undefined) return;
    this.#follow(model.eq_obj2id[coupling]);
    const [{ qpos }, { qpos0, eq_data, neq }] = [this.data, model];
    const [own, leader] = [joint, model.eq_obj2id[coupling]].map((id) => model.jnt_qposadr[id]);
    const terms: Float64Array = eq_data.subarray((coupling * eq_data.length) / neq).slice(0, 5);
    const moved = qpos[leader] - qpos0[leader];
    qpos[own] = terms.reduce((total, term, power) => total + term * moved ** power, qpos0[own]);
  }

  #holdServos(): void {
    const { ctrl, actuator_length: lengths } = this.data;
    const outputs = this.#compiled.model.actuator_outadr;
    this.#actuators.forEach(({ kind, controls }, id) => {
      if (kind === SERVO) ctrl[controls[0].index] = lengths[outputs[id]];
    });
  }
}
