/** For `replay check --labs`, which loads it after player.js. No page of a site has it. */

import { checkLab } from "../lab/check";
import type { LabSpec } from "../lab/spec";
import { loadModelFiles, type PublishedModel } from "../mujoco";

async function tryLab(folder: string, model: PublishedModel, spec: LabSpec) {
  const engine = new URL(folder, document.baseURI);
  return checkLab(engine, await loadModelFiles(engine, model, new AbortController().signal), spec);
}

Object.assign(globalThis, { tryLab });
