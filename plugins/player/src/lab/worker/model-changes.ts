/** What a lab's code has changed in the model that shows in the scene. */

import { DEFAULT_COLOR } from "../../mujoco/scene/materials";
import { Meshes } from "../../mujoco/scene/meshes";
import { HEIGHT_FIELD, placementOf, SHOWN_GROUPS, skeletonOf } from "../../mujoco/scene/shapes";
import type { MjModel } from "../../mujoco/worker";
import type { ModelChanges, SceneLayout } from "../protocol";

/** The model's fields that show, by what is drawn from them. */
const FIELDS = {
  shapes: ["geom_size", "geom_pos", "geom_quat", "site_size", "site_pos", "site_quat"],
  colors: ["geom_rgba", "geom_matid", "site_rgba", "site_matid", "mat_rgba"],
  skeleton: ["jnt_pos", "jnt_axis", "body_ipos"],
  terrain: ["hfield_size", "hfield_data"],
} as const;

type Part = keyof typeof FIELDS;
type Copies = Record<Part, Float64Array[]>;
const PARTS = Object.keys(FIELDS) as Part[];

const copyOf = (model: MjModel) =>
  Object.fromEntries(
    PARTS.map((part) => [part, FIELDS[part].map((field) => model[field].slice())]),
  ) as Copies;

function differs(model: MjModel, copies: Copies, part: Part): boolean {
  return FIELDS[part].some((field, i) => {
    const now = model[field];
    return copies[part][i].some((value, k) => !Object.is(value, now[k]));
  });
}

/** The ids of a scene's `count` shapes: all, or the shown ones. -1 where they cannot be told. */
function idsOf(groups: Int32Array, count: number): number[] {
  const all = [...groups.keys()];
  const shown = all.filter((id) => groups[id] < SHOWN_GROUPS);
  return [all, shown].find((ids) => ids.length === count) ?? new Array(count).fill(-1);
}

export class ModelWatcher {
  /** For each shape of the scene. */
  readonly #sources: [family: "geom" | "site", id: number][];
  readonly #opening: Copies;
  readonly #openingShapes: { form: string; color: string }[];
  #last: Copies;
  #changes: ModelChanges = { shapes: new Map(), recolored: [], colors: [], version: 0 };

  /** @param model As it is in the opening scene. */
  constructor(model: MjModel, { geoms, sites }: SceneLayout) {
    this.#sources = [
      ...idsOf(model.geom_group, geoms).map((id): ["geom", number] => ["geom", id]),
      ...idsOf(model.site_group, sites).map((id): ["site", number] => ["site", id]),
    ];
    this.#last = this.#opening = copyOf(model);
    this.#openingShapes = this.#sources.map((source) => {
      const { size, pose, color } = placementOf(model, ...source);
      return { form: `${[size, pose]}`, color: `${color}` };
    });
  }

  /** How the model differs from the opening scene, if that is news or is wanted `anyway`. */
  read(model: MjModel, anyway: boolean): ModelChanges | undefined {
    const touched = PARTS.filter((part) => differs(model, this.#last, part));
    if (!touched.length) return anyway ? this.#changes : undefined;
    this.#last = copyOf(model);
    const [before, now] = [this.#changes, this.#compare(model)];
    const isRecoloring = `${touched}` === "colors" && `${now.recolored}` === `${before.recolored}`;
    this.#changes = { ...now, version: before.version + (isRecoloring ? 0 : 1) };
    return this.#changes;
  }

  #compare(model: MjModel): Omit<ModelChanges, "version"> {
    const shapes: ModelChanges["shapes"] = new Map();
    const [recolored, colors]: number[][] = [[], []];
    const terrain = differs(model, this.#opening, "terrain") && new Meshes(model);
    for (const [index, [family, id]] of this.#sources.entries()) {
      if (id < 0) continue;
      const { size, pose, color } = placementOf(model, family, id);
      if (terrain && family === "geom" && model.geom_type[id] === HEIGHT_FIELD) {
        shapes.set(index, { pose, mesh: terrain.heightField(model.geom_dataid[id]) });
      } else if (`${[size, pose]}` !== this.#openingShapes[index].form) {
        shapes.set(index, { size, pose });
      }
      if (`${color}` !== this.#openingShapes[index].color) {
        recolored.push(index);
        colors.push(...(color ?? DEFAULT_COLOR));
      }
    }
    const skeleton = differs(model, this.#opening, "skeleton") ? skeletonOf(model) : undefined;
    return { shapes, recolored, colors, skeleton };
  }
}
