/** A URDF's visuals and collision shapes as geoms, with their meshes, colours and textures. */

import type { Piece } from "../../loaders/meshes";
import type { Repair } from "../../model/repairs";
import { plainStem, type ViewerAssets } from "../assets";
import { namer, suffixOf } from "../paths";
import { joined, mshOf, thickened } from "../pieces";
import { Tag } from "../xml";
import type { Link } from "./links";
import { number, poseOf, repairAt, vector, written } from "./values";

const KINDS = ["box", "sphere", "cylinder", "capsule", "mesh", "plane"];
const THINNEST = 1e-5;
const VISUAL = { contype: "0", conaffinity: "0", density: "0", group: "2" };
const WHITE = "1 1 1 1";

type Attributes = Record<string, string>;

function sizeOf(form: Tag): number[] | null {
  const [radius, length] = ["radius", "length"].map((key) => Math.abs(number(form, key)));
  if (form.name !== "box")
    return !radius ? null : form.name === "sphere" ? [radius] : [radius, length / 2];
  const size = vector(form, "size").map((side) => Math.abs(side) / 2);
  return size.filter(Boolean).length > 1 ? size : null;
}

/** Makes geoms, and adds what they name to the <asset> section. */
export class UrdfShapes {
  readonly #section: Tag;
  readonly #assets: ViewerAssets;
  readonly #repairs: Repair[];
  readonly #claimGeom = namer([], true);
  readonly #claimAsset = namer([], true);
  readonly #meshes = new Map<string, Tag>();
  readonly #textures = new Map<string, string>();
  readonly #materials: Tag[];

  constructor(robot: Tag, section: Tag, assets: ViewerAssets, repairs: Repair[]) {
    this.#section = section;
    this.#assets = assets;
    this.#repairs = repairs;
    const materials = [...robot.all("material"), ...robot.all("link", "visual", "material")];
    this.#materials = materials.filter((each) => each.get("name") && each.children.length);
  }

  /** A shape that gives none is taken out of the URDF, so that it is not weighed. */
  async geomsOf(link: Link): Promise<Tag[]> {
    const geoms = new Tag("", link.tag);
    for (const shape of [...link.tag.all("visual"), ...link.tag.all("collision")]) {
      const [wanted, isVisual] = [
        shape.get("name") || `${link.name}_${shape.name}`,
        shape.name === "visual",
      ];
      const parts = await this.#parts(shape, link, wanted);
      if (!parts.length) {
        const kind = isVisual ? "empty visuals" : "empty collision shapes";
        this.#repairs.push(repairAt(shape, kind, wanted, link.name));
        link.tag.children = link.tag.children.filter((child) => child !== shape);
      }
      for (const part of parts) {
        const own = { name: this.#claimGeom(wanted), ...part, ...(isVisual && VISUAL) };
        if (part.zaxis) geoms.add("frame", poseOf(shape), shape).add("geom", own);
        else geoms.add("geom", { ...own, ...poseOf(shape) }, shape);
      }
    }
    return geoms.children;
  }

  async #parts(shape: Tag, link: Link, name: string): Promise<Attributes[]> {
    const inside = shape.all("geometry").flatMap(({ children }) => children);
    const [form, isVisual] = [
      inside.find((tag) => KINDS.includes(tag.name)),
      shape.name === "visual",
    ];
    if (!form) return [];
    const flat = repairAt(
      shape,
      isVisual ? "flat visuals" : "flat collision shapes",
      name,
      link.name,
    );
    const look = isVisual ? await this.#look(shape, link) : {};
    if (form.name === "mesh") return this.#meshParts(form, look, flat, isVisual);
    if (form.name === "plane") {
      const normal = vector(form, "normal", [0, 0, 1]);
      const plane = { type: "plane", size: "0 0 1", zaxis: written(...normal), ...look };
      return normal.some(Boolean) && !link.weldRoot ? [plane] : [];
    }
    const size = sizeOf(form);
    if (size?.includes(0) && form.name !== "capsule") this.#repairs.push(flat);
    return size
      ? [{ type: form.name, size: written(...size.map((s) => s || THINNEST)), ...look }]
      : [];
  }

