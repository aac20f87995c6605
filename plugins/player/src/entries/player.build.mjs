// Keeps player.js small: a lean three.js, a uPlot without Intl, and shaders without comments.

import { readFile } from "node:fs/promises";
import { leanThree } from "./lean-three.mjs";

const NOTICE =
  "/*! mkdocs-replay (Apache-2.0). Holds three.js, Copyright (c) 2010-2026 three.js authors, " +
  "and uPlot, Copyright (c) 2022 Leon Sorokin, both under the MIT License. */";

// Instant navigation runs a page's scripts again. uPlot listens to the window as it loads, which
// would keep each further copy of the bundle alive.
const ONCE = 'customElements.get("replay-player")||(()=>{';

/**
 * As it loads, uPlot makes formatters for ticks and dates, which the charts never use. They are slow
 * to make, and one throws where the system's language is no valid tag, as "C" or "en-US@posix".
 */
function withoutIntl(source) {
  const lean = source
    .replace(/^(const numFormatter =) .*/m, "$1 { format: String };")
    .replace(/^(const localTz =) .*/m, '$1 "UTC";');
  if (/^const .*new Intl\./m.test(lean)) throw new Error("uPlot still uses Intl as it loads.");
  return lean;
}

function compact(shader) {
  return shader
    .replace(/\/\/.*/g, "")
    .replace(/^ +| +$/gm, "")
    .replace(/ *([=,*/<>?:{}]) */g, "$1")
    .replace(/\n+/g, "\n");
}

export default ({ options, root }) => ({
  banner: { js: `${NOTICE}\n${ONCE}` },
  footer: { js: "})();" },
  plugins: [
    ...options.plugins,
    leanThree(root),
    {
      name: "lean-player",
      setup(bundler) {
        bundler.onLoad({ filter: /uPlot\.esm\.js$/ }, async ({ path }) => ({
          contents: withoutIntl(await readFile(path, "utf8")),
        }));
        bundler.onLoad({ filter: /\.glsl$/ }, async ({ path }) => ({
          contents: compact(await readFile(path, "utf8")),
          loader: "text",
        }));
      },
    },
  ],
});
