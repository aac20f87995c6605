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

/** Returns a function that gives `wanted` if it is free, and else that with a number. */
export function namer(): (wanted: string) => string {
  const taken = new Set<string>();
  return (wanted) => {
    let name = wanted;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${wanted}_${count}`;
    taken.add(name.toLowerCase());
    return name;
  };
}
