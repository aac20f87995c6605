/** MuJoCo's colours, materials and textures, by the rules of replay/engines/mujoco/materials.py. */

import type { Color, Material, Shape, Vec3 } from "../../kit";
import { clamp } from "../../ui/numbers";
import type { MjModel, Mujoco } from "../worker";

const LONGEST_SIDE = { flat: 2048, cube: 512 };

/** What MuJoCo gives whatever has no colour of its own. */
export const DEFAULT_COLOR: Color = [0.5, 0.5, 0.5, 1];

/** Row `row` of `table`, else its material's colour. Null where the author chose neither. */
export function colorOf(
  model: MjModel,
  table: Float32Array,
  row: number,
  material: number,
): Color | null {
  const isOwn = DEFAULT_COLOR.some((channel, k) => table[4 * row + k] !== channel);
  if (!isOwn && material < 0) return null;
  const [from, at] = isOwn ? [table, row] : [model.mat_rgba, material];
  const [red, green, blue, alpha] = [0, 1, 2, 3].map((k) => clamp(from[4 * at + k], 0, 1));
  return [red, green, blue, alpha];
}

export class Materials {
  readonly #compiled: { mj: Mujoco; model: MjModel };
  readonly #images = new Map<number, ImageData>();

  constructor(mj: Mujoco, model: MjModel) {
    this.#compiled = { mj, model };
  }

  /** Whether a mesh's UVs make any difference under this material. */
  takesUvs(material: number): boolean {
    const texture = this.#textureOf(material);
    return texture >= 0 && !this.#isCube(texture);
  }

  /** The material as it lies on `shape`, whose size in MuJoCo is `size`. */
  on(material: number, { kind, mesh }: Shape, size: Vec3): Material | null {
    if (material < 0) return null;
    const { model } = this.#compiled;
    const [id, finish] = [this.#textureOf(material), this.#finish(material)];
    if (id < 0) return finish;
    const textured = { ...finish, texture: this.#image(id) };
    const isUniform = model.mat_texuniform[material];
    const isRound = kind === "capsule" || kind === "cylinder";
    const halves = (kind === "sphere" ? [0, 0, 0] : isRound ? [0, 0, 1] : [0, 1, 2]).map(
      (k) => size[k],
    );
    const isEndless = !halves[0] || !halves[1];
    const [x, y, z] = halves.map((half) => half || 1);
    if (this.#isCube(id)) {
      const isStretched = !isUniform && kind !== "mesh" && kind !== "plane";
      return { ...textured, projection: "cube", repeat: isStretched ? [z / x, z / y] : [1, 1] };
    }
    const [u, v] = [x, y].map(
      (half, k) => model.mat_texrepeat[2 * material + k] * (isUniform ? half : 1),
    );
    if (mesh ? mesh.uvs : !isEndless) return { ...textured, repeat: [u, v] };
    return { ...textured, projection: "planar", repeat: [u / x / 2, v / y / 2] };
  }

  #finish(material: number): Material {
    const { model } = this.#compiled;
    const [shine, specular] = [model.mat_shininess[material], model.mat_specular[material]];
    const glossy = clamp(1 - Math.sqrt(Math.max(shine * specular, 0)), 0.15, 1);
    const stated = model.mat_roughness[material];
    return {
      roughness: stated >= 0 ? stated : shine === 0.5 && specular === 0.5 ? null : glossy,
      metallic: Math.max(model.mat_metallic[material], 0),
      emission: model.mat_emission[material],
    };
  }

  #textureOf(material: number): number {
    const { mj, model } = this.#compiled;
    const { mjTEXROLE_RGB, mjTEXROLE_RGBA, mjNTEXROLE } = mj.mjtTextureRole;
    const [rgb = -1, rgba = -1] = [mjTEXROLE_RGB, mjTEXROLE_RGBA].map(
      ({ value }) => model.mat_texid[material * mjNTEXROLE.value + value],
    );
    return rgb >= 0 ? rgb : rgba;
  }

  #isCube(texture: number): boolean {
    const { mj, model } = this.#compiled;
    return model.tex_type[texture] !== mj.mjtTexture.mjTEXTURE_2D.value;
  }

  /** A cube is six squares from the top down. MuJoCo keeps one if they are all alike. */
  #image(texture: number): ImageData {
    const known = this.#images.get(texture);
    if (known) return known;
    const { model } = this.#compiled;
    const [width, height, channels] = [model.tex_width, model.tex_height, model.tex_nchannel].map(
      (table): number => table[texture],
    );
    const pixels: Uint8Array = model.tex_data.subarray(Number(model.tex_adr[texture]));
    const isCube = this.#isCube(texture);
    const shrink = Math.max(
      1,
      isCube ? width / LONGEST_SIDE.cube : Math.max(width, height) / LONGEST_SIDE.flat,
    );
    const across = Math.ceil(width / shrink);
    const image = new ImageData(across, isCube ? 6 * across : Math.ceil(height / shrink));
    const [rows, { data }] = [isCube ? 6 * width : height, image];
    for (let y = 0, to = 0; y < image.height; y++) {
      const row = Math.floor((y * rows) / image.height) % height;
      for (let x = 0; x < across; x++, to += 4) {
        const from = channels * (row * width + Math.floor((x * width) / across));
        for (let k = 0; k < 3; k++) data[to + k] = pixels[from + (channels < 3 ? 0 : k)];
        data[to + 3] = channels % 2 ? 255 : pixels[from + channels - 1];
      }
    }
    this.#images.set(texture, image);
    return image;
  }
}
