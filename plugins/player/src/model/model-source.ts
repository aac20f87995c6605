/** Where an inspector's model comes from: a built page, or the viewer. */

import type { CameraKeys } from "../keys";
import type { Actor, Frame } from "../kit";
import { assetsBeside, loadText, parseReplay, readReplay, sampler } from "../kit";
import { loadModelFiles, type ModelFiles } from "../mujoco";
import type { BodyOutline, Check, ElementRef, Tab, View } from "./facts";
import type { Repair } from "./repairs";

/** The block's keys. docs/models.md explains each. */
export interface ModelSpec {
  keyframe?: number;
  view?: View;
  tab?: Tab;
  camera?: CameraKeys;
  overlays?: string[];
}

/** What the viewer hands to `open`. */
export interface ModelOptions {
  files: ModelFiles | Promise<ModelFiles>;
  /** Whether it is an edit of the model that is open. The view and the pose then stay. */
  isEdit?: boolean;
  /** Findings that were made before MuJoCo saw it. */
  checks?: Check[];
  repairs?: Repair[];
  /** A link to where an element is written. */
  linkTo?(place: ElementRef): HTMLElement | undefined;
}

/** The model as the build stored it, which shows before the engine has arrived. */
export interface Preview {
  actor: Actor;
  frame: Frame;
  bodies: BodyOutline[];
}

export const jsonOf = (host: Element, name: string) =>
  JSON.parse(host.getAttribute(name) ?? "null");

export async function loadPreview(host: Element, signal: AbortSignal): Promise<Preview> {
  const address = new URL(host.getAttribute("src") ?? "", document.baseURI);
  const file = parseReplay(await loadText(address, signal));
  const [stored] = (await readReplay(file, assetsBeside(address))).variants;
  const { geometry, camera, marks, poses, deformables = [] } = stored;
  const { parents = [], masses = [] } = jsonOf(host, "bodies") ?? {};
  // The later frames are for a lab's camera. Here nothing falls.
  const actor: Actor = {
    geometry,
    camera,
    marks: marks?.map((each) => ({ ...each, points: undefined })),
    poses: poses.subarray(0, 7 * geometry.bodies.length),
    deformables: deformables.map((part) => ({
      ...part,
      positions: part.positions.subarray(0, 3 * part.count),
    })),
  };
  const bodies = geometry.bodies.map((name, i) => ({
    name,
    parent: parents[i] ?? -1,
    mass: masses[i] ?? NaN,
  }));
  return { actor, frame: sampler(stored)(0), bodies };
}

export const loadFiles = (host: Element, engine: URL, signal: AbortSignal) =>
  loadModelFiles(engine, jsonOf(host, "model"), signal);
