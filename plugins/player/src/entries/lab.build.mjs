import { inlineWorkers, packEngine } from "../mujoco/build.mjs";

/** In a namespace of its own, the stand-in for src/kit.ts is not taken for an ES module. */
const kit = {
  name: "kit",
  setup(bundler) {
    bundler.onResolve({ filter: /\/kit$/ }, () => ({ path: "kit", namespace: "kit" }));
    bundler.onLoad({ filter: /./, namespace: "kit" }, () => ({
      contents: 'module.exports = globalThis[Symbol.for("mkdocs-replay.kit")];',
    }));
  },
};

export default async (build) => {
  await packEngine(build);
  return { plugins: [kit, ...build.options.plugins, inlineWorkers(build.options)] };
};
