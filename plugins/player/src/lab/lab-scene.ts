/** The lab on the stage: its opening scene, then its frames, and the reader's hand in it. */

import {
  type Actor,
  type Frame,
  type Hit,
  type Marks,
  type MenuItem,
  overlaySwitches,
  paletteColor,
  stageColor,
  type Vec3,
  Viewport,
} from "../kit";
import type { ModelChanges, SceneLayout, Snapshot } from "./protocol";
import type { Session } from "./session";
import type { LabSpec } from "./spec";

const OFF_AT_FIRST = ["frames", "joints", "contacts", "forces", "com", "sites"];
const TRAIL_FRAMES = 360;
const TRAIL_COLOR = [0.84, 0.37, 0];
const OWN_MARKS: Marks[] = [
  { kind: "points", layer: "contacts" },
  { kind: "arrows", layer: "forces" },
  { kind: "lines", color: [0.5, 0.5, 0.5, 1] },
];

/** The scene before the engine has run. */
export interface Opening {
  /** Any frames after its first say where the action goes, for the camera. */
  actor: Actor;
  frame?: Frame;
  /** For each body, which tree it is in. What has no colour gets that of its tree. */
  trees?: number[];
  /** Whether the build has applied `setup` and the controls to it. */
  started?: boolean;
}

/** What the worker needs of an opening scene. */
export function layoutOf({ actor, started = false }: Opening): SceneLayout {
  const { geometry, deformables = [], marks = [] } = actor;
  return {
    started,
    geoms: geometry.shapes.filter(({ layer }) => !layer || layer === "collision").length,
    sites: geometry.shapes.filter(({ layer }) => layer === "sites").length,
    deformables: deformables.map(({ positions, count }) => positions.slice(0, 3 * count)),
    tendonRadii: marks.filter(({ layer }) => layer === "tendons").map(({ radius = 0 }) => radius),
  };
}

/** A point of the world, in the frame of the pose at `at`. */
function toLocal(poses: Float32Array, at: number, point: Vec3): Vec3 {
  const [x, y, z] = point.map((value, k) => value - poses[at + k]);
  const [a, b, c, w] = poses.subarray(at + 3, at + 7);
  const [s, t, u] = [2 * (c * y - b * z), 2 * (a * z - c * x), 2 * (b * x - a * y)];
  return [x + w * s + c * t - b * u, y + w * t + a * u - c * s, z + w * u + b * s - a * t];
}

/** Segments that fade with age, through the site's places in `frames`. */
function trailOf(frames: Snapshot[]) {
  const [points, colors]: number[][] = [[], []];
  for (let i = 1; i < frames.length; i++) {
    points.push(...(frames[i - 1].site ?? []), ...(frames[i].site ?? []));
    colors.push(...TRAIL_COLOR, 0.9 * (1 - (frames.length - i) / TRAIL_FRAMES));
  }
  return { points, colors };
}

export class LabScene {
  readonly viewport: Viewport;
  readonly #spec: LabSpec;
  readonly #session: Session;
  #opening?: Opening;
  #changes?: ModelChanges;
  #shown?: Snapshot;

  constructor(label: string, spec: LabSpec, session: Session) {
    this.viewport = new Viewport(label);
    this.#spec = spec;
    this.#session = session;
  }

