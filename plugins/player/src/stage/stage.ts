/** The one 3D picture: it takes actors and their frames from any source, and draws on demand. */

import { Vector3 } from "three";
import { type SizeReader, watchSize } from "../ui/dom";
import { DrawnActor } from "./drawn-actor";
import { Gpu } from "./gpu";
import { type Drag, listen, pressKey } from "./input";
import { Layout } from "./layout";
import { Orbit } from "./orbit";
import { OFF_AT_FIRST } from "./overlays";
import type { Pane } from "./panes";
import { bodyOf } from "./rigid-shapes";
import type { Actor, Arrangement, Color, Frame, Hit, StageEvents, Vec3, View } from "./types";
import { itemsOf, ViewRenderer } from "./view-renderer";

const MAX_PIXEL_RATIO = 2;
const LONGEST_SIDE = 4096;
/** Picking waits for the GPU, so a moving pointer or scene is asked about only this often (ms). */
const HOVER_PAUSE = 80;

export class Stage {
  /** Whether the plain wheel zooms and a vertical swipe tilts, as where there is no page to scroll. */
  wheelZooms = false;
  readonly #canvas: HTMLCanvasElement;
  readonly #events: StageEvents;
  readonly #gpu: Gpu;
  readonly #renderer: ViewRenderer;
  readonly #orbit = new Orbit(new Layout([], {}));
  readonly #choices = new Map<string, boolean>();
  readonly #life = new AbortController();
  readonly #readSize: SizeReader;
  #drawnActors: DrawnActor[] = [];
  #size = [0, 0];
  #scheduled = 0;
  /** Whether the next picture is to be followed by loading what it shows only coarsely. */
  #refines = false;
  #pointer: [number, number] | null = null;
  #hoverTimer = 0;

  /** Null where there is no WebGL 2. Size the canvas with CSS. */
  static create(canvas: HTMLCanvasElement, events: StageEvents = {}): Stage | null {
    const gpu = Gpu.shared();
    return gpu && new Stage(canvas, events, gpu);
  }

  private constructor(canvas: HTMLCanvasElement, events: StageEvents, gpu: Gpu) {
    this.#canvas = canvas;
    this.#events = events;
    this.#gpu = gpu;
    this.#renderer = new ViewRenderer(gpu);
    const { signal } = this.#life;
    gpu.use(signal, (lost) => {
      events.onContext?.(lost);
      this.#schedule();
    });
    // The browser blanks a 2D canvas too when its GPU process goes.
    canvas.addEventListener("contextrestored", () => this.#schedule(), { signal });
    this.#readSize = watchSize(canvas, signal, () => this.#measure() && this.draw());
    const input = {
      orbit: this.#orbit,
      wheelZooms: () => this.wheelZooms,
      moved: () => this.#schedule(),
      hover: (at: [number, number] | null) => this.#hover(at),
      click: (at: [number, number]) => events.onClick?.(this.pick(...at)),
      grab: (at: [number, number]) => this.#grab(at),
    };
    listen(canvas, input, signal);
  }

  /** With `keepCamera` the reader's orbit and zoom stay, as they should through a sweep. */
  setActors(actors: readonly Actor[], arrangement: Arrangement = {}, keepCamera = false): void {
    this.#free();
    this.#drawnActors = actors.map((actor, index) => new DrawnActor(actor, index));
    this.#refines = !arrangement.coarse;
    this.arrange(arrangement, keepCamera);
  }

  /** Replaces coarse meshes and textures with the whole ones. Until then the canvas is "busy". */
  async refine(): Promise<void> {
    const coarse = this.#drawnActors.filter(({ isCoarse }) => isCoarse);
    if (!coarse.length) return;
    this.#canvas.ariaBusy = "true";
    try {
      await Promise.all(coarse.map((drawn) => drawn.refine()));
      if (!this.#life.signal.aborted) this.draw();
    } finally {
      this.#canvas.ariaBusy = null;
    }
  }

  arrange(arrangement: Arrangement, keepCamera = false): void {
    this.#orbit.layout = new Layout(this.#drawnActors, arrangement);
    if (!keepCamera) this.#orbit.reset();
    this.#size = [0, 0];
    this.#measure();
    this.#schedule();
  }

  /** One frame for each actor. */
  setFrames(frames: readonly Frame[]): void {
    for (const [i, frame] of frames.entries()) this.#drawnActors[i]?.setFrame(frame);
    this.#schedule();
  }

  setVisible(actor: number, visible: boolean): void {
    this.#change(actor, { visible });
  }

  setColor(actor: number, color: Color): void {
    this.#change(actor, { color });
  }

  setDark(dark: boolean): void {
    this.#renderer.dark = dark;
    this.#schedule();
  }

  /** Marks one body, or none. */
  highlight(actor: number | null, body = -1): void {
    for (const drawn of this.#drawnActors) {
      this.#change(drawn.index, {
        highlighted: drawn.index === actor && body >= 0 ? body : null,
      });
    }
  }

