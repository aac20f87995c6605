/** Draws a view on the shared context: its shadow maps, then its picture; or picks from it. */

import { Camera, Matrix4, RepeatWrapping, Scene, Texture, Vector3 } from "three";
import { type Batch, IDENTITY, SOLID } from "./batch";
import type { Figure } from "./figure";
import { type Basis, basisOf } from "./framing";
import { CONTACT_TEXELS, type Gpu, SHADOW_TEXELS, setUniforms } from "./gpu";
import type { Layout, Pane } from "./layout";
import { SEEN_THROUGH } from "./overlays";
import { type Shot, viewMatrix } from "./rig";
import { turnOf } from "./shapes";

export interface Item {
  figure: Figure;
  batch: Batch;
}

/** Ranges of alpha: a pass draws the instances that lie in its own. */
const [OPAQUE, CLEAR, ALL, MOSTLY_OPAQUE] = [
  [SOLID, 9],
  [0.004, SOLID],
  [0.004, 9],
  [0.55, 9],
];
const NEUTRAL = { light: [0.78, 0.79, 0.82, 1], dark: [0.47, 0.49, 0.54, 1] };
const PROJECTIONS = ["uv", "planar", "cube"];
/** The shadow's blur, in texels of its map. */
const BLUR = 2.5;

// The shaders take their matrices as uniforms, so three.js only needs something to hold the list.
const scene = new Scene();
const camera = new Camera();

function parallel(basis: Basis, from: Vector3, half: number, near: number, far: number): Matrix4 {
  return new Matrix4()
    .makeOrthographic(-half, half, half, -half, near, far)
    .multiply(viewMatrix(basis, from));
}

/** What a view draws. A floor, or the fixed part of a scene, is drawn once however many have it. */
export function itemsOf(pane: Pane, isOn: (layer: string) => boolean): Item[] {
  const solid = pane.figures.filter(({ actor }) => !actor.ghost);
  const hosts = [...solid.filter(({ visible }) => visible), ...solid, ...pane.figures];
  const floorHost = hosts.find(({ batches }) => batches.some((b) => b.style.plane === "floor"));
  return pane.figures.flatMap((figure) => {
    const { actor, offset, visible } = figure;
    const twin = hosts.find(
      (other) =>
        other.offset.equals(offset) && (actor.ghost || other.actor.geometry === actor.geometry),
    );
    const shows = ({ style }: Batch) =>
      style.plane === "floor" ? figure === floorHost : style.isStatic ? figure === twin : visible;
    return figure
      .prepare((batch) => shows(batch) && isOn(batch.style.layer ?? ""))
      .map((batch) => ({ figure, batch }));
  });
}

