/** A lab's JavaScript as function bodies. The worker runs them, and the build checks the same. */

import type { ControlSpec, Value } from "./spec";

/** What all code sees. A control's code also sees `value`. */
export const SCOPE_NAMES = ["model", "data", "mj", "ctx", "sim", "lib"] as const;

/** In a block of its own, the author's `const sim` does not collide with our parameter. */
export const asBlock = (body: string) => `{${body}\n}`;

/** For a value: one expression, or else statements that return it. */
export const valueBodies = (code: string) => [`return (${code.replace(/[\s;]+$/, "")}\n)`, code];

export const assignmentTo = (place: string) => `${place}\n= value;`;

/** What a control does with its value short of `apply`: all of it can safely be done twice. */
export function assignments({ param, set }: ControlSpec): string {
  const lines = param ? [`ctx[${JSON.stringify(param)}] = value;`] : [];
  // JavaScript would take a misspelt name, or an index past the end, without a word.
  const complaint = JSON.stringify(`${set} does not exist`);
  if (set && /^\s*(model|data)\b/.test(set)) {
    lines.push(`if ((${set}\n) === undefined) throw new Error(${complaint});`);
  }
  if (set) lines.push(assignmentTo(set));
  return lines.join("\n");
}

export const defaultValues = (controls: ControlSpec[] = []): Value[] =>
  controls.map(({ value, options, min }) => value ?? options?.[0][1] ?? min ?? 0);

export const STATE_ARRAYS = ["qpos", "qvel", "act", "ctrl"] as const;
const DERIVED = RegExp(`\\b(data(?!\\.(time|${STATE_ARRAYS.join("|")})\\b)|mj|sim|lib)\\b`);

/** Whether code may read more of `data` than the state, which is never a step behind. */
export const readsDerived = (code: string) => DERIVED.test(code);