  /** The layers that the reader can turn on and off. */
  get layers(): string[] {
    const own = this.#drawnActors.flatMap(({ batches, actor: { marks = [] } }) =>
      [...batches.map(({ style }) => style), ...marks].map(({ layer }) => layer ?? ""),
    );
    return [...new Set([...own, "shadows"])].filter(Boolean);
  }

  hasLayer(layer: string): boolean {
    const isHidden = ({ actor }: DrawnActor) => actor.geometry.hidden?.includes(layer);
    const isGiven = ({ actor }: DrawnActor) => actor.marks?.some((marks) => marks.layer === layer);
    const isWanted = !OFF_AT_FIRST.includes(layer) || this.#drawnActors.some(isGiven);
    return this.#choices.get(layer) ?? (isWanted && !this.#drawnActors.some(isHidden));
  }

  setLayer(layer: string, on: boolean): void {
    this.#choices.set(layer, on);
    this.#schedule();
  }

  get views(): View[] {
    return this.#panes.map(({ x, y, width, height, actors }) => ({ x, y, width, height, actors }));
  }

  /** The first view's camera, as an author would write it. */
  get camera() {
    const [pane] = this.#panes;
    const cameraPose = pane && this.#orbit.cameraPose(pane);
    const { azimuth, elevation } = this.#orbit;
    const fov = (Math.atan(Math.min(...(pane?.slopes ?? [1]))) * 360) / Math.PI;
    const target: Vec3 = cameraPose?.target.toArray() ?? [0, 0, 0];
    return { azimuth, elevation, distance: cameraPose?.distance ?? 1, target, fov };
  }

  /** What the reader has done to the camera. */
  get viewState(): number[] {
    return this.#orbit.state;
  }

  set viewState(state: number[]) {
    this.#orbit.state = state;
    this.#schedule();
  }

  resetView(): void {
    this.#orbit.reset();
    this.#schedule();
  }

  /** Moves the camera for a key that is its own, and says whether it was. */
  key({ key }: Pick<KeyboardEvent, "key">): boolean {
    const used = pressKey(this.#orbit, key.length > 1 ? key : key.toLowerCase());
    if (used) this.#schedule();
    return used;
  }

  /** Draws now. False if there is nothing to draw on yet, or the context is lost. */
  draw(): boolean {
    cancelAnimationFrame(this.#scheduled);
    this.#scheduled = 0;
    if (!this.#size[0]) this.#measure();
    const [cssWidth, cssHeight] = this.#size;
    if (!this.#isDrawable) return false;
    const ratio = Math.min(
      devicePixelRatio,
      MAX_PIXEL_RATIO,
      LONGEST_SIDE / Math.max(...this.#size),
    );
    const pixels = (length: number) => Math.round(length * ratio);
    const [width, height] = [pixels(cssWidth) || 1, pixels(cssHeight) || 1];
    this.#gpu.begin(width, height);
    for (const pane of this.#panes) {
      const [left, bottom] = [pixels(pane.x), pixels(pane.y + pane.height)];
      const size = [pixels(pane.x + pane.width) - left, bottom - pixels(pane.y)];
      const viewport = [left, height - bottom, ...size];
      const shadows = this.hasLayer("shadows");
      this.#renderer.paint(
        pane,
        this.#orbit.cameraPose(pane),
        this.#items(pane),
        viewport,
        shadows,
      );
    }
    this.#gpu.copyTo(this.#canvas, width, height);
    if (this.#pointer) this.#hover(this.#pointer);
    if (this.#refines) this.refine().catch((error) => this.#events.onCoarse?.(error));
    this.#refines = false;
    this.#events.onDraw?.();
    return true;
  }

  /** What lies at a place on the canvas, in CSS pixels. Planes and overlays do not count. */
  pick(x: number, y: number): Hit | null {
    const pane = this.#paneAt(x, y);
    if (!pane || !this.#isDrawable) return null;
    const at = [(2 * (x - pane.x)) / pane.width - 1, 1 - (2 * (y - pane.y)) / pane.height] as const;
    const found = this.#renderer.pick(pane, this.#orbit.cameraPose(pane), this.#items(pane), ...at);
    if (!found) return null;
    const { actor, offset } = this.#drawnActors[found.actor];
    const { shapes, bodies } = actor.geometry;
    const shape = found.id <= shapes.length ? found.id - 1 : -1;
    const body = shape < 0 ? -1 : bodyOf(shapes[shape]);
    const own = shapes[shape] ?? actor.deformables?.[found.id - 1 - shapes.length];
    const point = found.point.sub(offset).toArray();
    return { actor: found.actor, body, shape, name: bodies[body] || own.name || "", point };
  }

  /** Where a point of an actor's world is on the canvas, in CSS pixels. NaN if it is behind. */
  project(actor: number, point: Vec3): [number, number] {
    const pane = this.#panes.find(({ actors }) => actors.includes(actor));
    if (!pane) return [NaN, NaN];
    const { x, y, z } = new Vector3(...point)
      .add(this.#drawnActors[actor].offset)
      .applyMatrix4(this.#orbit.cameraPose(pane).viewProjection);
    if (z > 1) return [NaN, NaN];
    return [pane.x + (pane.width * (1 + x)) / 2, pane.y + (pane.height * (1 - y)) / 2];
  }

  /** Frees all that it holds. The canvas keeps its last picture. */
  dispose(): void {
    cancelAnimationFrame(this.#scheduled);
    clearTimeout(this.#hoverTimer);
    this.#free();
    this.#life.abort();
  }

  get #panes(): Pane[] {
    return this.#orbit.layout.panes;
  }

  get #isDrawable(): boolean {
    return this.#size[0] * this.#size[1] * this.#panes.length > 0 && !this.#gpu.lost;
  }

  #paneAt(x: number, y: number): Pane | undefined {
    return this.#panes.find((p) => x >= p.x && x < p.x + p.width && y >= p.y && y < p.y + p.height);
  }

  #items(pane: Pane) {
    const items = itemsOf(pane, (layer) => this.hasLayer(layer));
    // An author who has placed the camera has seen what is in its way.
    if (this.#orbit.layout.isPlaced) return items;
    const { eye, focus } = this.#orbit.cameraPose(pane);
    return items.map((item) => {
      const { offset } = item.drawn;
      const points = pane.follows && [focus.clone().sub(offset)];
      return { ...item, isFaded: item.batch.style.blocks?.(eye.clone().sub(offset), points) };
    });
  }

  #free(): void {
    for (const drawn of this.#drawnActors) drawn.dispose();
    this.#renderer.dispose();
    this.#drawnActors = [];
    this.#orbit.layout = new Layout([], {});
  }

  #change(actor: number, change: Partial<DrawnActor>): void {
    if (this.#drawnActors[actor]) Object.assign(this.#drawnActors[actor], change);
    this.#schedule();
  }

  #schedule(): void {
    if (!this.#life.signal.aborted) this.#scheduled ||= requestAnimationFrame(() => this.draw());
  }

  /** Takes the canvas's size, and says whether it has changed. */
  #measure(): boolean {
    const [width, height] = this.#readSize();
    if (width === this.#size[0] && height === this.#size[1]) return false;
    this.#size = [width, height];
    if (!width || !height) return false;
    this.#orbit.layout.resize(width, height);
    this.#events.onViews?.(this.views);
    return true;
  }

  #hover(at: [number, number] | null): void {
    const { onHover } = this.#events;
    if (!onHover) return;
    if (!at && this.#pointer) onHover(null, ...this.#pointer);
    this.#pointer = at;
    if (!at) return;
    this.#hoverTimer ||= window.setTimeout(() => {
      this.#hoverTimer = 0;
      if (this.#pointer) onHover(this.pick(...this.#pointer), ...this.#pointer);
    }, HOVER_PAUSE);
  }

  /** The grabbed point moves in the plane through it that faces the camera. */
  #grab(at: [number, number]): Drag | undefined {
    const hit = this.#events.onGrab && this.pick(...at);
    const move = hit && this.#events.onGrab?.(hit);
    const pane = this.#paneAt(...at);
    if (!hit || !move || !pane) return undefined;
    const { eye, right, up, forward } = this.#orbit.cameraPose(pane);
    const start = new Vector3(...hit.point);
    const depth = start.clone().add(this.#drawnActors[hit.actor].offset).sub(eye).dot(forward);
    const perPixel = (2 * depth * pane.slopes[1]) / pane.height;
    return (to) => {
      if (!to) return move(null);
      const point = start.clone().addScaledVector(right, (to[0] - at[0]) * perPixel);
      move(point.addScaledVector(up, (at[1] - to[1]) * perPixel).toArray());
    };
  }
}
