/** The model on the stage: first as the build stored it, then as the engine has compiled it. */

import { type Actor, type Frame, type MenuItem, stageColor, type Vec3, Viewport } from "../kit";
import type { BodyFacts, View } from "./facts";
import { LAYERS_OF, layered, TINTS, type Tints, VIEW_LAYERS } from "./layers";
import type { ModelSpec, Preview } from "./model-source";
import type { Inspection, Pose } from "./protocol";

const OFF_AT_FIRST = ["frames", "joints", "com", "sites", "contacts"];
/** The camera waits this long after a move before it takes in what has left the picture (ms). */
const SETTLING = 350;

export interface SceneEvents {
  /** There is a picture, or there never can be. */
  onDraw(): void;
  onPick(body: number): void;
}

export class ModelScene {
  readonly viewport: Viewport;
  readonly #spec: ModelSpec;
  readonly #events: SceneEvents;
  readonly #signal: AbortSignal;
  #isStarted = false;
  /** The model's own cameras, which only the build reads. */
  #cameras: Actor["geometry"]["cameras"];
  #actorIn?: (tints: Tints) => Actor;
  #frame?: Frame;
  /** The poses that the camera has in view, and the landmarks of the last of them. */
  #framed: Float32Array[] = [];
  #landmarks: Vec3[] = [];
  #bodies: BodyFacts[] = [];
  #view: View = "visual";
  #selected = -1;
  #timer = 0;

  constructor(label: string, spec: ModelSpec, signal: AbortSignal, events: SceneEvents) {
    this.viewport = new Viewport(label);
    this.#spec = spec;
    this.#signal = signal;
    this.#events = events;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  preview({ actor, frame }: Preview): void {
    this.#actorIn = () => actor;
    this.#cameras = actor.geometry.cameras;
    this.#frame = frame;
    this.#framed = [actor.poses];
    this.#setActor(false);
  }

  show(inspection: Inspection, keepCamera: boolean): void {
    const { frame, landmarks } = inspection.pose;
    inspection.actor.geometry.cameras = this.#cameras;
    this.#bodies = inspection.facts.bodies;
    this.#actorIn = (tints) => layered(inspection, tints);
    this.#frame = frame;
    this.#framed = [frame.poses];
    this.#landmarks = landmarks;
    this.#setActor(keepCamera);
  }

  setPose(pose: Pose): void {
    this.#frame = pose.frame;
    this.viewport.stage?.setFrames([pose.frame]);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#keepInView(pose), SETTLING);
  }

  setView(view: View): void {
    const { stage } = this.viewport;
    const showsContacts = view === "colliding" || view === "both";
    for (const layer of VIEW_LAYERS) stage?.setLayer(layer, LAYERS_OF[view].includes(layer));
    this.#view = view;
    this.select(this.#selected);
    stage?.setLayer("contacts", showsContacts || !!this.#spec.overlays?.includes("contacts"));
  }

  select(body: number): void {
    this.#selected = body;
    // The selection's yellow would paint over the red of an impossible ellipsoid.
    const isRed = this.#view === "inertia" && this.#bodies[body]?.fault;
    this.viewport.stage?.highlight(0, isRed ? -1 : body);
  }

  menuItems(fileName: string): MenuItem[] {
    const { viewport } = this;
    const isOverlay = (layer: string) => layer !== "collision" && !VIEW_LAYERS.includes(layer);
    const overlays = viewport.stage?.layers.filter(isOverlay);
    return [...viewport.viewItems(() => fileName), ...viewport.layerItems(overlays)];
  }

  #keepInView({ frame, landmarks }: Pose): void {
    const { stage, canvas } = this.viewport;
    const isSeen = (point: Vec3) => {
      const [x, y] = stage?.project(0, point) ?? [NaN, NaN];
      return x > 0 && y > 0 && x < canvas.clientWidth && y < canvas.clientHeight;
    };
    // What the reader has zoomed past is not brought back.
    if (!this.#landmarks.some((point, i) => isSeen(point) && !isSeen(landmarks[i]))) return;
    this.#framed = [frame.poses, this.#framed[this.#framed.length - 1]];
    this.#landmarks = landmarks;
    this.#setActor(true);
  }

  #start(): void {
    this.#isStarted = true;
    const stage = this.viewport.start(this.#signal, {
      onDraw: this.#events.onDraw,
      onTheme: () => this.#setActor(true),
      onClick: (hit) => this.#events.onPick(hit?.body ?? -1),
      onHover: (hit) => this.viewport.canvas.classList.toggle("picks", !!hit && hit.body >= 0),
    });
    for (const layer of OFF_AT_FIRST) stage?.setLayer(layer, false);
    for (const layer of this.#spec.overlays ?? []) stage?.setLayer(layer, true);
  }

  #setActor(keepCamera: boolean): void {
    if (!this.#isStarted) this.#start();
    const { stage, element } = this.viewport;
    if (!stage) this.#events.onDraw();
    if (!stage || !this.#actorIn || !this.#frame) return;
    const colors = Object.entries(TINTS).map(([name, css]) => [name, stageColor(element, css)]);
    const tints: Tints = Object.fromEntries(colors);
    const poses = Float32Array.from(this.#framed.flatMap((each) => [...each]));
    const { camera } = this.#spec;
    const actor = { ...this.#actorIn(tints), poses, color: tints.plain };
    stage.setActors([actor], { camera, follow: camera?.follow }, keepCamera);
    stage.setFrames([this.#frame]);
    this.select(this.#selected);
  }
}