export class Painter {
  dark = false;
  readonly #gpu: Gpu;
  readonly #textures = new Map<TexImageSource, Texture>();

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
  }

  /** Frees the textures. Those that are needed again come back by themselves. */
  dispose(): void {
    for (const texture of this.#textures.values()) texture.dispose();
    this.#textures.clear();
  }

  /** @param viewport x, y from the bottom, width and height, in the shared canvas's pixels. */
  paint(
    layout: Layout,
    pane: Pane,
    shot: Shot,
    items: Item[],
    viewport: number[],
    shadows: boolean,
  ) {
    const { renderer } = this.#gpu;
    const isGhost = ({ figure, batch }: Item) => figure.actor.ghost && !batch.style.isStatic;
    const planes = items.filter(({ batch }) => batch.style.plane);
    const onTop = items.filter(({ batch }) => SEEN_THROUGH.includes(batch.style.layer ?? ""));
    const rest = items.filter((item) => !item.batch.style.plane && !onTop.includes(item));
    const solid = rest.filter((item) => !isGhost(item));
    const casters = solid.filter(({ batch: { style } }) => !style.isOverlay && !style.inPixels);

    this.#aim(pane, shot);
    this.#castShadows(layout, pane, shot, shadows ? casters : []);
    const [x, y, width, height] = viewport;
    renderer.setViewport(x, y, width, height);
    renderer.setRenderTarget(null);
    setUniforms({ viewProjection: shot.viewProjection, viewport });
    const isClear = ({ figure, batch }: Item) => batch.hasClear || figure.color[3] < SOLID;
    this.#pass(
      solid.filter(({ batch }) => batch.hasSolid),
      OPAQUE,
      "",
      false,
      true,
      planes,
    );
    this.#pass(solid.filter(isClear), CLEAR, "", true, false);
    this.#pass(rest.filter(isGhost), ALL, "", true, false);
    if (!onTop.length) return;
    renderer.state.buffers.depth.setMask(true);
    renderer.clearDepth();
    this.#pass(onTop, ALL, "", true, true);
  }

  /** The figure and the number of what lies at x, y (-1 to 1) in a view, and the point hit. */
  pick(pane: Pane, shot: Shot, items: Item[], x: number, y: number) {
    const { renderer, pickMap } = this.#gpu;
    const things = items.filter(({ batch }) => !batch.style.isOverlay && !batch.style.plane);
    const onePixel = new Matrix4()
      .makeScale(pane.width, pane.height, 1)
      .multiply(new Matrix4().makeTranslation(-x, -y, 0));
    this.#aim(pane, shot);
    setUniforms({ viewProjection: onePixel.multiply(shot.viewProjection) });
    const bytes = new Uint8Array(4);
    const read = (range: number[], asksDistance: boolean) => {
      setUniforms({ asksDistance });
      this.#gpu.clear(pickMap);
      this.#pass(things, range, "PICK", false, true);
      renderer.readRenderTargetPixels(pickMap, 0, 0, 1, 1, bytes);
      return new DataView(bytes.buffer);
    };
    // What is behind glass comes before the glass.
    for (const range of [MOSTLY_OPAQUE, ALL]) {
      const bits = read(range, false).getUint32(0, true);
      const id = bits % 2 ** 22;
      if (!id) continue;
      const ray = shot.forward.clone();
      ray.addScaledVector(shot.right, pane.slopes[0] * x);
      ray.addScaledVector(shot.up, pane.slopes[1] * y);
      const point = ray.setLength(read(range, true).getFloat32(0, true)).add(shot.eye);
      return { actor: bits >>> 22, id, point };
    }
    return null;
  }

  #aim(pane: Pane, { eye, focus, distance, target }: Shot): void {
    const inView = distance * Math.min(...pane.slopes);
    const rough = Math.max(pane.radius, pane.distance * Math.min(...pane.slopes)) / 4;
    const decade = 10 ** Math.floor(Math.log10(rough));
    setUniforms({
      eye,
      focus,
      reach: Math.max(2.2 * pane.radius, 1.8 * inView) + focus.distanceTo(target),
      cell: decade * (rough > 5 * decade ? 5 : rough > 2 * decade ? 2 : 1),
      pixel: (2 * pane.slopes[1]) / pane.height,
      dark: +this.dark,
      neutral: NEUTRAL[this.dark ? "dark" : "light"],
    });
  }

  #castShadows(layout: Layout, pane: Pane, shot: Shot, casters: Item[]): void {
    const { shadowMap, contactMap } = this.#gpu;
    const { grain } = pane.figures[0].survey;
    // The maps cover the action, or what is in view where the reader has come closer.
    const inView = 1.5 * shot.distance * Math.max(...pane.slopes);
    const isClose = inView < pane.radius;
    const center = isClose ? shot.target : shot.focus;
    const covered = isClose ? 1.5 * inView : Math.max(1.5 * pane.radius, inView / 1.5);

    // The light stays where it is in the world: high, over the left shoulder of the first camera.
    const sun = basisOf(layout.azimuth - 55, -62);
    const softness = Math.max(
      Math.min(grain / 6, covered / 60),
      (2 * BLUR * covered) / SHADOW_TEXELS,
    );
    const half = (softness * SHADOW_TEXELS) / (2 * BLUR);
    const depth = 4 * Math.max(half, pane.radius);
    const toShadow = parallel(sun, center, half, -depth, depth);
    setUniforms({ viewProjection: toShadow });
    this.#gpu.clear(shadowMap);
    this.#pass(casters, MOSTLY_OPAQUE, "DEPTH", false, true);

    // Contact shadows: the scene seen from under the floor, darker the nearer it is.
    const host = pane.figures.find(({ survey }) => survey.ground);
    const pose = host?.survey.ground?.pose ?? IDENTITY;
    const axis = (x: number, y: number, z: number) =>
      new Vector3(x, y, z).applyQuaternion(turnOf(pose));
    const upward = { right: axis(1, 0, 0), up: axis(0, -1, 0), forward: axis(0, 0, 1) };
    const origin = new Vector3().fromArray(pose).add(host?.offset ?? new Vector3());
    const foot = center.clone().sub(origin).projectOnPlane(upward.forward).add(origin);
    const height = Math.max(2 * grain, covered / 25);
    const toContact = parallel(upward, foot, covered, -height / 40, height);
    if (host) {
      setUniforms({ viewProjection: toContact });
      this.#gpu.clear(contactMap);
      this.#pass(casters, MOSTLY_OPAQUE, "DEPTH", false, true);
    }
    const blur = Math.max(height / 8 / covered, 1.5 / CONTACT_TEXELS);
    const strength = host && casters.length ? (this.dark ? 0.7 : 0.5) : 0;
    setUniforms({
      ...{ toShadow, toContact, softness, light: sun.forward.negate() },
      ...{ shadowMap: shadowMap.depthTexture, contactMap: host ? contactMap.texture : null },
      contact: [blur, Math.log2(0.7 * blur * CONTACT_TEXELS), strength],
    });
  }

  /** Draws `items`, after any `planes`, which always blend and hide what is under them. */
  #pass(
    items: Item[],
    alphas: number[],
    mode: string,
    blends: boolean,
    writesDepth: boolean,
    planes: Item[] = [],
  ): void {
    scene.children = [...planes, ...items].map(({ figure, batch }) => {
      const { mesh, style } = batch;
      const { texture, projection = "uv", repeat = [1, 1] } = style.material ?? {};
      const defines = mode || `${style.plane ? "PLANE" : ""} ${texture ? "TEXTURE" : ""}`;
      const twoSided = !!style.isMesh || mode === "DEPTH";
      const material = this.#gpu.material(defines, twoSided, blends || !!style.plane, writesDepth);
      mesh.material = material;
      batch.geometry.instanceCount = batch.count;
      mesh.onBeforeRender = () => {
        setUniforms({
          poses: figure.poses,
          offset: figure.offset,
          tint: figure.color,
          actor: figure.index,
          highlighted: figure.highlighted ?? -2,
          ghost: +(!!figure.actor.ghost && !style.isStatic),
          alphaRange: style.plane ? ALL : alphas,
          inPixels: !!style.inPixels,
          isArrow: !!style.isArrow,
          isOverlay: !!style.isOverlay,
          showsSpin: !!style.showsSpin,
          picture: texture && !mode ? this.#texture(texture) : null,
          projection: PROJECTIONS.indexOf(projection),
          repeat,
        });
        material.uniformsNeedUpdate = true;
      };
      return mesh;
    });
    if (scene.children.length) this.#gpu.renderer.render(scene, camera);
    scene.children = [];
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