  /** Shows the opening scene, and calls `drawn` when it is to be seen, or never can be. */
  open(opening: Opening, signal: AbortSignal, drawn: () => void): void {
    const overlays = overlaySwitches(this.#spec.overlays);
    const { actor } = opening;
    const off = OFF_AT_FIRST.filter((layer) => !overlays[layer]);
    const geometry = { ...actor.geometry, hidden: [...(actor.geometry.hidden ?? []), ...off] };
    this.#opening = { ...opening, actor: { ...actor, geometry } };
    const stage = this.viewport.start(signal, {
      onDraw: drawn,
      onTheme: () => this.#setActor(true),
      onHover: (hit) => this.viewport.canvas.classList.toggle("grabs", this.#canGrab(hit)),
      onGrab: (hit) => this.#grab(hit),
    });
    for (const [layer, on] of Object.entries(overlays)) stage?.setLayer(layer, on);
    this.#setActor(false);
    if (!stage) drawn();
  }

  /** Draws the session's frame, if that is not the one on the stage. */
  update(): void {
    const { history, index } = this.#session;
    const snapshot = history.frames[index];
    if (!snapshot || snapshot === this.#shown || !this.#opening) return;
    const { actor } = this.#opening;
    let actorChanged = false;
    if (
      !this.#shown &&
      snapshot.poses.some((value, i) => Math.abs(value - actor.poses[i]) > 1e-3)
    ) {
      // The reader has started it from other settings, which the camera has yet to take in.
      actor.poses = Float32Array.from([...snapshot.poses, ...actor.poses]);
      actorChanged = true;
    }
    actorChanged ||= (snapshot.changes?.version ?? 0) !== (this.#changes?.version ?? 0);
    this.#changes = snapshot.changes;
    this.#shown = snapshot;
    if (actorChanged) this.#setActor(true);
    else this.#pose();
    this.viewport.stage?.draw();
  }

  layerItems(): MenuItem[] {
    const { toggles, trail } = this.#spec;
    const layers = this.viewport.stage?.layers ?? [];
    const offered = toggles && [...toggles, ...(trail ? ["trails"] : [])];
    return this.viewport.layerItems(
      [...new Set(offered ?? layers)].filter((l) => layers.includes(l)),
    );
  }

  #setActor(keepCamera: boolean): void {
    const { stage, element } = this.viewport;
    if (!stage || !this.#opening) return;
    const { actor, trees = [] } = this.#opening;
    const { geometry } = actor;
    const { shapes: changed, skeleton, recolored } = this.#changes ?? {};
    const palette = Array.from({ length: 8 }, (_, i) => stageColor(element, paletteColor(i)));
    const shapes = geometry.shapes.map((stored, index) => {
      const shape = { ...stored, ...changed?.get(index) };
      const tree = trees[shape.body ?? -1];
      const isPlain = tree && !shape.color && !shape.material?.texture;
      return isPlain ? { ...shape, color: palette[tree % palette.length] } : shape;
    });
    const trail: Marks[] = this.#spec.trail ? [{ kind: "lines", layer: "trails" }] : [];
    const tendons = (actor.marks ?? []).filter(({ layer }) => layer === "tendons");
    const live: Actor = {
      geometry: { ...geometry, ...skeleton, shapes },
      poses: actor.poses,
      camera: actor.camera,
      deformables: actor.deformables,
      color: palette[0],
      marks: [...tendons, ...OWN_MARKS, ...trail],
      recoloring: recolored && { shapes: recolored },
    };
    const { camera } = this.#spec;
    stage.setActors([live], { camera, follow: camera?.follow }, keepCamera);
    this.#pose();
  }

  #pose(): void {
    const { stage } = this.viewport;
    const opening = this.#opening?.frame;
    if (!this.#shown) {
      if (opening) stage?.setFrames([opening]);
      return;
    }
    const { poses, deformables, tendons, contacts, forces, pull, site } = this.#shown;
    const { history, index } = this.#session;
    const recent = site
      ? history.frames.slice(Math.max(index - TRAIL_FRAMES + 1, 0), index + 1)
      : [];
    const own = [contacts, forces, pull].map((points) => ({ points }));
    const marks = [...tendons, ...own, trailOf(recent)];
    stage?.setFrames([{ poses, deformables, marks, colors: this.#changes?.colors }]);
  }

  #canGrab(hit: Hit | null): boolean {
    const { loaded, ended } = this.#session;
    return !!hit && !ended && !!loaded?.movable[hit.body];
  }

  #grab(hit: Hit): ((target: Vec3 | null) => void) | undefined {
    if (!this.#shown || !this.#canGrab(hit)) return undefined;
    const local = toLocal(this.#shown.poses, 7 * hit.body, hit.point);
    return (target) => this.#session.grip(target && { body: hit.body + 1, local, target });
  }
}
