/**
 * A model and all that it names, as one text and flat assets, by the rules of
 * replay/models/source.py. Each line of the text leads back to a line of the reader's.
 */

import { messageOf } from "../kit";
import type { Check } from "../model/facts";
import type { Repair } from "../model/repairs";
import type { ModelFiles } from "../mujoco";
import { loaders, plainStem, ViewerAssets } from "./assets";
import { Locator, MissingFiles } from "./locating";
import { folderOf, join, nameOf, stemOf, suffixOf } from "./paths";
import { joined, mshOf, needsConversion } from "./pieces";
import { asMjcf } from "./urdf/importing";
import { fillInDefaults, isXacro, repairAt } from "./urdf/values";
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
const NUMERIC = /^(pos|quat|euler|axis|size|mass|(diag|full)inertia)$/;

type Settings = Map<string, string>;

export class ModelReader {
  /** The element on each line of the text. Attached models number on from there. */
  readonly origins: Tag[] = [];
  /** The XML files that were read, as far as it got. */
  readonly texts = new Set<string>();
  readonly repairs: Repair[] = [];
  readonly #workspace: Workspace;
  readonly #locator: Locator;
  readonly #assets: ViewerAssets;
  readonly #attached = new Map<string, Tag>();
  /** What an MJCF's elements name. */
  readonly #uses: [tag: Tag, attribute: string, path: string][] = [];

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#locator = new Locator(workspace);
    this.#assets = new ViewerAssets(workspace, this.#locator);
  }

  /** Rejects with a SourceError, or MissingFiles. */
  async read(path: string): Promise<ModelFiles> {
    const top = this.#parse(path);
    if (top.name !== "mujoco" && top.name !== "robot") {
      const advice = "An MJCF starts with <mujoco>, and a URDF with <robot>.";
      throw new SourceError(
        top,
        `The top element is <${top.name}>, so this is not a whole model. ${advice}`,
      );
    }
    if (/\0\s*$/.test(this.#workspace.text(path).slice(-99))) {
      this.repairs.push(repairAt(top, "trailing zero bytes", nameOf(path)));
    }
    const root = await this.#gather(top, [path]);
    if (this.#locator.missing.size) throw new MissingFiles([...this.#locator.missing.values()]);
    for (const [tag, key, file] of this.#uses) tag.attributes.set(key, await this.#add(tag, file));
    const [xml, assets] = [await this.#write(root), this.#assets.files];
    for (const [name, tree] of this.#attached) {
      assets[name] = new TextEncoder().encode(
        "\n".repeat(this.origins.length) + (await this.#write(tree)),
      );
    }
    this.#refuseNaN();
    return { xml, assets };
  }

  /** What the reader should know of how the files were taken. */
  get notes(): Check[] {
    const cases = [...this.#locator.relocated].map(([name, path]) => {
      return { text: `${name} was taken from ${path}.`, body: -1 };
    });
    const advice = "MuJoCo itself would not look there.";
    return [{ level: "note", title: "Files found in another place", passed: "", advice, cases }];
  }

  #parse(path: string): Tag {
    this.texts.add(path);
    return parse(path, this.#workspace.text(path));
  }

  async #write(root: Tag): Promise<string> {
    const mjcf = root.name === "robot" ? await asMjcf(root, this.#assets, this.repairs) : root;
    return write(mjcf, this.origins);
  }

  /** What the macros make has a file, and no line. */
  async #expandMacros({ file }: Tag): Promise<Tag> {
    const [{ expandXacro }, locator] = [await loaders(), this.#locator];
    const [whole, folder] = [{ file, line: 0 }, folderOf(file)];
    const read = (name: string) => {
      const path = locator.find(name, whole, [""]) ?? "";
      if (path) this.texts.add(path);
      return path ? this.#workspace.text(path) : "<robot/>";
    };
    const files = { read, packageFolder: (name: string) => locator.packageFolder(name, file) };
    const text = await expandXacro(this.#workspace.text(file), folder, files).catch((error) => {
      const cause = messageOf(error).replaceAll("XacroParser: ", "");
      return new SourceError(whole, `This xacro cannot be expanded here. ${cause}`);
    });
    if (locator.missing.size) throw new MissingFiles([...locator.missing.values()]);
    if (text instanceof SourceError) throw text;
    const robot = parse(file, text);
    for (const tag of robot.walk()) tag.line = 0;
    return robot;
  }

  async #gather(given: Tag, trail: string[]): Promise<Tag> {
    const [top, isUrdf] = [folderOf(given.file), given.name === "robot"];
    const root = isUrdf && isXacro(given) ? await this.#expandMacros(given) : given;
    if (isUrdf) this.repairs.push(...fillInDefaults(root));
    else this.#expand(root, top, trail);
    const settings: Settings = new Map();
    for (const { attributes } of isUrdf ? root.all("mujoco", "compiler") : root.all("compiler")) {
      for (const [key, value] of attributes) {
        if (PATH_SETTINGS.includes(key) && attributes.delete(key)) settings.set(key, value);
      }
    }
    if (isUrdf) {
      const folders = [join(top, settings.get("meshdir") ?? settings.get("assetdir") ?? ""), top];
      for (const kind of ["visual", "collision"]) {
        for (const mesh of root.all("link", kind, "geometry", "mesh")) {
          const path = this.#locator.find(mesh.get("filename"), mesh, folders, true);
          if (path) mesh.attributes.set("filename", path);
        }
      }
      return root;
    }
    for (const tag of root.walk()) {
      if (tag.name === "model" && tag.get("file")) await this.#attach(tag, top, trail);
      else if (FOLDER_SETTINGS.has(tag.name)) this.#findAssets(tag, top, settings);
    }
    return root;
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
      const path = this.#locator.find(wanted, tag, folders);
      if (path) this.#uses.push([tag, key, path]);
    }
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

  async #attach(tag: Tag, top: string, trail: string[]): Promise<void> {
    const other = this.#open(tag, top, trail);
    if (!other) return;
    const root = await this.#gather(other, [...trail, other.file]);
    tag.attributes.set("file", `${this.#assets.claim(plainStem(root.file))}.xml`);
    this.#attached.set(tag.get("file"), root);
  }

  async #add(tag: Tag, path: string): Promise<string> {
    const assets = this.#assets;
    if (tag.name !== "mesh" || !needsConversion(suffixOf(path), assets.bytesOf(path))) {
      return assets.add(path);
    }
    const { pieces } = await assets.mesh(path, tag);
    if (!pieces.length) throw new SourceError(tag, "The triangles of this mesh have no area.");
    tag.attributes.delete("content_type");
    return assets.add(path, mshOf(joined(pieces)), ".msh");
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
