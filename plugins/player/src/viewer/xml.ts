/** XML as MuJoCo accepts it, with the file and line of each element, which DOMParser does not keep. */

const MAX_DEPTH = 500;
const IGNORED = /<!--.*?(?:-->|$)|<\?.*?\?>|<!\[CDATA\[.*?\]\]>|<!DOCTYPE[^>[]*(?:\[.*?\])?\s*>/gs;
const OPENING = /<(\/?)([^\s<>/="']+)/y;
const ATTRIBUTE = /\s*([^\s<>/="']+)\s*=\s*(?:"([^"]*)"|'([^']*)')/y;
const CLOSING = /\s*(\/?)>/y;
/** By their byte order marks. */
const WIDE_ENCODINGS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** A line of one of the reader's files. Line 0 is the file as a whole. */
export interface SourceLocation {
  file: string;
  line: number;
}

/** Something in the reader's files that must be mended. */
export class SourceError extends Error {
  readonly where: SourceLocation;

  constructor({ file, line }: SourceLocation, message: string) {
    super(message);
    this.where = { file, line };
  }
}

/** An element. Neither MJCF nor URDF has a use for the text between elements. */
export class Tag implements SourceLocation {
  readonly name: string;
  readonly file: string;
  /** 0 for what xacro made. */
  line: number;
  readonly attributes: Map<string, string>;
  children: Tag[] = [];
  /** The element of a URDF that it was made from. */
  origin?: Tag;

  constructor(
    name: string,
    { file, line }: SourceLocation,
    attributes: Record<string, string> = {},
  ) {
    this.name = name;
    this.file = file;
    this.line = line;
    this.attributes = new Map(Object.entries(attributes));
  }

  get(attribute: string): string {
    return this.attributes.get(attribute) ?? "";
  }

  /** The descendants reached by way of `names`, one name a level. */
  all(...names: string[]): Tag[] {
    const below = (tags: Tag[], name: string) =>
      tags.flatMap(({ children }) => children.filter((child) => child.name === name));
    return names.reduce(below, [this]);
  }

  first(...names: string[]): Tag | undefined {
    return this.all(...names)[0];
  }

  walk(found: Tag[] = []): Tag[] {
    found.push(this);
    for (const child of this.children) child.walk(found);
    return found;
  }

  /** Appends a child that stands for `origin`, or else for what this element does. */
  add(name: string, attributes?: Record<string, string>, origin = this.origin): Tag {
    const child = Object.assign(new Tag(name, origin ?? this, attributes), { origin });
    this.children.push(child);
    return child;
  }
}

export function decode(bytes: Uint8Array): string {
  const wide = WIDE_ENCODINGS[`${bytes[0]},${bytes[1]}`];
  try {
    return new TextDecoder(wide, { fatal: !wide }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

const unescaped = (value: string) =>
  value
    .replace(/\s/g, " ")
    .replace(/&(?:(amp|lt|gt|quot|apos)|#(\d{1,6}|x[\da-f]{1,5}));/gi, (whole, name, code) =>
      name ? (ENTITIES[name] ?? whole) : String.fromCodePoint(Number(`0${code}`)),
    );

const escaped = (value: string) =>
  value.replace(/[&<>"\n\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const withoutIgnored = (text: string) =>
  text.replace(IGNORED, (part) => part.replace(/[^\n]+/g, ""));

/** The name of the top element, without reading the rest. */
export const topOf = (text: string) => /^\s*<([^\s<>/]+)/.exec(withoutIgnored(text))?.[1];

/** The top element of a file's text. */
export function parse(file: string, written: string): Tag {
  const text = withoutIgnored(written);
  const open = [new Tag("", { file, line: 1 })];
  let [at, line] = [0, 1];
  const moveTo = (end: number) => {
    for (; at < end; at++) if (text[at] === "\n") line++;
  };
  const take = (pattern: RegExp) => {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) moveTo(pattern.lastIndex);
    return found;
  };
  for (let next = text.indexOf("<"); next >= 0; next = text.indexOf("<", at)) {
    moveTo(next);
    const [, isEnd, name = ""] = take(OPENING) ?? [];
    const [tag, parent] = [new Tag(name, { file, line }), open[open.length - 1]];
    for (let found = take(ATTRIBUTE); found; found = take(ATTRIBUTE)) {
      if (tag.attributes.has(found[1]))
        throw new SourceError(tag, `<${name}> has ${found[1]} twice. Remove one.`);
      tag.attributes.set(found[1], unescaped(found[2] ?? found[3]));
    }
    const end = name && take(CLOSING);
    if (!end)
      throw new SourceError(tag, `<${name}> is not valid XML. Look for a missing quote, = or >.`);
    if (isEnd && name !== parent.name) {
      const state = parent.name
        ? `<${parent.name}> from line ${parent.line} is still open`
        : "nothing is open";
      throw new SourceError(tag, `</${name}> comes while ${state}.`);
    }
    if (isEnd) open.pop();
    else parent.children.push(tag);
    if (!isEnd && !end[1]) open.push(tag);
    if (open.length > MAX_DEPTH)
      throw new SourceError(tag, `MuJoCo reads elements only ${MAX_DEPTH} levels deep.`);
  }
  const [last, [top, second]] = [open[open.length - 1], open[0].children];
  if (last.name)
    throw new SourceError(last, `<${last.name}> is never closed. Add </${last.name}>.`);
  if (!top)
    throw new SourceError(
      last,
      "This is not XML. An MJCF starts with <mujoco>, and a URDF with <robot>.",
    );
  if (second)
    throw new SourceError(second, `<${second.name}> comes after </${top.name}>. Move it inside.`);
  return top;
}

/** The element as text, one tag a line. Each line's element is appended to `origins`. */
export function write(tag: Tag, origins: Tag[]): string {
  const attributes = [...tag.attributes].map(([key, value]) => ` ${key}="${escaped(value)}"`);
  const start = `<${tag.name}${attributes.join("")}`;
  origins.push(tag.origin ?? tag);
  if (!tag.children.length) return `${start}/>`;
  const inside = tag.children.map((child) => write(child, origins));
  origins.push(tag.origin ?? tag);
  return `${start}>\n${inside.join("\n")}\n</${tag.name}>`;
}
