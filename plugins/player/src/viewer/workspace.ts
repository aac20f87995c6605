/** The reader's files, and their edits. All of it stays in this page's memory. */

import type { Files } from "./intake";
import { nameOf, suffixOf } from "./paths";
import { decode, topOf } from "./xml";

const MODEL_SUFFIXES = [".xml", ".mjcf", ".urdf", ".xacro"];
const INCLUDE = /<(?:include|model)\s[^>]*?file\s*=\s*["']([^"']+)/g;

export class Workspace {
  readonly files: Files;
  readonly #texts = new Map<string, string>();
  readonly #unsaved = new Set<string>();

  constructor(files: Files) {
    this.files = files;
  }

  get size(): number {
    return [...this.files.values()].reduce((sum, { length }) => sum + length, 0);
  }

  get hasEdits(): boolean {
    return this.#unsaved.size > 0;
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
      100 * +(parts.has(nameOf(path)) || suffixOf(path) === ".xacro") +
      2 * path.split("/").length -
      +(nameOf(path) === "scene.xml");
    return whole.sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
  }

  /** With the line ends that an editor has. */
  text(path: string): string {
    const text = this.#texts.get(path) ?? this.#original(path).replace(/\r\n?/g, "\n");
    this.#texts.set(path, text);
    return text;
  }

  edit(path: string, text: string): void {
    this.#texts.set(path, text);
    this.#unsaved.add(path);
  }

  /** The file as it now is, with the line ends that it came with. */
  save(path: string): Blob {
    const ending = this.#original(path).includes("\r\n") ? "\r\n" : "\n";
    this.#unsaved.delete(path);
    return new Blob([this.text(path).replaceAll("\n", ending)], {
      type: "application/octet-stream",
    });
  }

  #original(path: string): string {
    return decode(this.files.get(path) ?? new Uint8Array());
  }
}
