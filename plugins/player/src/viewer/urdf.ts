/** What a URDF needs before MuJoCo shows it as meant, by the rules of replay/models/urdf_tree.py. */

import { TOKEN_MASS } from "../model/facts";
import { nameOf, namer } from "./paths";
import { SourceError, type Tag } from "./xml";

const TOKEN_INERTIA = "1e-12";

type Links = Map<string, Tag>;

const endOf = (joint: Tag, end: "parent" | "child") => joint.first(end)?.get("link") ?? "";

/** Keeps visuals and fixed links, and mends what URDF allows and MuJoCo does not. */
export function prepare(robot: Tag): void {
  const links: Links = new Map(robot.all("link").map((link) => [link.get("name"), link]));
  const joints = robot.all("joint");
  refuseXacro(robot);
  checkLinks(links, joints);
  const extension = robot.first("mujoco") ?? robot.add("mujoco");
  const compiler = extension.first("compiler") ?? extension.add("compiler");
  compiler.attributes.set("discardvisual", "false").set("fusestatic", "false");
  for (const joint of joints.filter((each) => each.get("type") === "continuous")) {
    // URDF ignores these on such a joint. MuJoCo would apply them.
    for (const end of ["lower", "upper"]) joint.first("limit")?.attributes.delete(end);
  }
  nameShapes(robot);
  weighMassless(links, joints);
  groundRoot(links, joints);
}

function refuseXacro(robot: Tag): void {
  const isMacro = ({ name, attributes }: Tag) =>
    name.startsWith("xacro:") || [...attributes.values()].some((value) => value.includes("${"));
  const macro = robot.walk().find(isMacro);
  if (!macro) return;
  const command = `xacro ${nameOf(macro.file)} -o expanded.urdf`;
  throw new SourceError(macro, `This is xacro, not yet URDF. Expand it first: ${command}`);
}

/** MuJoCo refuses these too, but names neither the link nor the line. */
function checkLinks(links: Links, joints: Tag[]): void {
  const above = new Map<string, Tag>();
  for (const joint of joints) {
    for (const end of ["parent", "child"] as const) {
      if (links.has(endOf(joint, end))) continue;
      const subject = `The ${end} of joint "${joint.get("name")}"`;
      throw new SourceError(
        joint.first(end) ?? joint,
        `${subject} is "${endOf(joint, end)}", which is no link.`,
      );
    }
    const child = endOf(joint, "child");
    const other = above.get(child)?.get("name");
    if (other !== undefined) {
      throw new SourceError(
        joint,
        `Link "${child}" is already the child of "${other}". A URDF is a tree: remove one of the two joints.`,
      );
    }
    above.set(child, joint);
    for (let at: Tag | undefined = joint; at; at = above.get(endOf(at, "parent"))) {
      if (endOf(at, "parent") !== child) continue;
      throw new SourceError(
        joint,
        `Link "${child}" is its own ancestor. A URDF is a tree: remove a joint of the loop.`,
      );
    }
  }
}

/** MuJoCo warns unless each shape has a name of its own, which URDF does not ask for. */
function nameShapes(robot: Tag): void {
  const claim = namer();
  for (const kind of ["collision", "visual"]) {
    for (const link of robot.all("link")) {
      for (const shape of link.all(kind)) {
        shape.attributes.set("name", claim(shape.get("name") || `${link.get("name")}_${kind}`));
      }
    }
  }
}

function weighMassless(links: Links, joints: Tag[]): void {
  const isFixed = (joint: Tag) => joint.get("type") === "fixed";
  const childOf = (joint: Tag) => links.get(endOf(joint, "child")) as Tag;
  const hasMass = (link: Tag): boolean => {
    const mass = link.first("inertial", "mass");
    if (mass ? Number(mass.get("value")) !== 0 : link.first("collision")) return true;
    const welded = joints.filter(
      (joint) => isFixed(joint) && endOf(joint, "parent") === link.get("name"),
    );
    return welded.map(childOf).some(hasMass);
  };
  const moving = joints.filter((joint) => !isFixed(joint)).map(childOf);
  for (const link of moving.filter((each) => !hasMass(each))) {
    link.children = link.children.filter(({ name }) => name !== "inertial");
    const inertial = link.add("inertial");
    const moments = { ixx: TOKEN_INERTIA, iyy: TOKEN_INERTIA, izz: TOKEN_INERTIA };
    inertial.add("mass", { value: `${TOKEN_MASS}` });
    inertial.add("inertia", { ...moments, ixy: "0", ixz: "0", iyz: "0" });
  }
}

/** MuJoCo has free joints only directly in the world, which is the link named "world". */
function groundRoot(links: Links, joints: Tag[]): void {
  const children = new Set(joints.map((joint) => endOf(joint, "child")));
  const [[name, root] = [], second] = [...links].filter(([each]) => !children.has(each));
  const own = joints.filter((joint) => endOf(joint, "parent") === name);
  if (!root || second || root.children.length || links.has("world")) return;
  if (!own.some((joint) => joint.get("type") === "floating")) return;
  root.attributes.set("name", "world");
  for (const joint of own) joint.first("parent")?.attributes.set("link", "world");
}
