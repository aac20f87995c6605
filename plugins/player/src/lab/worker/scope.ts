/** What a lab's code sees: MuJoCo's own objects, and the helpers `sim` and `lib`. */

import type { DoubleBuffer, MjContact } from "@mujoco/mujoco";
import type { MjData, MjModel, Mujoco } from "../../mujoco/worker";
import { STATE_ARRAYS } from "../code";
import { singularValues } from "./singular-values";

export type Scope = ReturnType<typeof createScope>;

const rowsOf = (flat: number[], count: number, width: number) =>
  Array.from({ length: count }, (_, row) => flat.slice(row * width, (row + 1) * width));

/** Only the state, in copies: code that writes to one does not change the run. */
export function stateOf(data: MjData): MjData {
  const state = Object.defineProperty({}, "time", { get: () => data.time });
  for (const name of STATE_ARRAYS) {
    let view: Float64Array = data[name];
    const copy = view.slice();
    const get = () => {
      // Asking for a view is slow. The old one is emptied when the engine's memory grows.
      if (!view.length) view = data[name];
      copy.set(view);
      return copy;
    };
    Object.defineProperty(state, name, { get });
  }
  return state as MjData;
}

/** @param upToDate Gives `data`, or a copy of it, after `mj_forward`. */
export function createScope(
  mj: Mujoco,
  model: MjModel,
  data: MjData,
  ctx: Record<string, unknown>,
  upToDate: () => MjData,
) {
  /** What `fill` writes into a buffer of `size` numbers. */
  function output(size: number, fill: (buffer: DoubleBuffer) => void): number[] {
    const buffer = new mj.DoubleBuffer(size);
    try {
      fill(buffer);
      return [...buffer.GetView()];
    } finally {
      buffer.delete();
    }
  }

  function contacts() {
    const list = data.contact;
    return Array.from({ length: data.ncon }, (_, i) => {
      const { geom, dist, pos, frame, dim, efc_address } = list.get(i) as MjContact;
      const force = output(6, (buffer) => mj.mj_contactForce(model, data, i, buffer));
      const [geom1, geom2]: number[] = geom;
      const active = efc_address >= 0;
      return { geom1, geom2, dist, pos: [...pos], frame: [...frame], force, dim, active };
    });
  }

  function energy() {
    const current = upToDate();
    mj.mj_energyPos(model, current);
    mj.mj_energyVel(model, current);
    const [potential, kinetic]: number[] = current.energy;
    return { potential, kinetic, total: potential + kinetic };
  }

  function jacobian(site: string, cols?: number | null): number[][] {
    const [{ id }, { nv }] = [model.site(site), model];
    const linear = output(3 * nv, (buffer) => mj.mj_jacSite(model, data, buffer, null, id));
    const angular = output(3 * nv, (buffer) => mj.mj_jacSite(model, data, null, buffer, id));
    return rowsOf([...linear, ...angular], 6, nv).map((row) => row.slice(0, cols ?? nv));
  }

  /** A geom with no name goes by its body's. */
  const geomName = (id: number) =>
    id < 0 ? "flex" : model.geom(id).name || model.body(model.geom_bodyid[id]).name || `geom ${id}`;

  const sim = {
    get time() {
      return data.time;
    },
    get timestep() {
      return model.opt.timestep;
    },
    contacts,
    energy,
    forward: () => mj.mj_forward(model, data),
  };
  const lib = {
    sitePos: (name: string): number[] => [...data.site(name).xpos],
    bodyPos: (name: string): number[] => [...data.body(name).xpos],
    bodyId: (name: string) => model.body(name).id,
    jointId: (name: string) => model.jnt(name).id,
    qpos: (joint: string): number => data.jnt(joint).qpos[0],
    energy,
    normalForce(geom?: string | null): number {
      const id = geom ? model.geom(geom).id : undefined;
      return contacts()
        .filter(({ geom1, geom2 }) => id === undefined || id === geom1 || id === geom2)
        .reduce((sum, { force }) => sum + force[0], 0);
    },
    contactPairs: () => contacts().map((c) => `${geomName(c.geom1)} / ${geomName(c.geom2)}`),
    jacobian,
    jacobianSV: (site: string, { cols, rows }: { cols?: number; rows?: string } = {}) =>
      singularValues(jacobian(site, cols).slice(0, rows === "pos" ? 3 : 6)),
    massMatrix(): number[][] {
      const [current, { nv }] = [upToDate(), model];
      const dense = output(nv * nv, (buffer) => mj.mj_fullM(model, current, buffer));
      return rowsOf(dense, nv, nv);
    },
    norm: (vector: Iterable<number>) => Math.hypot(...vector),
    deg: (radians: number) => (radians * 180) / Math.PI,
    rad: (degrees: number) => (degrees * Math.PI) / 180,
  };
  return { mj, model, data, ctx, sim, lib };
}
