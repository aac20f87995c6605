/** What the importer had to change for MuJoCo to open a model, as findings. */

import KINDS from "../../../replay/models/urdf/repairs.json";
import type { BodyOutline, Check, ElementRef } from "./facts";

export type RepairKind = keyof typeof KINDS;

/** `item` names what was repaired, and `link` is the body where that is. */
export interface Repair {
  kind: RepairKind;
  item: string;
  link?: string;
  place?: ElementRef;
}

const kindsOf = (repairs: Repair[]) => [...new Set(repairs.map(({ kind }) => kind))];

export function repairChecks(repairs: Repair[], bodies: BodyOutline[]): Check[] {
  return kindsOf(repairs).map((kind) => {
    const own = repairs.filter((repair) => repair.kind === kind);
    const distinct = own.filter(
      ({ item }, i) => own.findIndex((other) => other.item === item) === i,
    );
    return {
      level: KINDS[kind].dynamics || kind === "repeated joint names" ? "warning" : "note",
      title: `Repaired: ${kind}`,
      passed: "",
      advice: KINDS[kind].text,
      view: kind.endsWith("inertia") ? "inertia" : undefined,
      cases: distinct.map(({ item, link, place }) => ({
        text: item,
        body: bodies.findIndex(({ name }) => name === link),
        place,
      })),
    };
  });
}

/** The kinds that make it move otherwise than its file says. */
export const changesToDynamics = (repairs: Repair[]) =>
  kindsOf(repairs).filter((kind) => KINDS[kind].dynamics);
