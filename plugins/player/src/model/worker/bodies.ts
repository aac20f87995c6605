/** Each body's mass and inertia, and where they came from. */

import type { MjsBody, MjsElement, MjsGeom } from "@mujoco/mujoco";
import type { Vec3 } from "../../kit";
import { collidersOf, indices, nameOf, poseOf, vec3 } from "../../mujoco/scene/tables";
import type { Mujoco } from "../../mujoco/worker";
import { type BodyFacts, type MassOrigin, TOKEN_MASS } from "../facts";
import { type Compiled, elementsById, placeOf } from "./spec-elements";

/** A body's mass may lie a little outside what is drawn, as a motor's does. */
const OVERSIZED = 1.5;
/** A rod or a sheet is drawn this thick, as a share of its length. */
const THINNEST = 0.02;
const ROUNDING = 1e-9;

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** In the order of the axes that MuJoCo gives the body. */
function statedMoments(mj: Mujoco, { inertia, fullinertia }: MjsBody): Vec3 {
  const [xx, yy, zz, xy, xz, yz] = fullinertia;
  if (Number.isNaN(xx)) return vec3(inertia);
  // Its tolerances are absolute, and a small robot's moments are below them.
  const scale = xx + yy + zz || 1;
  const matrix = [xx, xy, xz, xy, yy, yz, xz, yz, zz].map((entry) => entry / scale);
  const buffers = [3, 9, 4].map((size) => new mj.DoubleBuffer(size));
  mj.mju_eig3(buffers[0], buffers[1], buffers[2], matrix);
  const moments = vec3(buffers[0].GetView().map((moment: number) => moment * scale));
  for (const buffer of buffers) buffer.delete();
  return moments;
}

/** A solid ellipsoid has A = m (b² + c²) / 5. Impossible moments make one square negative. */
function semiAxes(mass: number, moments: Vec3): Vec3 {
  const axes = moments.map((own) => Math.sqrt((2.5 * Math.abs(sum(moments) - 2 * own)) / mass));
  return vec3(axes.map((axis) => Math.max(axis, THINNEST * Math.max(...axes))));
}

/** The root mean square of the distance from the centre of mass to the mass. */
export const spreadOf = ({ mass, moments }: Pick<BodyFacts, "mass" | "moments">) =>
  Math.sqrt(sum(moments) / (2 * mass));

/** How far from its centre of mass the body's geoms reach, at most. */
export function reachOf({ model }: Compiled, id: number): number {
  const { geom_pos: positions, geom_rbound: radii } = model;
  const [center, first] = [vec3(model.body_ipos, id), model.body_geomadr[id]];
  return indices(model.body_geomnum[id]).reduce((reach, offset) => {
    const apart = vec3(positions, first + offset).map((value, k) => value - center[k]);
    return Math.max(reach, Math.hypot(...apart) + radii[first + offset]);
  }, 0);
}

function originOf(mj: Mujoco, element: MjsElement | undefined, geoms: MjsGeom[]): MassOrigin {
  const body = element && mj.mjs_asBody(element);
  const compiler = element && mj.mjs_getCompiler(element);
  const [least, most] = compiler?.inertiagrouprange ?? [0, Infinity];
  const weighed = geoms.filter(
    ({ group, mass, density }) =>
      group >= least && group <= most && (Number.isNaN(mass) ? density : mass) > 0,
  );
  const always = compiler?.inertiafromgeom === mj.mjtInertiaFromGeom.mjINERTIAFROMGEOM_TRUE;
  if (body?.explicitinertial && !(always && weighed.length)) {
    return body.mass === TOKEN_MASS ? "token" : "stated";
  }
  if (!weighed.length) return body?.mass ? "stated" : "none";
  return weighed.some(({ mass }) => Number.isNaN(mass)) ? "density" : "geoms";
}

export function readBodies(compiled: Compiled): BodyFacts[] {
  const { mj, model } = compiled;
  const [bodies, geoms] = [mj.mjtObj.mjOBJ_BODY, mj.mjtObj.mjOBJ_GEOM].map((kind) =>
    elementsById(compiled, kind),
  );
  const collides = collidersOf(model);
  return indices(model.nbody - 1).map((index): BodyFacts => {
    const id = index + 1;
    const [name, mass, element] = [nameOf(model, "body", id), model.body_mass[id], bodies.get(id)];
    const body = element && mj.mjs_asBody(element);
    const own = indices(model.body_geomnum[id]).map((offset) => model.body_geomadr[id] + offset);
    const shapes = own
      .flatMap((geom) => geoms.get(geom) ?? [])
      .flatMap((each) => mj.mjs_asGeom(each) ?? []);
    const origin = mass ? originOf(mj, element, shapes) : "none";
    const stated = origin === "stated" && body ? statedMoments(mj, body) : null;
    const isUnbalanced = !!stated && 2 * Math.max(...stated) > sum(stated) * (1 + ROUNDING);
    const moments = isUnbalanced ? stated : vec3(model.body_inertia, id);
    const reach = reachOf(compiled, id);
    const isOversized = !!stated && reach > 0 && spreadOf({ mass, moments }) > OVERSIZED * reach;
    const isSolid = origin !== "token" && mass > 0 && sum(moments) > 0;
    const pose = poseOf(model.body_ipos, model.body_iquat, id);
    return {
      name,
      parent: model.body_parentid[id] - 1,
      mass,
      place: placeOf(body?.info, name, "body", "link"),
      origin,
      written: stated && body && Math.abs(body.mass - mass) > ROUNDING * mass ? body.mass : null,
      carried: model.body_subtreemass[id],
      center: vec3(model.body_ipos, id),
      moments,
      ellipsoid: isSolid ? { size: semiAxes(mass, moments), pose } : null,
      fault: isUnbalanced ? "unbalanced" : isOversized ? "oversized" : null,
      geoms: own.length,
      colliders: own.filter((geom) => collides[geom]).length,
      isMocap: model.body_mocapid[id] >= 0,
    };
  });
}
