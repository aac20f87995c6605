/** The card under the tree: the chosen body's numbers, or the whole model's. */

import { formatNumber, make, withUnit } from "../kit";
import type { BodyOutline, Facts } from "./facts";
import { counted, FAULTS, kilograms, ORIGINS } from "./labels";
import type { ModelOptions } from "./model-source";

type Entry = [term: string, ...content: (string | Node)[]];

/** Rounding leaves 10⁻¹⁸ where the file has 0. */
const triple = (values: readonly number[], unit: string, least: number) =>
  withUnit(
    values.map((value) => formatNumber(Math.abs(value) < least ? 0 : value, 3)).join(", "),
    unit,
  );

const aside = (text: string) => make("span", "aside", text);

function list(entries: (Entry | false)[]): HTMLElement {
  const rows = entries.flatMap((entry) =>
    entry ? [make("dt", "", entry[0]), make("dd", "", ...entry.slice(1))] : [],
  );
  return make("dl", "", ...rows);
}

export function modelCard(label: string, bodies: BodyOutline[], facts?: Facts): Node[] {
  const mass = bodies.reduce((total, body) => total + body.mass, 0);
  const freedoms = counted(facts?.freedoms ?? 0, "degree of freedom", "degrees of freedom");
  return [
    make("p", "lead", make("b", "", label)),
    list([
      ["Mass", kilograms(mass), aside(` in ${counted(bodies.length, "body", "bodies")}`)],
      !!facts && ["Joints", `${facts.joints.length}`, aside(`, with ${freedoms}`)],
    ]),
  ];
}

export function bodyCard(facts: Facts, index: number, linkTo: ModelOptions["linkTo"]): Node[] {
  const body = facts.bodies[index];
  const { mass, written, carried, fault, geoms, colliders } = body;
  const kinds = facts.joints.filter((joint) => joint.body === index).map(({ kind }) => kind);
  const motion = kinds.join(", ") || (body.isMocap ? "mocap" : "fixed");
  const origin =
    written === null ? ORIGINS[body.origin][1] : `changed by <compiler> from ${kilograms(written)}`;
  return [
    make("p", "lead", make("b", "", body.name), aside(motion), linkTo?.(body.place) ?? ""),
    list([
      ["Mass", kilograms(mass), aside(`, ${origin}`)],
      carried > mass * (1 + 1e-9) && ["Subtree", kilograms(carried)],
      mass > 0 && ["Centre", triple(body.center, "m", 1e-9)],
      mass > 0 && [
        "Inertia",
        triple(body.moments, "kg·m²", 1e-18),
        fault ? make("span", "fault", FAULTS[fault]) : "",
      ],
      ["Geoms", `${geoms}`, geoms ? aside(`, of which ${colliders || "none"} can collide`) : ""],
    ]),
  ];
}
