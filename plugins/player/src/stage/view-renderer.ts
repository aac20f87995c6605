/** Draws a view on the shared context, or picks from it. */

import { Matrix4 } from "three";
import { type Batch, SOLID } from "./batch";
import { inDepthOrder } from "./depth-order";
import { type Gpu, setUniforms } from "./gpu";
import type { CameraPose } from "./orbit";
import { SEEN_THROUGH } from "./overlays";
import type { Pane } from "./panes";
import { type Item, PASSES, type Pass, PassRenderer } from "./passes";
import { castShadows } from "./shadows";

const NEUTRAL = { light: [0.78, 0.79, 0.82, 1], dark: [0.47, 0.49, 0.54, 1] };

/** What a view draws. A floor, or the fixed part of a scene, is drawn once however many have it. */
export function itemsOf(pane: Pane, isOn: (layer: string) => boolean): Item[] {
  const solid = pane.drawnActors.filter(({ actor }) => !actor.ghost);
  const hosts = [...solid.filter(({ visible }) => visible), ...solid, ...pane.drawnActors];
  const floorHost = hosts.find(({ batches }) => batches.some((b) => b.style.plane === "floor"));
  return pane.drawnActors.flatMap((drawn) => {
    const { actor, offset, visible } = drawn;
    const twin = hosts.find(
      (other) =>
        other.offset.equals(offset) && (actor.ghost || other.actor.geometry === actor.geometry),
    );
    const shows = ({ style }: Batch) =>
      style.plane === "floor" ? drawn === floorHost : style.isStatic ? drawn === twin : visible;
    return drawn
      .prepare((batch) => shows(batch) && isOn(batch.style.layer ?? ""))
      .map((batch) => ({ drawn, batch }));
  });
}

export class ViewRenderer {
  dark = false;
  readonly #passes: PassRenderer;

  constructor(gpu: Gpu) {
    this.#passes = new PassRenderer(gpu);
  }

  dispose(): void {
    this.#passes.dispose();
  }

  /** @param viewport x, y from the bottom, width and height, in the shared canvas's pixels. */
  paint(
    pane: Pane,
    cameraPose: CameraPose,
    items: Item[],
    viewport: number[],
    shadows: boolean,
  ): void {
    const passes = this.#passes;
    const { renderer } = passes.gpu;
    const [planes, onTop, ghosts, faded, solid]: Item[][] = [[], [], [], [], []];
    for (const item of items) {
      const { plane, layer = "", isStatic } = item.batch.style;
      if (plane) planes.push(item);
      else if (item.isFaded) faded.push(item);
      else if (SEEN_THROUGH.includes(layer)) onTop.push(item);
      else if (item.drawn.actor.ghost && !isStatic) ghosts.push(item);
      else solid.push(item);
    }
    const casters = solid.filter(({ batch: { style } }) => !style.isOverlay && !style.inPixels);
    this.#aim(pane, cameraPose, items);
    castShadows(passes, pane, cameraPose, shadows ? casters : []);

    const { eye } = cameraPose;
    const isClear = ({ drawn, batch }: Item) => batch.hasClear || drawn.color[3] < SOLID;
    const [x, y, width, height] = viewport;
    renderer.setViewport(x, y, width, height);
    renderer.setRenderTarget(null);
    setUniforms({ viewProjection: cameraPose.viewProjection, viewport });
    passes.draw(
      // Planes come first, and so hide what has sunk through them although the page shows through.
      [planes, PASSES.plane],
      [solid.filter(({ batch }) => batch.hasSolid), PASSES.opaque],
      [[...planes.filter(isClear), ...inDepthOrder(solid.filter(isClear), eye)], PASSES.clear],
      [faded, PASSES.faded],
      [ghosts, PASSES.ghostBody],
      [ghosts, PASSES.ghostRim],
    );
    if (!onTop.length) return;
    renderer.state.buffers.depth.setMask(true);
    renderer.clearDepth();
    passes.draw([onTop, PASSES.blended]);
  }

  /** The actor and the number of what lies at x, y (-1 to 1) in a view, and the point hit. */
  pick(pane: Pane, cameraPose: CameraPose, items: Item[], x: number, y: number) {
    const { renderer, pickMap } = this.#passes.gpu;
    const things = items.filter(
      ({ batch: { style }, isFaded }) => !(style.isOverlay || style.plane || isFaded),
    );
    const onePixel = new Matrix4()
      .makeScale(pane.width, pane.height, 1)
      .multiply(new Matrix4().makeTranslation(-x, -y, 0));
    this.#aim(pane, cameraPose, items);
    setUniforms({ viewProjection: onePixel.multiply(cameraPose.viewProjection) });
    const bytes = new Uint8Array(4);
    const read = (pass: Pass, asksDistance: boolean) => {
      setUniforms({ asksDistance });
      this.#passes.gpu.clear(pickMap);
      this.#passes.draw([things, pass]);
      renderer.readRenderTargetPixels(pickMap, 0, 0, 1, 1, bytes);
      return new DataView(bytes.buffer);
    };
    // What is behind glass comes before the glass.
    for (const pass of [PASSES.pickSolid, PASSES.pickAny]) {
      const bits = read(pass, false).getUint32(0, true);
      const id = bits % 2 ** 22;
      if (!id) continue;
      const ray = cameraPose.forward.clone();
      ray.addScaledVector(cameraPose.right, pane.slopes[0] * x);
      ray.addScaledVector(cameraPose.up, pane.slopes[1] * y);
      const point = ray.setLength(read(pass, true).getFloat32(0, true)).add(cameraPose.eye);
      return { actor: bits >>> 22, id, point };
    }
    return null;
  }

  #aim(pane: Pane, { eye, focus, distance, target }: CameraPose, items: Item[]): void {
    const pixel = (2 * pane.slopes[1]) / pane.height;
    for (const { batch } of items) batch.setDetail(1 / (pixel * distance));
    const { ground } = pane.drawnActors[0].motionBounds;
    const inView = distance * Math.min(...pane.slopes);
    const rough = Math.max(pane.radius, pane.distance * Math.min(...pane.slopes)) / 4;
    const decade = 10 ** Math.floor(Math.log10(rough));
    setUniforms({
      eye,
      focus,
      reach: Math.max(2.2 * pane.radius, 1.8 * inView) + focus.distanceTo(target),
      cell: decade * (rough > 5 * decade ? 5 : rough > 2 * decade ? 2 : 1),
      level: ground ? (ground.pose?.[2] ?? 0) : -1e30,
      pixel,
      dark: +this.dark,
      neutral: NEUTRAL[this.dark ? "dark" : "light"],
    });
  }
}
