/**
 * A model and all that it names, as one text and flat assets, by the rules of
 * replay/models/source.py. Each line of the text leads back to a line of the reader's.
 */

import type { Check } from "../model/facts";
import type { ModelFiles } from "../mujoco";
import { Locator, MissingFiles } from "./locating";
import { readableMesh, UNREAD } from "./mesh-conversion";
import { folderOf, join, nameOf, namer, stemOf, suffixOf } from "./paths";
import { prepare } from "./urdf";
import type { Workspace } from "./workspace";
import { parse, SourceError, type Tag, write } from "./xml";

const FOLDER_SETTINGS = new Map([
  ["mesh", "meshdir"],
  ["hfield", "meshdir"],
  ["skin", "meshdir"],
  ["flexcomp", "meshdir"],
  ["texture", "texturedir"],
]);
const PATH_SETTINGS = ["assetdir", "meshdir", "texturedir", "strippath"];
const NUMERIC = /^(pos|quat|euler|axis|xyz|rpy|size|mass|value|(diag|full)inertia|i[xyz]{2})$/;

/** Meshes as MuJoCo is given them, so that an edit does not convert them again. */
const converted = new WeakMap<Uint8Array, { content: Uint8Array; ending: string }>();
let serial = 0;

/** MuJoCo caches an asset by its name, so each content gets a name of its own, with this in it. */
export const SERIAL = /-\d{8}(?!\d)/g;

const plainStem = (path: string) => stemOf(path).replace(/\W/g, "_") || "_";

type Settings = Map<string, string>;

