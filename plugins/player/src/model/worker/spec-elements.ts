/** Where a compiled model's parts stand in its file. */

import type { MjSpec, MjsElement, mjtObj } from "@mujoco/mujoco";
import { elements } from "../../mujoco/compile";
import type { MjModel, Mujoco } from "../../mujoco/worker";
import type { ElementRef, Range } from "../facts";

/** A model, and the spec that says how its file put things. */
export interface Compiled {
  mj: Mujoco;
  model: MjModel;
  spec: MjSpec;
}

export const rangeOf = (limited: Uint8Array, ranges: Float64Array, row: number): Range | null =>
  limited[row] ? [ranges[2 * row], ranges[2 * row + 1]] : null;

/** The spec's elements of one kind, by their ids in the model. */
export function elementsById({ mj, spec }: Compiled, kind: mjtObj): Map<number, MjsElement> {
  return new Map([...elements(mj, spec, kind)].map((each) => [mj.mjs_getId(each), each]));
}

export function placeOf(info: string | undefined, name: string, ...tags: string[]): ElementRef {
  return { line: Number(/line (\d+)/.exec(info ?? "")?.[1] ?? 0), tags, name };
}
