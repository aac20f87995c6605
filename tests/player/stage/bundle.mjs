// Prints one script as a bundle, with three.js trimmed just as it is in the player.

import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import lean from "../../../plugins/player/src/entries/player.build.mjs";

const root = fileURLToPath(new URL("../../../plugins/player/", import.meta.url));
const { build } = createRequire(join(root, "package.json"))("esbuild");
await build({
  entryPoints: [process.argv[2]],
  bundle: true,
  target: "es2022",
  ...lean({ options: { plugins: [] }, root }),
});
