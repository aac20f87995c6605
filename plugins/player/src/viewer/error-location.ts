/** From what MuJoCo says of the gathered text, back to the reader's file and line. */

import type { ElementRef } from "../model/facts";
import { SERIAL } from "./model-reader";
import { SourceError, type Tag } from "./xml";

/** Where MuJoCo goes on to name the element, by a line that the reader does not have. */
const TAIL = /[.,]?\s*Element (?:name )?'.*|[.,]?\s*\bline \d+\.?$/s;

export function tagAt(origins: Tag[], { line, tags, name }: ElementRef): Tag | undefined {
  return (
    origins[line - 1] ?? origins.find((tag) => tags.includes(tag.name) && tag.get("name") === name)
  );
}

/** MuJoCo gives a line for most errors in MJCF, but only a name for those in URDF. */
function elementNamedIn(origins: Tag[], message: string): Tag | undefined {
  const [atLine] = [...message.matchAll(/\bline (\d+)/g)].flatMap(
    ([, line]) => origins[+line - 1] ?? [],
  );
  if (atLine) return atLine;
  const quoted = [
    ...message.matchAll(/Element name '(.+)', id/g),
    ...message.matchAll(/'([^']+)'/g),
  ];
  const tags = [...new Set(origins)].filter(
    (tag) => tag.name !== "joint" || !message.includes("inertia"),
  );
  for (const [, name] of quoted) {
    const isFile = (file: string) => file === name || file.startsWith(`${name}.`);
    const named = tags.filter(
      (tag) => tag.get("name") === name || isFile(tag.get("file") || tag.get("filename")),
    );
    if (named.length) return named.at(message.includes("repeated") ? -1 : 0);
  }
  return undefined;
}

export function locateError(origins: Tag[], message: string): SourceError {
  const tag = elementNamedIn(origins, message);
  const words = message.replace(TAIL, "").replace(SERIAL, "").replace(/\.$/, "");
  if (!tag)
    return new SourceError(
      { file: origins[0].file, line: 0 },
      `MuJoCo refuses the model: ${words}.`,
    );
  const name = tag.get("name") && ` name="${tag.get("name")}"`;
  return new SourceError(tag, `MuJoCo refuses <${tag.name}${name}>: ${words}.`);
}
