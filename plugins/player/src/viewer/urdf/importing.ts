/** From a URDF's tree to an MJCF's. Each new element remembers the one that it stands for. */

import type { Repair } from "../../model/repairs";
import type { ViewerAssets } from "../assets";
import { Tag } from "../xml";
import { addInertial, repairInertia } from "./inertia";
import { UrdfJoints } from "./joints";
import { type Link, readLinks, WORLD } from "./links";
import { UrdfShapes } from "./shapes";
import { cleanNumbers, repairAt } from "./values";

/** What is passed on of a URDF's own <mujoco>. */
const MASS_SETTINGS = /^(balanceinertia|boundinertia|boundmass|inertiafromgeom|settotalmass)$/;
const SECTIONS = ["option", "size", "contact"];

const floats = (link: Link) => link.jointType === "floating";

/** MuJoCo has free joints only directly in the world. */
function* groundRoot(links: Link[]): Generator<Repair> {
  const [{ tag, name, children }, second] = links.filter(({ parent }) => !parent);
  if (second || tag.children.length || !children.some(floats)) return;
  if (links.some((link) => link.name === WORLD)) return;
  tag.attributes.set("name", WORLD);
  yield repairAt(tag, "root link", name);
}

/**
 * Neighbours that MuJoCo would let collide, and so jam the joint between them. It spares only a
 * parent that moves. A fixed base is not spared, nor a link past an empty one.
 */
function* exclusions(links: Link[]): Generator<[Link, Link]> {
  const solid = links.filter(({ tag, name }) => tag.first("collision") && name !== WORLD);
  const membersOf = (group?: Link) => solid.filter(({ weldRoot }) => weldRoot === group);
  for (const link of solid) {
    const group = link.weldRoot;
    if (!group || floats(group)) continue;
    const parent = group.parent?.weldRoot;
    let above = parent;
    while (above && !membersOf(above).length && !floats(above)) above = above.parent?.weldRoot;
    if (!above || above !== parent) for (const other of membersOf(above)) yield [other, link];
  }
}

/** Repairs the URDF in place, and restates it. Each <mesh> must name a file of the reader's. */
export async function asMjcf(robot: Tag, assets: ViewerAssets, repairs: Repair[]): Promise<Tag> {
  repairs.push(...cleanNumbers(robot));
  const links = readLinks(robot);
  repairs.push(...groundRoot(links));
  const root = new Tag("", robot).add("mujoco", { model: robot.get("name") }, robot);
  const compiler = root.add("compiler", { angle: "radian", eulerseq: "XYZ" });
  for (const [key, value] of robot
    .all("mujoco", "compiler")
    .flatMap((own) => [...own.attributes])) {
    if (MASS_SETTINGS.test(key)) compiler.attributes.set(key, value);
  }
  root.children.push(...SECTIONS.flatMap((name) => robot.all("mujoco", name)));
  const shapes = new UrdfShapes(robot, root.add("asset"), assets, repairs);
  const [joints, geoms] = [new UrdfJoints(links, repairs), [] as Tag[][]];
  for (const link of links) geoms.push(await shapes.geomsOf(link));
  repairs.push(...links.flatMap(repairInertia));

  const drawn = new Set(
    links.filter(({ tag }) => tag.first("visual")).map((link) => link.weldRoot),
  );
  const [world, bodies] = [root.add("worldbody"), new Map<Link | undefined, Tag>()];
  links.forEach((link, index) => {
    const isWorld = link.name === WORLD && !link.parent;
    const body = isWorld ? world : joints.addBody(link, bodies.get(link.parent) ?? world);
    if (!isWorld) addInertial(link.tag, body);
    bodies.set(link, body);
    body.children.push(...geoms[index]);
    // What has no visual is drawn as it collides.
    for (const { name, attributes } of geoms[index].flatMap((part) => part.walk())) {
      if (name !== "geom" || attributes.has("group")) continue;
      attributes.set("group", drawn.has(link.weldRoot) ? "3" : "0");
    }
  });
  const contact = root.add("contact");
  const stated = robot
    .all("mujoco", "contact", "exclude")
    .map((e) => [e.get("body1"), e.get("body2")]);
  for (const [{ name: body1 }, { name: body2, tag }] of exclusions(links)) {
    const isStated = stated.some((pair) => pair.includes(body1) && pair.includes(body2));
    if (!isStated) contact.add("exclude", { body1, body2 }, tag);
  }
  joints.addEqualities(root.add("equality"));
  return root;
}
