/** Paths among the reader's files: with forward slashes, from the top of what was opened. */

/** The parts joined, with no "." and with ".." only at the start. */
export function join(...parts: string[]): string {
  const kept: string[] = [];
  for (const part of parts.join("/").split(/[/\\]/)) {
    if (part === ".." && kept.length && kept.at(-1) !== "..") kept.pop();
    else if (part && part !== ".") kept.push(part);
  }
  return kept.join("/");
}

export const folderOf = (path: string) => join(path, "..");
export const nameOf = (path: string) => path.split(/[/\\]/).pop() ?? "";
export const stemOf = (path: string) => nameOf(path).replace(/(?<=.)\.[^.]*$/, "");
export const suffixOf = (path: string) => nameOf(path).slice(stemOf(path).length).toLowerCase();

/**
 * Returns a function that gives `wanted` if it is free, and else that with a number.
 * Unless `keepsCase`, "Arm" and "arm" clash, as they do on some disks.
 */
export function namer(names: string[] = [], keepsCase = false): (wanted: string) => string {
  const keyOf = (name: string) => (keepsCase ? name : name.toLowerCase());
  const taken = new Set(names.map(keyOf));
  return (wanted) => {
    let name = wanted;
    for (let count = 2; taken.has(keyOf(name)); count++) name = `${wanted}_${count}`;
    taken.add(keyOf(name));
    return name;
  };
}
