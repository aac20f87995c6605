/** A compiled model as the stage draws it, by the rules of replay/engines/mujoco/shapes.py. */

import type { Camera, Color, Deformable, Geometry, Joint, Shape, ShapeKind, Vec3 } from "../../kit";
import type { MjModel, Mujoco } from "../worker";
import { colorOf, DEFAULT_COLOR, Materials } from "./materials";
import { Meshes } from "./meshes";
import { collidersOf, indices, nameOf, ownName, poseOf, vec3 } from "./tables";

/** MuJoCo's viewer starts with the groups below this one on. */
export const SHOWN_GROUPS = 3;
/** In the order of `mjtGeom`, where the second is a height field and the last a signed distance. */
const KINDS: ShapeKind[] = ["plane", "mesh", "sphere", "capsule", "ellipsoid", "cylinder", "box"];
export const [HEIGHT_FIELD, MESH] = [1, 7];
/** In the order of `mjtJoint`, after the free joint. */
const JOINT_KINDS = ["ball", "slide", "hinge"] as const;
const DEFAULT_VIEW = [90, -45];

/** The geoms that MuJoCo's viewer hides, and those that collide under a body's visuals. */
function hiddenGeoms(model: MjModel, collides: boolean[]): boolean[] {
  const { geom_bodyid: bodies, geom_group: groups, geom_type: types } = model;
  const dressed = new Map<number, Set<number>>();
  collides.forEach((isSolid, id) => {
    // A primitive that touches nothing is more often a marker than the body's look.
    const isLook = types[id] === MESH && bodies[id];
    if (isSolid || !isLook || groups[id] >= SHOWN_GROUPS) return;
    dressed.set(bodies[id], (dressed.get(bodies[id]) ?? new Set<number>()).add(groups[id]));
  });
  const isCovered = (id: number) =>
    [...(dressed.get(bodies[id]) ?? [])].some((g) => g !== groups[id]);
  return collides.map((isSolid, id) => groups[id] >= SHOWN_GROUPS || (isSolid && isCovered(id)));
}

/** The part of a shape that can change while its model runs. */
export interface Placement {
  size: Vec3;
  pose: number[];
  color: Color | null;
}

export function placementOf(model: MjModel, family: "geom" | "site", id: number): Placement {
  const kind = KINDS[model[`${family}_type`][id]] ?? "mesh";
  const [x, y, z] = vec3(model[`${family}_size`], id);
  return {
    // A mesh's size is a scale, and a plane's third is the spacing of its grid.
    size: kind === "mesh" ? [1, 1, 1] : [x, y, kind === "plane" ? 0 : z],
    pose: poseOf(model[`${family}_pos`], model[`${family}_quat`], id),
    color: colorOf(model, model[`${family}_rgba`], id, model[`${family}_matid`][id]),
  };
}

/** The joints that are not free, and each body's centre of mass. */
export function skeletonOf(model: MjModel): { joints: Joint[]; centers: Vec3[] } {
  const joints = indices(model.njnt)
    .filter((id) => model.jnt_type[id])
    .map((id) => ({
      name: nameOf(model, "joint", id),
      body: model.jnt_bodyid[id] - 1,
      kind: JOINT_KINDS[model.jnt_type[id] - 1],
      anchor: vec3(model.jnt_pos, id),
      axis: vec3(model.jnt_axis, id),
    }));
  return { joints, centers: indices(model.nbody - 1).map((i) => vec3(model.body_ipos, i + 1)) };
}

export class SceneBuilder {
  readonly #model: MjModel;
  readonly #materials: Materials;
  readonly #meshes: Meshes;

  constructor(mj: Mujoco, model: MjModel) {
    this.#model = model;
    this.#materials = new Materials(mj, model);
    this.#meshes = new Meshes(model);
  }

