// Runs the unit tests, tests/FOLDER/NAME.test.js, which import the TypeScript of src/FOLDER.
//
//     node test.mjs [PART OF A PATH]

import { spawnSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL(".", import.meta.url));
const outdir = join(root, "node_modules", ".cache", "tests");
const files = readdirSync(join(root, "tests"), { recursive: true }).filter(
  (file) => file.endsWith(".test.js") && file.includes(process.argv[2] ?? ""),
);
if (!files.length) throw new Error(`No test's path holds "${process.argv[2]}".`);

rmSync(outdir, { recursive: true, force: true });
await build({
  stdin: {
    contents: files.map((file) => `import ${JSON.stringify(`./${file}`)};`).join("\n"),
    resolveDir: join(root, "tests"),
  },
  outfile: join(outdir, "all.mjs"),
  bundle: true,
  platform: "node",
  format: "esm",
  sourcemap: "inline",
  loader: { ".glsl": "text", ".html": "text", ".css": "text" },
});
const command = ["--enable-source-maps", "--test-reporter=spec", join(outdir, "all.mjs")];
process.exit(spawnSync(process.execPath, command, { stdio: "inherit" }).status ?? 1);
