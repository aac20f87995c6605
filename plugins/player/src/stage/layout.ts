/** Which actors share a view, where each view lies, and where its camera starts. */

import { Vector3 } from "three";
import { basisOf } from "./basis";
import type { DrawnActor } from "./drawn-actor";
import { actionOf, fit } from "./framing";
import { boundsOf, radiusOf, type Spheres } from "./motion-bounds";
import type { Arrangement, Camera, View } from "./types";

/** A long lens keeps sizes comparable. An author's distance is meant for MuJoCo's wider one. */
const [AUTOMATIC_FOV, AUTHORS_FOV] = [28, 45];
/** Any wider, and a ball at the end of a long view is drawn as an egg. */
const WIDEST_SLOPE = 0.33;
const NARROWEST_VIEW = 150;
/** Views of one size are easier to compare, so a short last row counts for less. */
const RAGGED = 0.72;
const ROW_GAP = 1.25;

export interface Pane extends View {
  drawnActors: DrawnActor[];
  /** What its camera frames. */
  action: Spheres;
  center: Vector3;
  radius: number;
  follows: { drawn: DrawnActor; body: number } | undefined;
  target: Vector3;
  distance: number;
  /** The tangents of half the field of view, across and up. */
  slopes: number[];
}

function slotsOf(drawnActors: DrawnActor[]): DrawnActor[][] {
  const slotOf = ({ actor, index }: DrawnActor) => actor.slot ?? index;
  const slots = [...new Set(drawnActors.map(slotOf))].sort((a, b) => a - b);
  return slots.map((slot) => drawnActors.filter((drawn) => slotOf(drawn) === slot));
}

const sizeOf = (spheres: Spheres) => boundsOf(spheres).getSize(new Vector3());

function paneOf(drawnActors: DrawnActor[], action: Spheres, follows: Pane["follows"]): Pane {
  const box = boundsOf(action);
  const center = box.getCenter(new Vector3());
  return {
    ...{ x: 0, y: 0, width: 0, height: 0, actors: drawnActors.map(({ index }) => index) },
    ...{ drawnActors, action, center, radius: radiusOf(box), follows },
    ...{ target: center, distance: 1, slopes: [1, 1] },
  };
}

export class Layout {
  readonly panes: Pane[];
  readonly azimuth: number;
  readonly elevation: number;
  readonly fov: number;
  readonly isRow: boolean;
  readonly #camera: Camera = {};
  readonly #columns: number | null | undefined;

