// Builds each src/entries/NAME.ts into NAME.js and NAME.css: classic scripts, which file:// allows.
//
//     node build.mjs [NAME ...] [--out DIR] [--analyze]
//
// src/entries/NAME.build.mjs, where there is one, exports a default function. It is called with
// { options, outdir, root }, may write further files, and returns esbuild options to add.

import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { analyzeMetafile, build } from "esbuild";

const root = fileURLToPath(new URL(".", import.meta.url));
const entries = join(root, "src", "entries");
const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: ["es2022", "chrome111", "firefox115", "safari16.4"],
  logLevel: "warning",
};

/** Other entries take src/kit.ts from player.js at run time, so a page holds one renderer. */
const borrowKit = {
  name: "borrow-kit",
  setup(bundler) {
    // In a namespace of its own, or package.json would make it an ES module with no exports.
    bundler.onResolve({ filter: /^\.[./]*\/kit(\.ts)?$/ }, () => ({
      path: "kit",
      namespace: "kit",
    }));
    bundler.onLoad({ filter: /./, namespace: "kit" }, () => ({
      contents: 'module.exports = globalThis[Symbol.for("mkdocs-replay.kit")];',
      loader: "js",
    }));
    bundler.onResolve({ filter: /^(three|uplot)(\/|$)/ }, ({ path }) => ({
      errors: [{ text: `player.js already holds ${path}. Import what you need from src/kit.ts.` }],
    }));
  },
};

/** Templates lose their comments and the line breaks between their tags. */
const templates = {
  name: "templates",
  setup(bundler) {
    bundler.onLoad({ filter: /\.html$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8"))
        .replace(/<!--.*?-->/gs, "")
        .replace(/>\s*\n\s*</g, "><")
        .replace(/\s+/g, " ")
        .trim(),
      loader: "text",
    }));
  },
};

/** `import css from "./x.css?inline"` gives a style sheet's minified text, for a shadow root. */
const inlineStyles = {
  name: "inline-styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path, suffix }) => {
      if (suffix !== "?inline") return;
      const { outputFiles } = await build({ ...common, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text.trim(), loader: "text" };
    });
  },
};

async function buildEntry(name, outdir, analyze) {
  const options = {
    ...common,
    entryPoints: [join(entries, `${name}.ts`)],
    outdir,
    format: "iife",
    loader: { ".glsl": "text" },
    plugins: [templates, inlineStyles, ...(name === "player" ? [] : [borrowKit])],
  };
  const hook = join(entries, `${name}.build.mjs`);
  const extend = existsSync(hook) ? (await import(pathToFileURL(hook))).default : () => ({});
  const extra = await extend({ options, outdir, root });
  const { metafile } = await build({ ...options, ...extra, metafile: analyze });
  if (analyze) console.log(await analyzeMetafile(metafile));
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: "string" }, analyze: { type: "boolean", default: false } },
});
const outdir = resolve(values.out ?? join(root, "..", "replay", "site", "static"));
const known = readdirSync(entries)
  .filter((file) => file.endsWith(".ts") && !file.endsWith(".d.ts"))
  .map((file) => file.slice(0, -3))
  .sort();
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) {
  console.error(`"${unknown}" is not an entry. There are: ${known.join(", ")}.`);
  process.exit(2);
}
mkdirSync(outdir, { recursive: true });
try {
  for (const name of positionals.length ? positionals : known) {
    await buildEntry(name, outdir, values.analyze);
  }
} catch (error) {
  if (!error.errors) throw error;
  process.exit(1); // esbuild has already printed them.
}
