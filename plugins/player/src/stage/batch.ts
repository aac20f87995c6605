/** Any number of like shapes, drawn in one call. */

import {
  Box3,
  BufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  Quaternion,
  Vector3,
} from "three";
import { type Primitive, primitive, type Surface } from "./primitives";
import type { Frame, Material, Numbers } from "./types";

/** An instance is these five groups of four numbers, named as in the vertex shader. */
const ATTRIBUTES = ["place", "turn", "size", "color", "finish"];
const STRIDE = 20;
const COLOR = 12;
const DEFAULT_ROUGHNESS = 0.55;
/** Pixels of radius, over all instances, that get their full detail: it bounds the triangles. */
const DETAIL_BUDGET = 30_000;

/** Below this alpha a shape is blended. */
export const SOLID = 0.99;
export const ACTOR_COLOR = [-1, 0, 0, 1];
export const NEUTRAL_COLOR = [-2, 0, 0, 1];
export const IDENTITY = [0, 0, 0, 0, 0, 0, 1];

export interface Style {
  layer?: string;
  material?: Material | null;
  /** Ghosts and repeats of a scene leave out what never moves. */
  isStatic?: boolean;
  /** A plane fades out away from the action. A floor is a level one, drawn once in a view. */
  plane?: "floor" | "other";
  isMesh?: boolean;
  /** Sizes, but not lengths, are in CSS pixels. */
  inPixels?: boolean;
  isArrow?: boolean;
  showsSpin?: boolean;
  /** It says something about the scene and is no part of it: no shadow, and no picking. */
  isOverlay?: boolean;
  /** For one large shape: whether it hides the action, or these points, from a camera at `eye`. */
  blocks?: (eye: Vector3, points?: Vector3[]) => boolean;
}

export const meshOf = (geometry: InstancedBufferGeometry): Mesh =>
  Object.assign(new Mesh(geometry), { frustumCulled: false, matrixAutoUpdate: false });

export class Batch {
  readonly geometry = new InstancedBufferGeometry();
  readonly mesh = meshOf(this.geometry);
  readonly style: Style;
  /** Brings a batch that changes up to `frame`. */
  refresh?: (frame: Frame) => void;
  count = 0;
  hasSolid = false;
  hasClear = false;
  readonly #kind?: Primitive;
  #largest = 0;
  #bounds?: Box3;
  /** Where in the buffer each instance is, once they have been sorted. */
  #places: number[] = [];
  #buffer = new InstancedInterleavedBuffer(new Float32Array(0), STRIDE);

  constructor(form: Primitive | Surface, style: Style) {
    this.style = style;
    if (typeof form === "string") this.#kind = form;
    else this.setSurface(form);
  }

  /** Gives a primitive as many sides as it needs at this many CSS pixels a metre. */
  setDetail(pixelsPerMetre: number): void {
    if (!this.#kind) return;
    const radius = this.#largest * (this.style.inPixels ? 1 : pixelsPerMetre) * devicePixelRatio;
    const surface = primitive(this.#kind, Math.min(radius, DETAIL_BUDGET / this.count));
    if (surface.position !== this.geometry.attributes.position?.array) this.setSurface(surface);
  }

  setSurface({ position, normal, uv, index }: Surface): void {
    const count = normal.length / 3;
    this.geometry.dispose();
    this.geometry
      .setAttribute("position", new BufferAttribute(position, count ? position.length / count : 3))
      .setAttribute("normal", new BufferAttribute(normal, 3))
      .setAttribute("uv", new BufferAttribute(uv ?? new Float32Array(2 * count), 2))
      .setIndex(index ? new BufferAttribute(index, 1) : null);
  }

  clear(): void {
    this.count = 0;
    this.#places = [];
    this.hasSolid = this.hasClear = false;
  }

  /**
   * @param size Three scales, then half the length that is added along z.
   * @param id What picking gives for it; 0 for nothing.
   */
  add(
    body: number,
    pose: Numbers,
    size: Numbers,
    color: Numbers,
    id = 0,
    finish = this.style.material,
  ) {
    const at = this.count * STRIDE;
    if (at === this.#buffer.array.length) this.#grow();
    const data = this.#buffer.array;
    for (let i = 0; i < 4; i++) {
      data[at + i] = i < 3 ? pose[i] : body;
      data[at + 4 + i] = pose[3 + i];
      data[at + 8 + i] = size[i] ?? 0;
    }
    this.#largest = Math.max(this.#largest, size[0], size[1], size[2]);
    data[at + 16] = finish?.roughness ?? DEFAULT_ROUGHNESS;
    data[at + 17] = finish?.metallic ?? 0;
    data[at + 18] = finish?.emission ?? (this.style.isOverlay ? 0.25 : 0);
    data[at + 19] = id;
    this.paint(this.count++, color);
  }

  /** Gives an instance the colour that starts at `colors[from]`. */
  paint(instance: number, colors: Numbers, from = 0): void {
    const at = (this.#places[instance] ?? instance) * STRIDE + COLOR;
    for (let i = 0; i < 4; i++) this.#buffer.array[at + i] = colors[from + i];
    if (colors[from + 3] < SOLID) this.hasClear = true;
    else this.hasSolid = true;
    this.#buffer.needsUpdate = true;
  }

  /**
   * Puts the instances in order from far to near, and gives their distances from `eye`. A distance
   * is to the nearest point of a box around the shape, so what is inside another comes before it.
   */
  sort(poses: Numbers, eye: Vector3): number[] {
    const data = this.#buffer.array;
    const [point, origin, turn, box] = [new Vector3(), new Vector3(), new Quaternion(), new Box3()];
    const toLocal = (pose: Numbers, at: number, turnAt: number) =>
      point.sub(origin.fromArray(pose, at)).applyQuaternion(turn.fromArray(pose, turnAt).invert());
    if (!this.#kind && (this.refresh || !this.#bounds)) {
      this.#bounds = new Box3().setFromArray(this.geometry.attributes.position.array);
    }
    const unit = this.#bounds ?? new Box3(new Vector3(-1, -1, -1), new Vector3(1, 1, 1));
    const distances = Array.from({ length: this.count }, (_, i) => {
      const [at, body] = [i * STRIDE, data[i * STRIDE + 3]];
      point.copy(eye);
      if (body >= 0) toLocal(poses, 7 * body, 7 * body + 3);
      toLocal(data, at, at + 4);
      if (this.style.inPixels) return point.length();
      origin.fromArray(data, at + 8);
      box.setFromPoints([unit.min.clone().multiply(origin), unit.max.clone().multiply(origin)]);
      return box.expandByVector(origin.set(0, 0, data[at + 11])).distanceToPoint(point) || 0;
    });
    const order = [...distances.keys()].sort((a, b) => distances[b] - distances[a]);
    if (order.some((from, to) => from !== to)) {
      const [before, moved] = [data.slice(), [...order]];
      order.forEach((from, to) => {
        data.set(before.subarray(from * STRIDE, (from + 1) * STRIDE), to * STRIDE);
        moved[from] = to;
      });
      this.#places = moved.map((_, instance) => moved[this.#places[instance] ?? instance]);
      this.#buffer.needsUpdate = true;
    }
    return order.map((from) => distances[from]);
  }

  #grow(): void {
    const data = new Float32Array(Math.max(STRIDE, 2 * this.#buffer.array.length));
    data.set(this.#buffer.array);
    this.geometry.dispose();
    this.#buffer = new InstancedInterleavedBuffer(data, STRIDE);
    ATTRIBUTES.forEach((name, i) => {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, 4, 4 * i));
    });
  }
}
