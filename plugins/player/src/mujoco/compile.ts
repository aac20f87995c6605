/** From a model's files to an MjModel. */

import type { MjSpec, MjsElement, mjtObj } from "@mujoco/mujoco";
import type { ModelFiles } from "./files";
import { errorText, type MjModel, type Mujoco } from "./worker";

export function* elements(mj: Mujoco, spec: MjSpec, kind: mjtObj): Generator<MjsElement> {
  for (let at = mj.mjs_firstElement(spec, kind); at; at = mj.mjs_nextElement(spec, at)) yield at;
}

/** An attached model keeps compiler settings of its own, so each body is asked for them. */
function balanceInertias(mj: Mujoco, spec: MjSpec): void {
  for (const body of elements(mj, spec, mj.mjtObj.mjOBJ_BODY)) {
    const compiler = mj.mjs_getCompiler(body);
    if (compiler) compiler.balanceinertia = true;
  }
}

/** Compiles an MJCF, or throws MuJoCo's own words. The caller deletes both results. */
export function compileWithSpec(mj: Mujoco, files: ModelFiles): { model: MjModel; spec: MjSpec } {
  const vfs = new mj.MjVFS();
  let spec: MjSpec | undefined;
  try {
    for (const [name, content] of Object.entries(files.assets)) vfs.addBuffer(name, content);
    spec = mj.parseXMLString(files.xml, vfs);
    if (files.balance) balanceInertias(mj, spec);
    return { model: mj.mj_compile(spec, vfs), spec };
  } catch (error) {
    // A trap is no fault of the model's text, and leaves the engine unfit to go on.
    if (error instanceof WebAssembly.RuntimeError) throw error;
    spec?.delete();
    throw new Error(errorText(error));
  } finally {
    vfs.delete();
  }
}

/** The model alone. */
export function compile(mj: Mujoco, files: ModelFiles): MjModel {
  const { model, spec } = compileWithSpec(mj, files);
  spec.delete();
  return model;
}
