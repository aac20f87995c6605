/** Expanding xacro among the reader's files. */

import { XacroParser } from "xacro-parser";

export interface XacroFiles {
  /** Throws if there is no such file. Paths start with a slash. */
  read(path: string): string;
  packageFolder(name: string): string;
}

export async function expandXacro(
  text: string,
  folder: string,
  files: XacroFiles,
): Promise<string> {
  const parser = new XacroParser();
  Object.assign(parser, {
    workingPath: `/${folder}`,
    getFileContents: async (path: string) => files.read(path),
    rospackCommands: {
      find: (name: string) => `/${files.packageFolder(name)}`,
      optenv: (_: string, ...fallback: string[]) => fallback.join(" "),
      dirname: () => `/${folder}`,
    },
  });
  return new XMLSerializer().serializeToString(await parser.parse(text));
}
