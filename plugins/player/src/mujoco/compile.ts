/** From a model's files to an MjModel. */

import type { MjSpec, MjsElement, mjtObj } from "@mujoco/mujoco";
import type { ModelFiles } from "./files";
import { type MjModel, type Mujoco, wordsOf } from "./guest";

const URDF = /^(?:\s|<\?.*?\?>|<!--.*?-->)*<robot[\s>]/s;

function* elements(mj: Mujoco, spec: MjSpec, kind: mjtObj): Generator<MjsElement> {
  for (let at = mj.mjs_firstElement(spec, kind); at; at = mj.mjs_nextElement(spec, at)) yield at;
}

/** A URDF's visual may be a sheet or an open shell, which has no volume to weigh. */
function hollowVisuals(mj: Mujoco, spec: MjSpec): void {
  const solid = new Set<string>();
  for (const element of elements(mj, spec, mj.mjtObj.mjOBJ_GEOM)) {
    const geom = mj.mjs_asGeom(element);
    if (geom?.contype || geom?.conaffinity) solid.add(geom.meshname);
  }
  for (const element of elements(mj, spec, mj.mjtObj.mjOBJ_MESH)) {
    const mesh = mj.mjs_asMesh(element);
    if (mesh && !solid.has(mj.mjs_getName(element))) {
      mesh.inertia = mj.mjtMeshInertia.mjMESH_INERTIA_SHELL;
    }
  }
}

/** Compiles an MJCF or a URDF, or throws MuJoCo's own words. The caller deletes the model. */
export function compile(mj: Mujoco, { xml, assets }: ModelFiles): MjModel {
  const vfs = new mj.MjVFS();
  let spec: MjSpec | undefined;
  try {
    for (const [name, content] of Object.entries(assets)) vfs.addBuffer(name, content);
    if (!URDF.test(xml)) return mj.MjModel.from_xml_string(xml, vfs);
    spec = mj.parseXMLString(xml, vfs);
    hollowVisuals(mj, spec);
    return mj.mj_compile(spec, vfs);
  } catch (error) {
    throw new Error(wordsOf(error));
  } finally {
    spec?.delete();
    vfs.delete();
  }
}
