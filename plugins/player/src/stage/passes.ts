/** The ways that batches are drawn, and the drawing of a list of them in one of those ways. */

import { Camera, RepeatWrapping, Scene, Texture } from "three";
import { type Batch, meshOf, SOLID } from "./batch";
import type { DrawnActor } from "./drawn-actor";
import { type Gpu, type Mode, setUniforms } from "./gpu";

export interface Item {
  drawn: DrawnActor;
  batch: Batch;
  /** The instances to draw, from the first up to the second, if not all. */
  range?: [number, number];
  /** It is in the way of the action. */
  isFaded?: boolean;
}

export interface Pass extends Mode {
  /** It draws the instances whose alpha is from the first of these up to the second. */
  alphas: number[];
  /** Scales alpha by the first of these where a surface faces the eye, and more by the second at its rim. */
  fading?: number[];
}

const INVISIBLE = 0.004;
const ALL = [INVISIBLE, 9];
const MOSTLY_OPAQUE = [0.55, 9];

export const PASSES = {
  shadow: { alphas: MOSTLY_OPAQUE, defines: "DEPTH", twoSided: true },
  pickSolid: { alphas: MOSTLY_OPAQUE, defines: "PICK" },
  pickAny: { alphas: ALL, defines: "PICK" },
  blended: { alphas: ALL, blends: true },
  plane: { alphas: [SOLID, 9], blends: true },
  opaque: { alphas: [SOLID, 9] },
  clear: { alphas: [INVISIBLE, SOLID], blends: true, bias: -1 },
  faded: { alphas: ALL, blends: true, bias: -1, fading: [0.06, 0] },
  // Where a ghost lies on its twin only its rim shows, and the twin keeps its colour.
  ghostBody: { alphas: ALL, blends: true, bias: 1, fading: [0.3, 0] },
  ghostRim: { alphas: ALL, blends: true, bias: -1, fading: [0.05, 1.2] },
} satisfies Record<string, Pass>;

const PROJECTIONS = ["uv", "planar", "cube"];

// The shaders take their matrices as uniforms, so three.js only needs something to hold the list.
const scene = new Scene();
const camera = new Camera();

export class PassRenderer {
  readonly gpu: Gpu;
  readonly #textures = new Map<TexImageSource, Texture>();

  constructor(gpu: Gpu) {
    this.gpu = gpu;
  }

  /** Frees the textures. Those that are needed again come back by themselves. */
  dispose(): void {
    for (const texture of this.#textures.values()) texture.dispose();
    this.#textures.clear();
  }

  /** Draws into the current target. Each list is drawn in its own pass, in the order given. */
  draw(...lists: [Item[], Pass][]): void {
    for (const [items, pass] of lists) {
      scene.children = items.map((item) => this.#mesh(item, pass));
      if (items.length) this.gpu.renderer.render(scene, camera);
    }
    scene.children = [];
  }

  #mesh({ drawn, batch, range }: Item, pass: Pass) {
    const { style } = batch;
    // One batch may come several times in a list, each time with other instances.
    const mesh = range ? meshOf(batch.geometry) : batch.mesh;
    const [first, end] = range ?? [0, batch.count];
    const { texture, projection = "uv", repeat = [1, 1] } = style.material ?? {};
    const material = this.gpu.material({
      defines: `${style.plane ? "PLANE" : ""} ${texture ? "TEXTURE" : ""}`,
      twoSided: style.isMesh,
      blends: !!texture && !pass.defines, // A picture may have holes.
      ...pass,
    });
    mesh.material = material;
    batch.geometry.instanceCount = batch.count;
    mesh.onBeforeRender = () => {
      batch.geometry.instanceCount = end;
      setUniforms({
        firstInstance: first,
        poses: drawn.poses,
        offset: drawn.offset,
        tint: drawn.color,
        actor: drawn.index,
        highlighted: drawn.highlighted ?? -2,
        alphaRange: pass.alphas,
        fading: pass.fading ?? [1, 0],
        isStatic: !!style.isStatic,
        inPixels: !!style.inPixels,
        isArrow: !!style.isArrow,
        isGhost: pass === PASSES.ghostBody || pass === PASSES.ghostRim,
        isOverlay: !!style.isOverlay,
        showsSpin: !!style.showsSpin,
        picture: texture ? this.#texture(texture) : null,
        projection: PROJECTIONS.indexOf(projection),
        repeat,
      });
      material.uniformsNeedUpdate = true;
    };
    return mesh;
  }

  #texture(image: TexImageSource): Texture {
    let texture = this.#textures.get(image);
    if (!texture) {
      texture = new Texture(image, undefined, RepeatWrapping, RepeatWrapping);
      Object.assign(texture, { flipY: false, anisotropy: 8, needsUpdate: true });
      this.#textures.set(image, texture);
    }
    return texture;
  }
}
