/** Where each view lies on the canvas, and where its camera is before the reader moves it. */

import { Vector3 } from "three";
import { basisOf } from "./basis";
import type { DrawnActor } from "./drawn-actor";
import { fit, openingOf } from "./framing";
import { slopesOf, widening } from "./lens";
import { type Pane, panesOf, sizeOf } from "./panes";
import type { Arrangement, Camera, Numbers } from "./types";
import { along, seenBy, type Viewpoint } from "./viewpoint";

const NARROWEST_VIEW = 150;
/** Views of one size are easier to compare, so a short last row counts for less. */
const RAGGED = 0.72;

/** A camera of the path, at the present poses. */
type Stop = () => Viewpoint;

const stated = (camera?: Camera | null): Camera =>
  Object.fromEntries(Object.entries(camera ?? {}).filter(([, value]) => (value ?? null) !== null));

/** Where the followed body is. One that has blown up is taken where it last was. */
export function followedPoint({ follows }: Pane): Vector3 {
  const point = new Vector3();
  if (!follows) return point;
  const { frame, actor } = follows.drawn;
  const width = 7 * actor.geometry.bodies.length;
  point.fromArray(frame.poses, 7 * follows.body);
  const isLost = () => !Number.isFinite(point.length());
  for (let at = actor.poses.length - width; at >= 0 && isLost(); at -= width) {
    point.fromArray(actor.poses, at + 7 * follows.body);
  }
  return isLost() ? new Vector3() : point;
}

export class Layout {
  readonly panes: Pane[];
  /** Whether an author has said where the camera stands. */
  readonly isPlaced: boolean;
  /** The azimuth that it opens with. */
  azimuth = 0;
  readonly #times: number[];
  /** For each pane, the cameras of its path. A camera that stands still is a path of one. */
  readonly #cameras: Camera[][];
  readonly #columns: number | null | undefined;
  #stops: Stop[][] = [];

