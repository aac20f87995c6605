/** Reading what the reader hands over: files, folders and zips, up to a limit. */

import { unzipSync } from "fflate";
import { formatNumber } from "../kit";
import { join, suffixOf } from "./paths";

export type Files = Map<string, Uint8Array>;
export type InputFile = [path: string, file: File];

/** What version control and archivers leave beside a model. It is neither read nor counted. */
const isIgnored = (path: string) => /(^|\/)(\.[^./]|__MACOSX(\/|$))/.test(path);

export const chosen = (files: Iterable<File>) =>
  [...files].map((file): InputFile => [file.webkitRelativePath || file.name, file]);

async function* filesIn(entry: FileSystemEntry): AsyncGenerator<InputFile> {
  if (isIgnored(entry.name)) return;
  if (entry.isFile) {
    const read = new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    yield [join(entry.fullPath), await read];
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = () => new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
  for (let batch = await next(); batch.length; batch = await next()) {
    for (const child of batch) yield* filesIn(child);
  }
}

/** Call it while the event lasts: the browser then empties `items`. */
export async function dropped({ items, files }: DataTransfer): Promise<InputFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.length) return chosen(files);
  const found: InputFile[] = [];
  for (const entry of entries) for await (const each of filesIn(entry)) found.push(each);
  return found;
}

/** @param limit In MB. */
export function checkSize(bytes: number, limit: number, subject: string): void {
  if (bytes <= limit * 1e6) return;
  // Rounded up, so that it never reads as the limit itself.
  const step = 10 ** (Math.floor(Math.log10(bytes)) - 2);
  const size = formatNumber((Math.ceil(bytes / step) * step) / 1e6);
  throw new Error(
    `${subject} ${size} MB, and this viewer's limit is ${limit} MB. ` +
      "Open only the model and the files that it names, or use lighter meshes.",
  );
}

/** The entries that `wants`, which is asked before each is unpacked. */
function unzip(path: string, bytes: Uint8Array, wants: (size: number) => boolean) {
  const isFile = (name: string) => !/[/\\]$/.test(name) && !isIgnored(join(name));
  try {
    return unzipSync(bytes, {
      filter: ({ name, originalSize }) => isFile(name) && wants(originalSize),
    });
  } catch {
    throw new Error(`${path} is damaged, or has a password. Unpack it, and open the folder.`);
  }
}

/** Nothing is read, and no zip unpacked, until its size is known to be within `limit` MB. */
export async function readInputs(given: InputFile[], limit: number): Promise<Files> {
  const wanted = given.filter(([path]) => !isIgnored(path));
  const files: Files = new Map();
  let total = wanted.reduce((sum, [, { size }]) => sum + size, 0);
  checkSize(total, limit, wanted.length === 1 ? `${wanted[0][0]} is` : "These files come to");
  for (const [path, file] of wanted) {
    const content = await file.arrayBuffer().catch(() => {
      throw new Error(`${path} could not be read.`);
    });
    const bytes = new Uint8Array(content);
    if (suffixOf(path) !== ".zip" || path.includes("/")) {
      files.set(path, bytes);
      continue;
    }
    total -= bytes.length;
    unzip(path, bytes, (size) => {
      total += size;
      return false;
    });
    checkSize(total, limit, `With ${path} unpacked, the files come to`);
    for (const [name, entry] of Object.entries(unzip(path, bytes, () => true)))
      files.set(join(name), entry);
  }
  return files;
}
