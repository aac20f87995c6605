/** Run by the build, never by a page: finds the mistakes in a lab's code. */

import { type KnownNames, mistakesIn } from "../lab/build/mistakes";
import type { LabSpec } from "../lab/spec";
import { createScope } from "../lab/worker/scope";

/** Filled in by lab-check.build.mjs. */
declare const KNOWN_NAMES: KnownNames;

const { sim, lib } = (createScope as () => ReturnType<typeof createScope>)();
const members = { ...KNOWN_NAMES.members, sim: Object.keys(sim), lib: Object.keys(lib) };

Object.assign(globalThis, {
  checkLab: (spec: LabSpec) => mistakesIn(spec, { globals: KNOWN_NAMES.globals, members }),
});