  constructor(drawnActors: DrawnActor[], arrangement: Arrangement) {
    const { layout, columns, camera, follow, fit } = arrangement;
    const panes = panesOf(drawnActors, arrangement);
    const given = [camera ?? []].flat().map(stated);
    const path = given.length ? given.sort((a, b) => (a.time ?? 0) - (b.time ?? 0)) : [{}];
    const ownOf = (group: DrawnActor[]) =>
      stated(group.find(({ subject }) => subject.actor.camera)?.subject.actor.camera);

    const size = sizeOf(panes[0]?.action ?? []);
    const isFlat = size.z < 0.3 * Math.min(size.x, size.y);
    // Across the action's long side, and more squarely where it all lies in one upright plane.
    const aside = Math.min(size.x, size.y) < 0.25 * Math.max(size.x, size.y) ? 10 : 20;
    const {
      azimuth = size.y > 1.5 * size.x ? 180 - aside : 90 + aside,
      elevation = isFlat ? -32 : -20,
    } = ownOf(drawnActors);
    // An actor's own camera knows nothing of a row, nor of what a page chose to follow or to fit.
    const isRow = layout === "row" && drawnActors.some(({ offset }) => offset.length());
    const unknown = isRow || follow || fit === "end" ? { distance: null, target: null } : {};
    this.#cameras = panes.map(({ family }) => {
      const kin = panes.flatMap((other) => (other.family === family ? other.drawnActors : []));
      let last: Camera = { azimuth, elevation, ...ownOf(kin), ...unknown };
      // What a camera of a path leaves out stays as it was.
      return path.map((each) => {
        last = { ...last, name: null, ...each };
        return last;
      });
    });
    this.panes = panes;
    this.isPlaced = this.#cameras.flat().some(({ distance, name }) => distance || name);
    this.#times = path.map(({ time }) => time ?? 0);
    this.#columns = columns;
  }

  /** Shares out a canvas of this many CSS pixels, and frames each view. */
  resize(width: number, height: number): void {
    const { panes } = this;
    const columns = Math.min(this.#columns || this.#bestColumns(width, height), panes.length);
    const rows = Math.ceil(panes.length / columns);
    const cell = { width: width / columns, height: height / rows };
    panes.forEach((pane, i) => {
      const row = Math.floor(i / columns);
      // The views of a short last row fill it, and keep the others' scale.
      const own = width / Math.min(columns, panes.length - row * columns);
      Object.assign(pane, cell, { x: (i % columns) * own, y: row * cell.height, width: own });
    });
    const aspect = cell.width / cell.height;
    const fitted = this.#times.map((_, stop) => this.#fitAll(stop, aspect));
    this.#stops = panes.map((pane, i) =>
      this.#cameras[i].map((camera, stop): Stop => {
        const stretched = ({ slopes: [across, up] }: Viewpoint, factor: number) => [
          (factor * across * pane.width) / cell.width,
          factor * up,
        ];
        const view = fitted[stop][i];
        const named = this.#named(pane, camera, aspect);
        if (!named) {
          const slopes = stretched(view, camera.distance ? widening(view, pane.action, width) : 1);
          return () => ({ ...view, slopes, target: followedPoint(pane).add(view.target) });
        }
        const { drawn, at } = named;
        const opening = at(drawn.subject.actor.poses);
        const slopes = stretched(opening, widening(opening, openingOf(drawn), width));
        let last = opening;
        return () => {
          const now = at(drawn.frame.poses);
          if (Number.isFinite(now.target.length())) last = now;
          return { ...last, slopes };
        };
      }),
    );
    for (const pane of panes) this.aim(pane);
    this.azimuth = this.#stops[0]?.[0]().azimuth ?? 0;
  }

  /** Brings the pane's viewpoint up to its actors' frames. */
  aim(pane: Pane): void {
    const index = this.panes.indexOf(pane);
    const stops = this.#stops[index]?.map((stop) => stop());
    if (!stops) return;
    // An author's azimuths may wind round. A model's camera is reached the short way.
    stops.forEach((stop, i) => {
      if (!i || !this.#cameras[index][i].name) return;
      stop.azimuth -= 360 * Math.round((stop.azimuth - stops[i - 1].azimuth) / 360);
    });
    const frames = this.panes.flatMap(({ drawnActors }) => drawnActors.map(({ frame }) => frame));
    const time = Math.max(...frames.map((frame) => frame.time ?? 0));
    Object.assign(pane, along(this.#times, stops, time));
  }

  #named(pane: Pane, { name, fov }: Camera, aspect: number) {
    for (const drawn of name ? pane.drawnActors : []) {
      const camera = drawn.actor.geometry.cameras?.find((each) => each.name === name);
      if (!camera) continue;
      const slopes = slopesOf({ fov: fov ?? camera.fov }, aspect);
      const least = 3 * drawn.motionBounds.typicalSize;
      const at = (poses: Numbers): Viewpoint => {
        const focus = followedPoint(pane).add(pane.center).sub(drawn.offset);
        const seen = seenBy(camera, poses, focus, least);
        return { ...seen, target: seen.target.add(drawn.offset), slopes };
      };
      return { drawn, at };
    }
    return undefined;
  }

  #fit({ action, follows }: Pane, camera: Camera, aspect: number): Viewpoint {
    const [azimuth, elevation] = [camera.azimuth ?? 0, camera.elevation ?? 0];
    const fixed = camera.target && !follows ? new Vector3(...camera.target) : undefined;
    const slopes = slopesOf(camera, aspect);
    const { target, distance } = fit(action, basisOf(azimuth, elevation), slopes, fixed);
    return { azimuth, elevation, roll: 0, slopes, target, distance: camera.distance ?? distance };
  }

  /** Each pane's viewpoint at one stop of the path. Those of a family have one scale. */
  #fitAll(stop: number, aspect: number): Viewpoint[] {
    const { panes } = this;
    const views: Viewpoint[] = [];
    for (const [i, pane] of panes.entries()) {
      const twin = views[panes.findIndex(({ action }) => action === pane.action)];
      views.push(twin ?? this.#fit(pane, this.#cameras[i][stop], aspect));
    }
    return views.map((view, i) => {
      const kin = views.filter((_, other) => panes[other].family === panes[i].family);
      const furthest = Math.max(...kin.map(({ distance }) => distance));
      // But not a run so much smaller that it would be lost at that scale.
      return { ...view, distance: view.distance > furthest / 4 ? furthest : view.distance };
    });
  }

  #bestColumns(width: number, height: number): number {
    const count = this.panes.length;
    let [best, largest] = [1, 0];
    for (let rows = 1; rows <= count && count > 1; rows++) {
      const columns = Math.ceil(count / rows);
      if (Math.ceil(count / columns) !== rows) continue;
      const [w, h] = [width / columns, height / rows];
      const camera = this.#cameras[0][0];
      const { slopes, distance } = this.#fit(
        this.panes[0],
        { ...camera, fov: camera.fov ?? (camera.distance && 45), distance: null },
        w / h,
      );
      // A row is easier to compare along, so another has to earn its place.
      const shape = Math.min(1, w / NARROWEST_VIEW) ** 2 * (count % columns ? RAGGED : 1);
      const score = (shape * w) / slopes[0] / distance;
      if (score > 1.15 * largest) [best, largest] = [columns, score];
    }
    return best;
  }
}
