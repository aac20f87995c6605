/** A URDF's joints as MJCF's, with their limits and mimics. */

import type { Repair, RepairKind } from "../../model/repairs";
import { namer } from "../paths";
import type { Tag } from "../xml";
import { type Link, WORLD } from "./links";
import { number, poseOf, repairAt, vector, written } from "./values";

const NO_LIMIT = 1e10;

const isAxial = (joint: Tag) => /^(revolute|continuous|prismatic)$/.test(joint.get("type"));
const endsOf = (joint: Tag) => ["lower", "upper"].map((end) => number(joint.first("limit"), end));

function axisOf(joint: Tag): number[] {
  const axis = vector(joint.first("axis"), "xyz");
  return axis.some(Boolean) ? axis.map((part) => part / Math.hypot(...axis)) : [1, 0, 0];
}

/** Where x and y go under the least turn that takes z to this axis. */
function across([x, y, z]: number[]): number[][] {
  const [a, b] = z < 1e-12 - 1 ? [0, 2] : [(x * x) / (1 + z), (y * y) / (1 + z)];
  const shared = z < 1e-12 - 1 ? 0 : (-x * y) / (1 + z);
  return [
    [1 - a, shared, -x],
    [shared, 1 - b, -y],
  ];
}

function limitsOf(joint: Tag): Record<string, string> {
  const [[low, high], effort] = [endsOf(joint), Math.abs(number(joint.first("limit"), "effort"))];
  const isOpen = joint.get("type") === "continuous" || (high === Infinity && low === -Infinity);
  return {
    ...(low < high &&
      !isOpen && { range: written(Math.max(low, -NO_LIMIT), Math.min(high, NO_LIMIT)) }),
    ...(effort > 0 && effort < Infinity && { actuatorfrcrange: written(-effort, effort) }),
  };
}

/** Making one repairs the URDF's own joints. */
export class UrdfJoints {
  readonly #repairs: Repair[];
  readonly #claim: (wanted: string) => string;
  readonly #axial = new Map<string, Tag>();

  constructor(links: Link[], repairs: Repair[]) {
    const jointed = links.flatMap(({ joint, name }) => (joint ? [{ joint, link: name }] : []));
    jointed.sort((a, b) => a.joint.line - b.joint.line);
    this.#repairs = repairs;
    this.#claim = namer(
      jointed.map(({ joint }) => joint.get("name")),
      true,
    );
    const seen = new Set<string>();
    for (const { joint, link } of jointed) {
      const name = joint.get("name");
      if (seen.has(name)) {
        repairs.push(repairAt(joint, "repeated joint names", name, link));
        joint.attributes.set("name", this.#claim(name));
      }
      seen.add(name);
      if (isAxial(joint)) this.#axial.set(joint.get("name"), joint);
    }
    for (const { joint, link } of jointed) {
      for (const kind of this.#repair(joint))
        repairs.push(repairAt(joint, kind, joint.get("name"), link));
    }
  }

  #leader(joint: Tag): Tag | undefined {
    const mimic = isAxial(joint) ? joint.first("mimic") : undefined;
    return mimic && this.#axial.get(mimic.get("joint"));
  }

  *#repair(joint: Tag): Generator<RepairKind> {
    const [type, [low, high]] = [joint.get("type"), endsOf(joint)];
    const hasAxis = isAxial(joint) || type === "planar";
    if (hasAxis && !vector(joint.first("axis"), "xyz", [1]).some(Boolean)) yield "zero axes";
    if (isAxial(joint) && type !== "continuous" && low >= high) yield "empty ranges";
    if (!isAxial(joint) || !joint.first("mimic")) return;
    const chain = new Set([joint]);
    let leader = this.#leader(joint);
    for (; leader && !chain.has(leader); leader = this.#leader(leader)) chain.add(leader);
    if (leader !== joint && this.#leader(joint)) return;
    joint.children = joint.children.filter(({ name }) => name !== "mimic");
    yield "ignored mimics";
  }

  /** Its value while every joint that follows no other is at 0. */
  #start(joint: Tag): number {
    const [leader, mimic] = [this.#leader(joint), joint.first("mimic")];
    return leader
      ? number(mimic, "multiplier", 1) * this.#start(leader) + number(mimic, "offset")
      : 0;
  }

  /** The link's body, with its joints, inside its parent's. */
  addBody(link: Link, parent: Tag): Tag {
    const { joint, name, tag } = link;
    const start = joint ? this.#start(joint) : 0;
    let body: Tag;
    if (joint && start) {
      // MuJoCo takes a body to be written with its joint at `ref`.
      const moved: Record<string, string> =
        link.jointType === "prismatic"
          ? { pos: written(...axisOf(joint).map((part) => start * part)) }
          : { axisangle: written(...axisOf(joint), start) };
      body = parent.add("frame", poseOf(joint), joint).add("body", { name, ...moved }, tag);
    } else {
      body = parent.add("body", { name, ...poseOf(joint) }, tag);
    }
    if (joint) this.#addJoints(link, joint, body);
    return body;
  }

  #addJoints({ jointType, parent, name: link }: Link, joint: Tag, body: Tag): void {
    const [own, dynamics] = [joint.get("name"), joint.first("dynamics")];
    const [damping, frictionloss] = ["damping", "friction"].map(
      (key) => `${number(dynamics, key)}`,
    );
    const add = (type: string, axis = [0, 0, 1], suffix = "", more = {}) => {
      const name = suffix ? this.#claim(own + suffix) : own;
      body.add(
        "joint",
        { name, type, axis: written(...axis), damping, frictionloss, ...more },
        joint,
      );
    };
    if (isAxial(joint)) {
      const more = { ...limitsOf(joint), ref: written(this.#start(joint)) };
      add(jointType === "prismatic" ? "slide" : "hinge", axisOf(joint), "", more);
    } else if (jointType === "planar") {
      for (const [k, axis] of across(axisOf(joint)).entries()) add("slide", axis, `_T${"XY"[k]}`);
      add("hinge", axisOf(joint), "_RZ");
    } else if (jointType === "spherical") {
      add("ball");
    } else if (jointType === "floating" && parent?.name === WORLD) {
      add("free");
    } else if (jointType === "floating") {
      this.#repairs.push(repairAt(joint, "inner floating joints", own, link));
      for (const letter of "XYZ")
        add(
          "slide",
          [..."XYZ"].map((each) => +(each === letter)),
          `_T${letter}`,
        );
      add("ball");
    }
  }

  /** The polynomial relates the joints' distances from `ref`, which holds the offset. */
  addEqualities(section: Tag): void {
    for (const [joint1, joint] of this.#axial) {
      const joint2 = this.#leader(joint)?.get("name");
      const polycoef = written(0, number(joint.first("mimic"), "multiplier", 1), 0, 0, 0);
      if (joint2 !== undefined) section.add("joint", { joint1, joint2, polycoef }, joint);
    }
  }
}
