/** From what MuJoCo says of the gathered text, back to the reader's file and line. */

import type { ElementRef } from "../model/facts";
import { DIGEST } from "./assets";
import { SourceError, type SourceLocation, type Tag } from "./xml";

/** Where MuJoCo goes on to name the element, by a line that the reader does not have. */
const TAIL = /[.,]?\s*Element (?:name )?'.*|[.,]?\s*\bline \d+\.?$/s;

export function locationOf(origins: Tag[], ref: ElementRef): SourceLocation | undefined {
  const { file, line, tags, name } = ref;
  if (file !== undefined) return { file, line };
  return (
    origins[line - 1] ?? origins.find((tag) => tags.includes(tag.name) && tag.get("name") === name)
  );
}

/** MuJoCo gives a line for most errors, and only a name for some. */
function elementNamedIn(origins: Tag[], message: string): Tag | undefined {
  const [atLine] = [...message.matchAll(/\bline (\d+)/g)].flatMap(
    ([, line]) => origins[+line - 1] ?? [],
  );
  if (atLine) return atLine;
  const quoted = [
    ...message.matchAll(/Element name '(.+)', id/g),
    ...message.matchAll(/'([^']+)'/g),
  ];
  const tags = [...new Set(origins)];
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
  const words = message.replace(TAIL, "").replace(DIGEST, "").replace(/\.$/, "");
  if (!tag)
    return new SourceError(
      { file: origins[0].file, line: 0 },
      `MuJoCo refuses the model: ${words}.`,
    );
  const name = tag.get("name") && ` name="${tag.get("name")}"`;
  return new SourceError(tag, `MuJoCo refuses <${tag.name}${name}>: ${words}.`);
}
