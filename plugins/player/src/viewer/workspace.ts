/** The reader's files, and their edits. */

import type { Files } from "./file-input";
import { nameOf, suffixOf } from "./paths";
import { decode, topOf } from "./xml";

const MODEL_SUFFIXES = [".xml", ".mjcf", ".urdf", ".xacro"];
const INCLUDE = /<(?:include|model|xacro:include)\s[^>]*?file(?:name)?\s*=\s*["']([^"']+)/g;

export interface Edits {
  /** The text of each file that was edited. */
  edited: Map<string, string>;
  unsaved: Set<string>;
}

export class Workspace {
  readonly files: Files;
  readonly #texts = new Map<string, string>();
  readonly edits: Edits;

  constructor(files: Files, from?: Edits) {
    this.files = files;
    this.edits = { edited: new Map(from?.edited), unsaved: new Set(from?.unsaved) };
  }

  get size(): number {
    return [...this.files.values()].reduce((sum, { length }) => sum + length, 0);
  }

  get hasEdits(): boolean {
    return this.edits.unsaved.size > 0;
  }

  /** The files that may be a model, the likeliest first: not a part of another, and near the top. */
  get models(): string[] {
    const paths = [...this.files.keys()];
    const named = paths.filter((path) => MODEL_SUFFIXES.includes(suffixOf(path)));
    const whole = named.filter((path) => /^(mujoco|robot)$/.test(topOf(this.text(path)) ?? ""));
    // One file alone is opened whatever it is, so that the reader hears what is wrong with it.
    if (!whole.length) return named.length === 1 ? named : [];
    const includes = whole.flatMap((path) => [...this.text(path).matchAll(INCLUDE)]);
    const parts = new Set(includes.map(([, file]) => nameOf(file)));
    const rank = (path: string) =>
      100 * +parts.has(nameOf(path)) +
      50 * +(suffixOf(path) === ".xacro") +
      2 * path.split("/").length -
      +(nameOf(path) === "scene.xml");
    return whole.sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
  }

  /** With the line ends that an editor has. */
  text(path: string): string {
    const text = this.#texts.get(path) ?? this.#original(path).replace(/\r\n?/g, "\n");
    this.#texts.set(path, text);
    return this.edits.edited.get(path) ?? text;
  }

  edit(path: string, text: string): void {
    this.edits.edited.set(path, text);
    this.edits.unsaved.add(path);
  }

  /** The file as it now is, with the line ends that it came with. */
  save(path: string): Blob {
    const ending = this.#original(path).includes("\r\n") ? "\r\n" : "\n";
    this.edits.unsaved.delete(path);
    return new Blob([this.text(path).replaceAll("\n", ending)], {
      type: "application/octet-stream",
    });
  }

  #original(path: string): string {
    return decode(this.files.get(path) ?? new Uint8Array());
  }
}
