import { inlineWorkers, packEngine } from "../mujoco/build.mjs";

export default async (build) => {
  await packEngine(build);
  return { plugins: [...build.options.plugins, inlineWorkers(build.options)] };
};
