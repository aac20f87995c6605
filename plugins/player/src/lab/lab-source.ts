/** Where a lab's model and opening scene come from: a built page, or a script. */

import { type Actor, assetsBeside, loadText, parseReplay, readReplay, sampler } from "../kit";
import { loadModelFiles, type ModelFiles, type PublishedModel } from "../mujoco";
import type { Opening } from "./lab-scene";
import type { LabSpec } from "./spec";

/** What a script hands to `open`. */
export interface LabOptions {
  /** The URL of the engine's folder. */
  engine: string | URL;
  model: ModelFiles | (() => Promise<ModelFiles>);
  /** The model as it starts: MuJoCo's bodies but the world, then its geoms and sites, in order. */
  scene: Actor;
  /** For each body, which tree it is in. What has no colour gets that of its tree. */
  trees?: number[];
  spec?: LabSpec;
}

export interface LabSource {
  engine: URL;
  spec: LabSpec;
  opening(signal: AbortSignal): Promise<Opening>;
  files(signal: AbortSignal): Promise<ModelFiles>;
}

export function givenSource({ engine, model, scene, trees, spec = {} }: LabOptions): LabSource {
  return {
    engine: new URL(engine, document.baseURI),
    spec,
    opening: async () => ({ actor: scene, trees }),
    files: async () => (typeof model === "function" ? model() : model),
  };
}

/** From the attributes that the build writes; null if there are none. */
export function pageSource(host: Element): LabSource | null {
  const src = host.getAttribute("src");
  if (!src) return null;
  const json = (name: string) => JSON.parse(host.getAttribute(name) ?? "null");
  const engine = new URL(host.getAttribute("engine") ?? "", document.baseURI);
  const address = new URL(src, document.baseURI);
  return {
    engine,
    spec: json("spec") ?? {},
    async opening(signal) {
      const file = parseReplay(await loadText(address, signal));
      const [actor] = (await readReplay(file, assetsBeside(address))).variants;
      return {
        actor,
        frame: sampler(actor)(0),
        trees: json("trees") ?? [],
        started: host.getAttribute("opening") === "started",
      };
    },
    files: (signal) => loadModelFiles(engine, json("model") as PublishedModel, signal),
  };
}
