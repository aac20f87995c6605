// Draco's own build for glTF, as three.js ships it, in one script: a page on disk can fetch nothing.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zlibSync } from "fflate";

const NOTICE =
  "/*! mkdocs-replay (Apache-2.0). Holds Draco, Copyright 2016 The Draco Authors, " +
  "under the Apache License 2.0. */";

export default ({ options, root }) => {
  const read = (name) =>
    readFileSync(join(root, "node_modules/three/examples/jsm/libs/draco/gltf", name));
  const modules = {
    "draco:loader": { contents: read("draco_wasm_wrapper.js"), loader: "js" },
    // Base64 of plain WebAssembly would gzip a third larger. fflate's bytes are the same everywhere.
    "draco:wasm": {
      contents: zlibSync(read("draco_decoder.wasm"), { level: 9, mem: 12 }),
      loader: "base64",
    },
  };
  const draco = {
    name: "draco",
    setup(bundler) {
      bundler.onResolve({ filter: /^draco:/ }, ({ path }) => ({ path, namespace: "draco" }));
      bundler.onLoad({ filter: /./, namespace: "draco" }, ({ path }) => modules[path]);
    },
  };
  return {
    banner: { js: NOTICE },
    define: { process: "undefined" },
    external: ["fs", "path"],
    logOverride: { "suspicious-nullish-coalescing": "silent" },
    plugins: [...options.plugins, draco],
  };
};