  /** The geoms and then the sites; and apart from those, what collides. */
  solids(): { geometry: Geometry; colliders: Shape[] } {
    const model = this.#model;
    const collides = collidersOf(model);
    const geoms = hiddenGeoms(model, collides).map((isHidden, id) => ({
      ...this.#shape("geom", id),
      layer: isHidden ? "collision" : "",
    }));
    const sites = indices(model.nsite)
      .filter((id) => model.site_group[id] < SHOWN_GROUPS)
      .map((id) => this.#shape("site", id))
      .map((shape) => ({ ...shape, color: shape.color ?? DEFAULT_COLOR, layer: "sites" }));
    const colliders = geoms.flatMap((shape, id) => {
      if (!collides[id]) return [];
      const isMesh = model.geom_type[id] === MESH;
      return [isMesh ? { ...shape, mesh: this.#meshes.hull(model.geom_dataid[id]) } : shape];
    });
    const geometry: Geometry = {
      bodies: indices(model.nbody - 1).map((i) => nameOf(model, "body", i + 1)),
      shapes: [...geoms, ...sites],
      ...skeletonOf(model),
      hidden: ["collision"],
    };
    return { geometry, colliders };
  }

  /** Flexes and skins, each with the numbers of its vertices among those of all. */
  deformables(): { look: Omit<Deformable, "positions">; points: Uint32Array }[] {
    const model = this.#model;
    const part = (family: "flex" | "skin", id: number, material: number, before: number) => {
      const [first, count] = [model[`${family}_vertadr`][id], model[`${family}_vertnum`][id]];
      const color = colorOf(model, model[`${family}_rgba`], id, material);
      const layer = model[`${family}_group`][id] < SHOWN_GROUPS ? "" : "collision";
      const points = new Uint32Array(count).map((_, i) => before + first + i);
      return { look: { name: nameOf(model, family, id), count, color, layer }, points };
    };
    const flexes = indices(model.nflex).map((id) => {
      const { look, points } = part("flex", id, model.flex_matid[model.flex_elemadr[id]], 0);
      const dim = model.flex_dim[id];
      const cells: Int32Array =
        dim === 3
          ? model.flex_shell
              .subarray(model.flex_shelldataadr[id])
              .slice(0, 3 * model.flex_shellnum[id])
          : model.flex_elem
              .subarray(model.flex_elemdataadr[id])
              .slice(0, (dim + 1) * model.flex_elemnum[id]);
      const surface = dim === 1 ? { edges: cells } : { triangles: cells };
      return { look: { ...look, ...surface, radius: model.flex_radius[id] }, points };
    });
    const skins = indices(model.nskin).map((id) => {
      const { look, points } = part("skin", id, model.skin_matid[id], model.nflexvert);
      const faces: Int32Array = model.skin_face.subarray(3 * model.skin_faceadr[id]);
      return { look: { ...look, triangles: faces.slice(0, 3 * model.skin_facenum[id]) }, points };
    });
    return [...flexes, ...skins];
  }

  /** The direction that the model's `<visual>` chooses, if it does. */
  camera(): Camera | null {
    const { azimuth, elevation } = this.#model.vis.global;
    return `${[azimuth, elevation]}` === `${DEFAULT_VIEW}` ? null : { azimuth, elevation };
  }

  #shape(family: "geom" | "site", id: number): Shape {
    const model = this.#model;
    const [type, material] = [model[`${family}_type`][id], model[`${family}_matid`][id]];
    const [kind, size] = [KINDS[type] ?? "mesh", vec3(model[`${family}_size`], id)];
    const shape: Shape = {
      kind,
      body: model[`${family}_bodyid`][id] - 1,
      name: ownName(model, family, id),
      ...placementOf(model, family, id),
    };
    if (kind === "mesh") {
      const source = model[`${family}_dataid`][id];
      shape.mesh =
        type === HEIGHT_FIELD
          ? this.#meshes.heightField(source)
          : this.#meshes.surface(source, this.#materials.takesUvs(material));
    }
    return { ...shape, material: this.#materials.on(material, shape, size) };
  }
}
