/** A URDF's links as a tree, and the mistakes in it that no reader forgives. */

import { SourceError, type Tag } from "../xml";

/** A root link of this name is the world itself. */
export const WORLD = "world";
const JOINT_TYPES = "revolute, continuous, prismatic, fixed, floating, planar, spherical";
/** MuJoCo reads elements 500 levels deep. */
const MAX_DEPTH = 400;

export class Link {
  readonly tag: Tag;
  readonly children: Link[] = [];
  /** The one that it is the child of. */
  joint?: Tag;
  parent?: Link;

  constructor(tag: Tag) {
    this.tag = tag;
  }

  get name(): string {
    return this.tag.get("name");
  }

  get jointType(): string {
    return this.joint?.get("type") ?? "fixed";
  }

  /** The nearest link at or above it that has a moving joint. None if it cannot move. */
  get weldRoot(): Link | undefined {
    return this.jointType === "fixed" ? this.parent?.weldRoot : this;
  }

  /** It, and the links below it that never move against it. */
  get welded(): Link[] {
    return [
      this,
      ...this.children.flatMap((link) => (link.jointType === "fixed" ? link.welded : [])),
    ];
  }
}

function connect(joint: Tag, links: Map<string, Link>): void {
  const [subject, type] = [`joint "${joint.get("name")}"`, joint.get("type")];
  const [parent, child] = ["parent", "child"].map((end) => {
    const name = joint.first(end)?.get("link") ?? "";
    const link = links.get(name);
    if (link) return link;
    const message = `The ${end} of ${subject} is "${name}", which is no link.`;
    throw new SourceError(joint.first(end) ?? joint, message);
  });
  if (child.joint) {
    const fault = `Link "${child.name}" is already the child of "${child.joint.get("name")}".`;
    throw new SourceError(joint, `${fault} A URDF is a tree: remove one of the two joints.`);
  }
  for (let above: Link | undefined = parent; above; above = above.parent) {
    if (above !== child) continue;
    const fault = `Link "${child.name}" is its own ancestor.`;
    throw new SourceError(joint, `${fault} A URDF is a tree: remove a joint of the loop.`);
  }
  if (!JOINT_TYPES.split(", ").includes(type)) {
    throw new SourceError(
      joint,
      `The type of ${subject} is "${type}". Choose from: ${JOINT_TYPES}.`,
    );
  }
  Object.assign(child, { joint, parent });
  parent.children.push(child);
}

/** Each comes after its parent, in the order that MuJoCo will give their bodies. */
export function readLinks(robot: Tag): Link[] {
  const links = new Map<string, Link>();
  for (const tag of robot.all("link")) {
    const name = tag.get("name");
    if (links.has(name))
      throw new SourceError(tag, `There is a link "${name}" already. Rename one.`);
    links.set(name, new Link(tag));
  }
  if (!links.size) {
    throw new SourceError(robot, "This <robot> has no <link>. Open the file that does.");
  }
  for (const joint of robot.all("joint")) connect(joint, links);
  const below = (link: Link, depth: number): Link[] => {
    if (depth > MAX_DEPTH) {
      throw new SourceError(link.tag, `A chain can have at most ${MAX_DEPTH} links.`);
    }
    return [link, ...link.children.flatMap((child) => below(child, depth + 1))];
  };
  return [...links.values()].flatMap((link) => (link.parent ? [] : below(link, 0)));
}