  async #look(visual: Tag, link: Link): Promise<Attributes> {
    const own = visual.first("material");
    const isStated = own?.first("color") ?? own?.first("texture");
    const named = this.#materials.find((each) => each.get("name") === own?.get("name"));
    const [color, texture] = ["color", "texture"].map((tag) =>
      (isStated ? own : named)?.first(tag),
    );
    const rgba = vector(color, "rgba", []).map((part) => Math.min(Math.max(part, 0), 1));
    const look: Attributes = rgba.length ? { rgba: written(...rgba) } : {};
    if (!texture?.get("filename")) return look;
    const picture = await this.#assets.picture(texture);
    if (picture) return { rgba: WHITE, ...look, material: this.#textured(...picture, texture) };
    this.#repairs.push(repairAt(texture, "missing materials", texture.get("filename"), link.name));
    return look;
  }

  #textured(path: string, png: Uint8Array, origin: Tag): string {
    const file = this.#assets.add(path, png, ".png");
    let name = this.#textures.get(file);
    if (!name) {
      name = this.#claimAsset(plainStem(path));
      this.#textures.set(file, name);
      this.#section.add("texture", { name, type: "2d", file }, origin);
      this.#section.add("material", { name, texture: name }, origin);
    }
    return name;
  }

  async #meshParts(form: Tag, look: Attributes, flat: Repair, isVisual: boolean) {
    const path = form.get("filename");
    if (vector(form, "scale", [1]).includes(0)) return [];
    if (suffixOf(path) === ".msh") {
      return [{ ...this.#mesh(form, this.#assets.add(path), isVisual), ...look }];
    }
    const { pieces, lacking } = await this.#assets.mesh(path, form);
    for (const name of isVisual ? lacking : []) {
      this.#repairs.push(repairAt(form, "missing materials", name, flat.link));
    }
    return (isVisual || !pieces.length ? pieces : [joined(pieces)]).map((piece) => {
      const own = this.#pieceLook(piece, form, look, pieces.length);
      const mesh = (isVisual ? null : thickened(piece)) ?? piece;
      if (mesh !== piece || mesh.vertices.length < 12) this.#repairs.push(flat);
      const content = mshOf(own.material ? mesh : { ...mesh, uvs: undefined });
      return { ...this.#mesh(form, this.#assets.add(path, content, ".msh"), isVisual), ...own };
    });
  }

  /** A file's own look wins, as in RViz. But a lone MTL colour is mostly the exporter's. */
  #pieceLook(
    { uvs, texture, color }: Piece,
    form: Tag,
    stated: Attributes,
    pieces: number,
  ): Attributes {
    const [path, look] = [form.get("filename"), { ...stated }];
    const isObj = suffixOf(path) === ".obj";
    if (!uvs) delete look.material;
    if (texture) {
      return { rgba: (isObj && look.rgba) || WHITE, material: this.#textured(path, texture, form) };
    }
    if (!color || look.material || (look.rgba && isObj && pieces === 1)) return look;
    return { rgba: written(...color, 1) };
  }

  #mesh(form: Tag, file: string, isVisual: boolean): Attributes {
    const scale = written(...vector(form, "scale", [1, 1, 1]));
    let mesh = this.#meshes.get(`${file} ${scale}`);
    if (!mesh) {
      const name = this.#claimAsset(plainStem(form.get("filename")));
      // A visual may be a sheet or an open shell, which has no volume to weigh.
      mesh = this.#section.add("mesh", { name, file, scale, inertia: "shell" }, form);
      this.#meshes.set(`${file} ${scale}`, mesh);
    }
    if (!isVisual) mesh.attributes.set("inertia", "convex");
    return { type: "mesh", mesh: mesh.get("name") };
  }
}
