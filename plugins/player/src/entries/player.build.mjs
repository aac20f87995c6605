// Leaves out the parts of three.js that the stage never reaches, and the comments in our shaders.
//
// The stage draws with its own shaders alone, but WebGLRenderer imports every built-in material,
// its shadow maps, environment maps and WebXR, so tree shaking cannot drop them.

import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";

const NOTICE =
  "/*! mkdocs-replay (Apache-2.0). Holds three.js, Copyright (c) 2010-2026 three.js authors, " +
  "and uPlot, Copyright (c) 2022 Leon Sorokin, both under the MIT License. */";

// Instant navigation runs a page's scripts again. uPlot listens to the window as it loads, which
// would keep each further copy of the bundle alive.
const ONCE = 'customElements.get("replay-player")||(()=>{';

/** What the renderer calls on each module, whatever it draws. */
const STAND_INS = {
  "DFGLUTData.js": "export function getDFGLUT() {}",
  "ShaderChunk.js": "export const ShaderChunk = {};",
  "ShaderLib.js": "export const ShaderLib = {};",
  "WebGLEnvironments.js": "export class WebGLEnvironments { get() { return null; } dispose() {} }",
  "WebGLMorphtargets.js": "export class WebGLMorphtargets {}",
  "WebGLOutput.js": "export class WebGLOutput {}",
  "WebGLShadowMap.js": "export class WebGLShadowMap { enabled = false; render() {} }",
  "WebXRManager.js":
    "export class WebXRManager { enabled = false; addEventListener() {} getEnvironmentBlendMode() {} }",
};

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
  alias: { three: join(root, "node_modules", "three", "src", "Three.js") },
  plugins: [
    ...options.plugins,
    {
      name: "lean-three",
      setup(bundler) {
        bundler.onLoad({ filter: /[\\/]three[\\/]src[\\/]renderers[\\/]/ }, ({ path }) => {
          const contents = STAND_INS[basename(path)];
          return contents && { contents };
        });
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
