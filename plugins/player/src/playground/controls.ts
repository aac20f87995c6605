/** The sliders that any model gets. Each scales what the model's text says. */

import type { ControlSpec } from "../lab/spec";

/** Code that scales an array of the model, from the values that it was compiled with. */
const scaled = (field: string) =>
  `model.${field}.set((ctx["${field}"] ??= [...model.${field}]).map((each) => each * value));`;

const scale = (label: string, min: number, max: number, apply: string): ControlSpec => {
  return { label, name: label.toLowerCase(), unit: "×", min, max, step: 0.05, value: 1, apply };
};

export const SCALES = [
  scale("Gravity", 0, 2, scaled("opt.gravity")),
  scale(
    "Mass",
    0.1,
    5,
    `${scaled("body_mass")} ${scaled("body_inertia")} mj.mj_setConst(model, data);`,
  ),
  scale("Friction", 0, 3, scaled("geom_friction")),
  scale("Step", 0.1, 10, "model.opt.timestep = (ctx.timestep ??= model.opt.timestep) * value;"),
];
