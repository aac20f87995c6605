/** Finding the files that a model names, by the rules of replay/models/locating.py. */

import { folderOf, join, nameOf } from "./paths";
import type { Workspace } from "./workspace";
import type { SourceLocation } from "./xml";

const IN_PACKAGE = /^(?:(?:package|model):\/\/+([^/]+)|(?:file:\/\/)?\$\(find ([^)]+)\))\/+(.*)/;

export interface Missing {
  name: string;
  where: SourceLocation;
  tried: string[];
}

/** All the files that a model lacks. */
export class MissingFiles extends Error {
  readonly missing: Missing[];

  constructor(missing: Missing[]) {
    super(`${missing.length} ${missing.length === 1 ? "file is" : "files are"} missing.`);
    this.missing = missing;
  }
}

const endsWith = (path: string, tail: string) => `/${path}`.endsWith(`/${tail}`);

function foldersAbove(path: string): string[] {
  const parts = path.split("/");
  return parts.map((_, i) => parts.slice(0, -1 - i).join("/"));
}

function withoutScheme(name: string): string {
  try {
    return name.startsWith("file://") ? decodeURI(name.slice("file://".length)) : name;
  } catch {
    return name;
  }
}

export class Locator {
  /** By where each was looked for, so that a mesh that is named twice is listed once. */
  readonly missing = new Map<string, Missing>();
  /** Those that were taken from another place than the model says, by the name that it has. */
  readonly relocated = new Map<string, string>();
  readonly #workspace: Workspace;
  readonly #byLowerCase: Map<string, string>;
  readonly #packages = new Map<string, string[]>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#byLowerCase = new Map(
      [...workspace.files.keys()].map((path) => [path.toLowerCase(), path]),
    );
  }

  /** The file that is called `name` there. `byLastPart` also tries it without its folders. */
  find(
    name: string,
    where: SourceLocation,
    folders: string[],
    byLastPart = false,
  ): string | undefined {
    const { found, tried } = this.#search(name, where.file, folders, byLastPart);
    if (!found && !this.missing.has(`${tried}`))
      this.missing.set(`${tried}`, { name, where, tried });
    return found;
  }

  /** A material or a picture that `file` names. A model opens without it. */
  findBeside(name: string, file: string): string | undefined {
    const search = (text: string) => this.#search(text, file, [folderOf(file)], true).found;
    return search(name) ?? search(withoutScheme(`file://${name}`));
  }

  /** For xacro's `$(find)`, which does not tell what is wanted there. */
  packageFolder(name: string, file: string): string {
    const [known] = this.#packageFolders(name, file);
    const isThere = [...this.#workspace.files.keys()].some((path) => path.startsWith(`${known}/`));
    const own = folderOf(file);
    return isThere || !known
      ? known
      : /^(urdf|xacro|robots)$/.test(nameOf(own))
        ? folderOf(own)
        : own;
  }

  #search(name: string, file: string, folders: string[], byLastPart: boolean) {
    const text = name.trim().replaceAll("\\", "/");
    const [, inUrl, inFind, below] = IN_PACKAGE.exec(text) ?? [];
    // As PyBullet does, a URDF's path may also start from a folder above it.
    const starts = [...folders, ...(byLastPart ? foldersAbove(file).slice(1, 3) : [])];
    const places =
      below === undefined
        ? starts.map((folder) => join(folder, withoutScheme(text)))
        : this.#packageFolders(inUrl ?? inFind, file).map((root) => join(root, below));
    const bare = (byLastPart ? folders : []).map((folder) => join(folder, nameOf(text)));
    const tried = [...new Set([...places, ...bare])];
    const found =
      tried.find((place) => this.#workspace.files.has(place)) ??
      tried.map((place) => this.#byLowerCase.get(place.toLowerCase())).find(Boolean);
    const elsewhere = found ? undefined : this.#elsewhere(places, file);
    if (elsewhere) this.relocated.set(name, elsewhere);
    return { found: found ?? elsewhere, tried };
  }

  /** Files that are chosen one by one, as on a phone, come without their folders. */
  #elsewhere(places: string[], own: string): string | undefined {
    const wanted = places.map((place) => place.toLowerCase().replace(/^(\.\.\/)+/, ""));
    const alike = [...this.#byLowerCase].filter(
      ([key, path]) =>
        path !== own && wanted.some((place) => endsWith(place, key) || endsWith(key, place)),
    );
    return alike.length === 1 ? alike[0][1] : undefined;
  }

  #packageFolders(name: string, file: string): string[] {
    const [workspace, above] = [this.#workspace, foldersAbove(file)];
    const isManifest = (path: string) =>
      nameOf(path) === "package.xml" &&
      /<name>\s*([\w-]+)/.exec(workspace.text(path))?.[1] === name;
    const ownOf = (path: string) =>
      isManifest(path)
        ? [folderOf(path)]
        : foldersAbove(path).filter((folder) => nameOf(folder) === name);
    const known = this.#packages.get(name) ?? [
      ...new Set([...workspace.files.keys()].flatMap(ownOf)),
    ];
    this.#packages.set(name, known);
    const nearestFirst = [...above.filter((folder) => known.includes(folder)), ...known];
    // A download's folder is seldom named as its package is.
    return [...(known.length ? nearestFirst : [name]), ...above.slice(0, 2)];
  }
}
