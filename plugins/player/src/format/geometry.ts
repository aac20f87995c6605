/** A stored geometry, checked and joined to its meshes and textures. */

import type { Geometry, Look, Material, Shape } from "../stage/types";
import type { Assets } from "./assets";
import { ensure } from "./limits";
import type { StoredGeometry, StoredMaterial, StoredShape } from "./schema";
import { isCount } from "./unpacker";

const KINDS = /^(plane|sphere|capsule|cylinder|cone|ellipsoid|box|mesh)$/;
const NO_BODY = "a shape or joint is on a body that does not exist";

/** Whether `value` is a list of `length` numbers. */
export function isNumbers(value: unknown, length: number): boolean {
  return Array.isArray(value) && value.length === length && value.every(Number.isFinite);
}

export async function readLook(
  stored: Omit<Look, "material"> & { material?: StoredMaterial | null },
  assets: Assets,
): Promise<Required<Look>> {
  const { name = "", color = null, layer = "", material } = stored;
  ensure(!color || isNumbers(color, 4), "a colour is not four numbers");
  const picture = material?.texture ? await assets.texture(material.texture) : { texture: null };
  return {
    name,
    color,
    layer,
    material: material ? ({ ...material, ...picture } as Material) : null,
  };
}

async function readShape(stored: StoredShape, bodies: number, assets: Assets): Promise<Shape> {
  const { kind, size, body = -1, pose = [0, 0, 0, 0, 0, 0, 1] } = stored;
  ensure(KINDS.test(kind) && isNumbers(size, 3) && isNumbers(pose, 7), "a shape is malformed");
  ensure((kind === "mesh") === !!stored.mesh, "a shape's kind and its mesh disagree");
  ensure(body === -1 || isCount(body, bodies), NO_BODY);
  const [look, mesh] = await Promise.all([
    readLook(stored, assets),
    stored.mesh ? assets.mesh(stored.mesh) : null,
  ]);
  return { kind, size, body, pose, mesh, ...look };
}

export async function readGeometry(stored: StoredGeometry, assets: Assets): Promise<Geometry> {
  const { bodies = [], shapes = [], joints = [], centers = [], hidden = [], cameras = [] } = stored;
  for (const joint of joints) ensure(joint.body < bodies.length, NO_BODY);
  const vectors = [...centers, ...joints.flatMap((joint) => [joint.anchor, joint.axis])];
  ensure(
    vectors.every((vector) => isNumbers(vector, 3)),
    "a joint or a centre of mass is malformed",
  );
  return {
    bodies: bodies.map(String),
    shapes: await Promise.all(shapes.map((shape) => readShape(shape, bodies.length, assets))),
    joints,
    centers,
    hidden: hidden.map(String),
    cameras,
  };
}
