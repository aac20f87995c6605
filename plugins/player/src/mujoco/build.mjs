// Build steps for entries that run MuJoCo: their workers, and the engine's own files.

import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { build } from "esbuild";

async function bundle({ absWorkingDir, target }, more) {
  const options = { absWorkingDir, target, bundle: true, minify: true, format: "iife" };
  const { outputFiles } = await build({ ...options, ...more, write: false });
  return outputFiles[0].text;
}

/** `import program from "./x.ts?worker"` gives a bundle's text: file:// has no other workers. */
export const inlineWorkers = (options) => ({
  name: "inline-workers",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) => {
      if (suffix !== "?worker") return;
      return { contents: await bundle(options, { entryPoints: [path] }), loader: "text" };
    });
  },
});

/** zlib's bytes vary with its version, so an archive that holds this very content is kept. */
function archive(content, committed) {
  const old = existsSync(committed) && readFileSync(committed);
  return old && gunzipSync(old).equals(content) ? old : gzipSync(content, { level: 9 });
}

/** Writes the engine into `mujoco/`, with its loader as a classic script. */
export async function packEngine({ options, outdir, root }) {
  const from = join(root, "node_modules", "@mujoco", "mujoco");
  const loader = await bundle(options, {
    stdin: { contents: 'import load from "./mujoco.js"; self.loadMujoco = load', resolveDir: from },
    define: { "import.meta.url": "self.location.href", process: "undefined" },
    external: ["module", "fs", "path", "url", "crypto"],
  });
  const files = {
    "mujoco.js.gz": Buffer.from(loader),
    "mujoco.wasm.gz": readFileSync(join(from, "mujoco.wasm")),
  };
  const folder = join(outdir, "mujoco");
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    const committed = join(root, "..", "replay", "site", "static", "mujoco", name);
    writeFileSync(join(folder, name), archive(content, committed));
  }
  const { version } = JSON.parse(readFileSync(join(from, "package.json"), "utf8"));
  writeFileSync(join(folder, "VERSION"), `${version}\n`);
  // MuJoCo is under the licence that we are, and its npm package holds no copy.
  copyFileSync(join(root, "..", "..", "LICENSE"), join(folder, "LICENSE"));
}
