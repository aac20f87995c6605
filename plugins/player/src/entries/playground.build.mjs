import { inlineWorkers } from "../mujoco/build.mjs";

export default ({ options }) => ({ plugins: [...options.plugins, inlineWorkers(options)] });