export class ModelReader {
  /** The element on each line of the text. Attached models number on from there. */
  readonly origins: Tag[] = [];
  /** The XML files that were read, as far as it got. */
  readonly texts = new Set<string>();
  readonly #workspace: Workspace;
  readonly #locator: Locator;
  readonly #claim = namer();
  readonly #attached = new Map<string, Tag>();
  readonly #uses = new Map<string, [tag: Tag, attribute: string][]>();
  readonly #leftOut = new Set<string>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#locator = new Locator(workspace);
  }

  /** Throws a SourceError, or MissingFiles. */
  read(path: string): ModelFiles {
    const root = this.#parse(path);
    if (root.name !== "mujoco" && root.name !== "robot") {
      const advice = "An MJCF starts with <mujoco>, and a URDF with <robot>.";
      throw new SourceError(
        root,
        `The top element is <${root.name}>, so this is not a whole model. ${advice}`,
      );
    }
    this.#gather(root, [path]);
    if (this.#locator.missing.size) throw new MissingFiles([...this.#locator.missing.values()]);
    const assets = this.#readAssets();
    const xml = write(root, this.origins);
    for (const [name, tree] of this.#attached) {
      assets[name] = new TextEncoder().encode(
        "\n".repeat(this.origins.length) + write(tree, this.origins),
      );
    }
    this.#refuseNaN();
    return { xml, assets };
  }

  /** What the reader should know of how the files were taken. */
  get notes(): Check[] {
    const note = (title: string, advice: string, texts: string[]): Check => {
      return {
        level: "note",
        title,
        passed: "",
        advice,
        cases: texts.map((text) => ({ text, body: -1 })),
      };
    };
    const relocated = [...this.#locator.relocated].map(
      ([name, path]) => `${name} was taken from ${path}.`,
    );
    return [
      note("Files found in another place", "MuJoCo itself would not look there.", relocated),
      note("Visuals left out", "The viewer reads STL, OBJ, DAE and MSH.", [...this.#leftOut]),
    ];
  }

  #parse(path: string): Tag {
    this.texts.add(path);
    return parse(path, this.#workspace.text(path));
  }

  #gather(root: Tag, trail: string[]): void {
    const [top, isUrdf] = [folderOf(root.file), root.name === "robot"];
    if (isUrdf) prepare(root);
    else this.#expand(root, top, trail);
    const settings: Settings = new Map();
    for (const { attributes } of isUrdf ? root.all("mujoco", "compiler") : root.all("compiler")) {
      for (const [key, value] of attributes) {
        if (PATH_SETTINGS.includes(key) && attributes.delete(key)) settings.set(key, value);
      }
    }
    if (isUrdf) {
      const folder = join(top, settings.get("meshdir") ?? settings.get("assetdir") ?? "");
      for (const link of root.all("link")) this.#findMeshes(link, [folder, top]);
      return;
    }
    for (const tag of root.walk()) {
      if (tag.name === "model" && tag.get("file")) this.#attach(tag, top, trail);
      else if (FOLDER_SETTINGS.has(tag.name)) this.#findAssets(tag, top, settings);
    }
  }

  #findMeshes(link: Tag, folders: string[]): void {
    for (const shape of [...link.all("visual"), ...link.all("collision")]) {
      const mesh = shape.first("geometry", "mesh");
      if (!mesh) continue;
      const name = mesh.get("filename");
      if (shape.name === "visual" && UNREAD.includes(suffixOf(name))) {
        link.children = link.children.filter((child) => child !== shape);
        this.#leftOut.add(name);
      } else {
        this.#use(this.#locator.find(name, mesh, folders, true), mesh, "filename");
      }
    }
  }

  #findAssets(tag: Tag, top: string, settings: Settings): void {
    const below = settings.get(FOLDER_SETTINGS.get(tag.name) ?? "") ?? settings.get("assetdir");
    const own = folderOf(tag.file);
    const folders = [join(top, below ?? ""), ...(own === top ? [] : [own])];
    for (const [key, name] of [...tag.attributes]) {
      if (!key.startsWith("file") || !name) continue;
      const isNamedByIt = key === "file" && tag.name !== "flexcomp" && !tag.attributes.has("name");
      if (isNamedByIt) tag.attributes.set("name", stemOf(name));
      const wanted = settings.get("strippath") === "true" ? nameOf(name) : name;
      this.#use(this.#locator.find(wanted, tag, folders), tag, key);
    }
  }

  #use(path: string | undefined, tag: Tag, attribute: string): void {
    if (path) this.#uses.set(path, [...(this.#uses.get(path) ?? []), [tag, attribute]]);
  }

  #open(tag: Tag, top: string, trail: string[]): Tag | undefined {
    const path = this.#locator.find(tag.get("file"), tag, [top, folderOf(tag.file)]);
    if (path && trail.includes(path))
      throw new SourceError(tag, `${path} includes itself. Remove this line.`);
    return path ? this.#parse(path) : undefined;
  }

  #expand(tag: Tag, top: string, trail: string[]): Tag {
    tag.children = tag.children.flatMap((child) => {
      if (child.name !== "include") return this.#expand(child, top, trail);
      const included = this.#open(child, top, trail);
      return included ? this.#expand(included, top, [...trail, included.file]).children : [];
    });
    return tag;
  }

  #attach(tag: Tag, top: string, trail: string[]): void {
    const root = this.#open(tag, top, trail);
    if (!root) return;
    this.#gather(root, [...trail, root.file]);
    tag.attributes.set("file", `${this.#claim(plainStem(root.file))}.xml`);
    this.#attached.set(tag.get("file"), root);
  }

  /** Each gets a stem of its own, or MuJoCo takes visual/a.stl for collision/a.stl. */
  #readAssets(): Record<string, Uint8Array> {
    const assets: Record<string, Uint8Array> = {};
    for (const [path, uses] of this.#uses) {
      const [[first, key], bytes] = [uses[0], this.#workspace.files.get(path) as Uint8Array];
      let asset = converted.get(bytes);
      if (!asset) {
        const [content, suffix] =
          first.name === "mesh"
            ? readableMesh(path, bytes, first, key === "filename")
            : [bytes, suffixOf(path)];
        asset = { content, ending: `-${`${++serial}`.padStart(8, "0")}${suffix}` };
        converted.set(bytes, asset);
      }
      const name = this.#claim(plainStem(path)) + asset.ending;
      assets[name] = asset.content;
      for (const [tag, attribute] of uses) {
        tag.attributes.set(attribute, name);
        if (asset.content !== bytes) tag.attributes.delete("content_type");
      }
    }
    return assets;
  }

  /** MuJoCo only warns of one, and it then spreads to every pose below it. */
  #refuseNaN(): void {
    for (const tag of this.origins) {
      for (const [key, value] of tag.attributes) {
        if (!NUMERIC.test(key) || !/nan/i.test(value)) continue;
        throw new SourceError(tag, `${key}="${value}" is not a number. Give it one.`);
      }
    }
  }
}
