/** The flat set of files that MuJoCo is handed with a model's text. */

import type { ModelLoaders } from "../entries/model-loaders";
import { loadBundle, messageOf } from "../kit";
import type { Piece } from "../loaders/meshes";
import type { Locator } from "./locating";
import { namer, stemOf, suffixOf } from "./paths";
import { isPointer, largestFirst } from "./pieces";
import type { Workspace } from "./workspace";
import { SourceError, type Tag } from "./xml";

/** MuJoCo caches an asset by its name, so each name has a hash of the content in it. */
export const DIGEST = /-[\da-f]{8}\b/g;

export interface MeshFile {
  pieces: Piece[];
  /** The materials and pictures that it names, and the reader has not given. */
  lacking: string[];
}

export const loaders = () => loadBundle<ModelLoaders>("model-loaders");

/** So that an edit does not read every mesh again. It holds for as many files as there were. */
const alreadyRead = new WeakMap<Uint8Array, MeshFile & { files: number }>();

export const plainStem = (path: string) => stemOf(path).replace(/\W/g, "_") || "_";

function digestOf(content: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < content.length; i++) hash = Math.imul(hash ^ content[i], 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export class ViewerAssets {
  readonly files: Record<string, Uint8Array> = {};
  readonly claim = namer();
  readonly #workspace: Workspace;
  readonly #locator: Locator;
  readonly #names = new Map<string, string>();

  constructor(workspace: Workspace, locator: Locator) {
    this.#workspace = workspace;
    this.#locator = locator;
  }

  bytesOf(path: string): Uint8Array {
    return this.#workspace.files.get(path) as Uint8Array;
  }

  /** Each gets a stem of its own, or MuJoCo takes visual/a.stl for collision/a.stl. */
  add(path: string, content = this.bytesOf(path), suffix = suffixOf(path)): string {
    const ending = `-${digestOf(content)}${suffix}`;
    const name = this.#names.get(path + ending) ?? this.claim(plainStem(path)) + ending;
    this.#names.set(path + ending, name);
    this.files[name] = content;
    return name;
  }

  /** @param tag What names the file, for a message. */
  async mesh(path: string, tag: Tag): Promise<MeshFile> {
    const [bytes, files] = [this.bytesOf(path), this.#workspace.files.size];
    const known = alreadyRead.get(bytes);
    if (known?.files === files) return known;
    if (isPointer(bytes)) {
      throw new SourceError(tag, `${path} is a Git LFS pointer, not a mesh. Run: git lfs pull`);
    }
    const [{ readPieces }, lacking] = [await loaders(), new Set<string>()];
    const find = (name: string) => {
      const found = this.#locator.findBeside(name, path);
      if (!found) lacking.add(name);
      return found ? this.bytesOf(found) : undefined;
    };
    const pieces = await readPieces(suffixOf(path), bytes, find).catch((error) => {
      const cause = lacking.size ? `${[...lacking].join(", ")} is missing` : messageOf(error);
      throw new SourceError(tag, `${path} cannot be read as a mesh: ${cause}`);
    });
    if (!pieces.length || !pieces.every(({ vertices }) => vertices.every(Number.isFinite))) {
      throw new SourceError(tag, `${path} is not a whole mesh. Export it again.`);
    }
    const read = { pieces: largestFirst(pieces), lacking: [...lacking], files };
    alreadyRead.set(bytes, read);
    return read;
  }

  /** The file of a URDF's <texture>, and that as PNG. */
  async picture(texture: Tag): Promise<[string, Uint8Array] | undefined> {
    const path = this.#locator.findBeside(texture.get("filename"), texture.file);
    const png = path && (await (await loaders()).toPng(this.bytesOf(path)));
    return path && png ? [path, png] : undefined;
  }
}