  constructor(
    drawnActors: DrawnActor[],
    { layout, spacing, columns, camera, follow }: Arrangement,
  ) {
    const own = drawnActors.find(({ actor }) => actor.camera)?.actor.camera;
    const slots = slotsOf(drawnActors);
    this.isRow = layout === "row" && slots.length > 1;
    // An actor's own camera knows nothing of a row, nor of what a page chose to follow.
    const inherited = this.isRow || follow ? { ...own, distance: null, target: null } : own;
    for (const [key, value] of [inherited, camera].flatMap((part) => Object.entries(part ?? {}))) {
      if (value !== null && value !== undefined) Object.assign(this.#camera, { [key]: value });
    }
    this.#columns = columns;

    const followed = ({ actor }: DrawnActor) =>
      follow ? actor.geometry.bodies.indexOf(follow) : -1;
    const leaderOf = (group: DrawnActor[]) => group.find((drawn) => followed(drawn) >= 0);
    const isSplit = layout !== "row" && layout !== "overlay";
    const groups = isSplit ? slots : drawnActors.length ? [drawnActors] : [];
    const actions = new Map<DrawnActor, Spheres>();
    for (const group of groups) {
      for (const drawn of group) {
        const isLeftBehind = leaderOf(group) && followed(drawn) < 0;
        actions.set(drawn, isLeftBehind ? [] : actionOf(drawn, followed(drawn)));
        drawn.offset.set(0, 0, 0);
      }
    }
    const actionIn = (group: DrawnActor[]) =>
      ([] as Spheres).concat(
        ...group.map((drawn) => {
          const shift = [...drawn.offset, 0];
          return actions.get(drawn)?.map((value, i) => value + shift[i % 4]) ?? [];
        }),
      );

    if (this.isRow) {
      // Things that travel along x get a lane each, side by side.
      const size = sizeOf(actionIn(drawnActors));
      const paths = drawnActors.flatMap(({ motionBounds }) => motionBounds.paths);
      const travels = paths.some(({ spheres }) => sizeOf(spheres).x > size.x / 2);
      const axis = travels && size.x > 2 * size.y ? "y" : "x";
      const step = spacing ?? ROW_GAP * Math.max(size[axis], size.length() / 6);
      for (const [place, slot] of slots.entries()) {
        for (const drawn of slot) drawn.offset[axis] = (place - (slots.length - 1) / 2) * step;
      }
    }
    const whole = actionIn(drawnActors);
    const wholeRadius = radiusOf(boundsOf(whole));
    const parts = groups.map((group) => (groups.length > 1 ? actionIn(group) : whole));
    // Runs in about the same place get the very same camera, so that heights compare.
    const together = parts.some((part) => wholeRadius < 1.5 * radiusOf(boundsOf(part)));
    this.panes = groups.map((group, i) => {
      const drawn = leaderOf(group);
      const follows = drawn && { drawn, body: followed(drawn) };
      const isAlike = groups.every((other) => !leaderOf(other) === !drawn);
      return paneOf(group, together && isAlike ? whole : parts[i], follows);
    });

    const size = sizeOf(this.panes[0]?.action ?? []);
    const isFlat = size.z < 0.3 * Math.min(size.x, size.y);
    // Across the action's long side, and more squarely where it all lies in one upright plane.
    const aside = Math.min(size.x, size.y) < 0.25 * Math.max(size.x, size.y) ? 10 : 20;
    this.azimuth = this.#camera.azimuth ?? (size.y > 1.5 * size.x ? 180 - aside : 90 + aside);
    this.elevation = this.#camera.elevation ?? (isFlat ? -32 : -20);
    this.fov = Math.min(
      this.#camera.fov ?? (this.#camera.distance ? AUTHORS_FOV : AUTOMATIC_FOV),
      170,
    );
  }

  /** Shares out a canvas of this many CSS pixels, and frames each view. */
  resize(width: number, height: number): void {
    const { panes } = this;
    const columns = Math.min(this.#columns || this.#bestColumns(width, height), panes.length);
    const rows = Math.ceil(panes.length / columns);
    const cell = { width: width / columns, height: height / rows };
    const slopes = this.#slopes(cell.width / cell.height);
    const fits = new Map<Spheres, ReturnType<typeof fit>>();
    panes.forEach((pane, i) => {
      const fitted = fits.get(pane.action) ?? this.#fit(pane, slopes);
      fits.set(pane.action, fitted);
      const row = Math.floor(i / columns);
      // The views of a short last row fill it, and keep the others' scale.
      const widening = columns / Math.min(columns, panes.length - row * columns);
      const box = { width: cell.width * widening, height: cell.height };
      const [x, y] = [(i % columns) * box.width, row * box.height];
      Object.assign(pane, box, fitted, { x, y, slopes: [slopes[0] * widening, slopes[1]] });
    });
    // One scale for all, but for a scene so much smaller that it would be lost at it.
    const furthest = Math.max(...panes.map(({ distance }) => distance));
    for (const pane of panes) {
      pane.distance =
        this.#camera.distance ?? (pane.distance > furthest / 4 ? furthest : pane.distance);
    }
  }

  #fit({ action, follows }: Pane, slopes: number[]) {
    const { target } = this.#camera;
    const fixed = target && !follows ? new Vector3(...target) : undefined;
    return fit(action, basisOf(this.azimuth, this.elevation), slopes, fixed);
  }

  /** The field of view is that of the shorter side, so a tall view loses nothing at its sides. */
  #slopes(aspect: number): number[] {
    const slope = Math.tan((this.fov * Math.PI) / 360);
    const slopes = [slope * Math.max(1, aspect), slope / Math.min(1, aspect)];
    const isAutomatic = !this.#camera.fov && !this.#camera.distance;
    const narrowing = isAutomatic ? Math.min(1, WIDEST_SLOPE / Math.max(...slopes)) : 1;
    return slopes.map((value) => value * narrowing);
  }

  #bestColumns(width: number, height: number): number {
    const count = this.panes.length;
    let [best, largest] = [1, 0];
    for (let rows = 1; rows <= count && count > 1; rows++) {
      const columns = Math.ceil(count / rows);
      if (Math.ceil(count / columns) !== rows) continue;
      const [w, h] = [width / columns, height / rows];
      const slopes = this.#slopes(w / h);
      const scale = w / slopes[0] / this.#fit(this.panes[0], slopes).distance;
      // A row is easier to compare along, so another has to earn its place.
      const score = scale * Math.min(1, w / NARROWEST_VIEW) ** 2 * (count % columns ? RAGGED : 1);
      if (score > 1.15 * largest) [best, largest] = [columns, score];
    }
    return best;
  }
}
