/** What the reader has done to the camera. All views share it, which is what links them. */

import { Matrix4, Vector3 } from "three";
import { type Basis, basisOf } from "./basis";
import { followedPoint, type Layout } from "./layout";
import type { Pane } from "./panes";

const [NEAREST, FURTHEST] = [0.02, 30];

/** A view's camera at this instant. */
export interface CameraPose extends Basis {
  eye: Vector3;
  target: Vector3;
  /** The middle of the action. */
  focus: Vector3;
  distance: number;
  /** The azimuth before the reader turned it. */
  firstAzimuth: number;
  viewProjection: Matrix4;
}

/** From the world to the frame of a camera at `eye`. */
export function viewMatrix({ right, up, forward }: Basis, eye: Vector3): Matrix4 {
  return new Matrix4().makeBasis(right, up, forward.clone().negate()).setPosition(eye).invert();
}

export class Orbit {
  layout: Layout;
  #turn = 0;
  #tilt = 0;
  #zoom = 1;
  /** In units of a view's own distance. */
  readonly #shift = new Vector3();

  constructor(layout: Layout) {
    this.layout = layout;
  }

  get azimuth(): number {
    return (this.layout.panes[0]?.azimuth ?? 0) + this.#turn;
  }

  get elevation(): number {
    return this.#tilted(this.layout.panes[0]);
  }

  /** Turn, tilt, zoom and shift, for a link to hold. It is empty while none has changed. */
  get state(): number[] {
    const state = [this.#turn, this.#tilt, this.#zoom, ...this.#shift.toArray()];
    return `${state}` === "0,0,1,0,0,0" ? [] : state;
  }

  set state([turn = 0, tilt = 0, zoom = 1, x = 0, y = 0, z = 0]: number[]) {
    this.reset();
    this.orbit(turn, tilt);
    this.zoom(zoom);
    this.#shift.set(x, y, z);
  }

  reset(): void {
    this.#turn = this.#tilt = 0;
    this.#zoom = 1;
    this.#shift.set(0, 0, 0);
  }

  /** In degrees. */
  orbit(turn: number, tilt: number): void {
    this.#turn += turn;
    const [pane] = this.layout.panes;
    this.#tilt = this.elevation + tilt - (pane?.elevation ?? 0);
    this.#tilt = this.#tilted(pane) - (pane?.elevation ?? 0);
  }

  zoom(factor: number): void {
    this.#zoom = Math.max(NEAREST, Math.min(FURTHEST, this.#zoom * factor));
  }

  /** Moves the scene by this many CSS pixels. */
  pan(x: number, y: number): void {
    const [pane] = this.layout.panes;
    if (!pane?.height) return;
    const { right, up } = basisOf(this.azimuth, this.elevation, pane.roll);
    const perPixel = (2 * pane.slopes[1] * this.#zoom) / pane.height;
    this.#shift.addScaledVector(right, -x * perPixel).addScaledVector(up, y * perPixel);
  }

  cameraPose(pane: Pane): CameraPose {
    this.layout.aim(pane);
    const basis = basisOf(pane.azimuth + this.#turn, this.#tilted(pane), pane.roll);
    const target = pane.target.clone().addScaledVector(this.#shift, pane.distance);
    const distance = pane.distance * this.#zoom;
    const eye = target.clone().addScaledVector(basis.forward, -distance);
    const focus = followedPoint(pane).add(pane.center);
    const near = distance / 50;
    const far = 50 * Math.max(distance, pane.radius, eye.distanceTo(focus));
    const [x, y] = pane.slopes.map((slope) => slope * near);
    const viewProjection = new Matrix4()
      .makePerspective(-x, x, y, -y, near, far)
      .multiply(viewMatrix(basis, eye));
    const firstAzimuth = this.layout.azimuth;
    return { ...basis, eye, target, focus, distance, firstAzimuth, viewProjection };
  }

  #tilted(pane?: Pane): number {
    return Math.max(-90, Math.min(90, (pane?.elevation ?? 0) + this.#tilt));
  }
}
