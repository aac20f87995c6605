/** <replay-model>: its attributes and methods. All that it holds lasts while it is in the page. */

import { attachStyles, button, clamp, formatNumber, make, messageOf, watchSight } from "../kit";
import { type BodyOutline, type Facts, IMPOSSIBLE, type View } from "./facts";
import css from "./figure.css?inline";
import { InspectorEngine, Refusal } from "./inspector-engine";
import { fullestView } from "./layers";
import { labOf, type OpenModel, remarksOn } from "./live";
import { ModelFigure, VIEWS } from "./model-figure";
import { jsonOf, loadFiles, loadPreview, type ModelOptions, type ModelSpec } from "./model-source";
import type { Pose } from "./protocol";
import { repairChecks } from "./repairs";

/** The preview is fetched when the inspector is this near the screen. */
const NEAR_PX = 600;
/** Meshes of more bytes than this are fetched only when the reader asks. */
const MAX_AUTOLOAD_BYTES = 8e6;

const savesData = () =>
  !!(navigator as { connection?: { saveData?: boolean } }).connection?.saveData;

export class ReplayModel extends HTMLElement {
  readonly #root = attachStyles(this, css);
  #life = new AbortController();
  #parts?: { figure: ModelFigure; engine: InspectorEngine; folder: URL; spec: ModelSpec };
  #current?: OpenModel;
  #previewing?: Promise<void>;
  #inspecting?: Promise<unknown>;
  #bodies: BodyOutline[] = [];
  #moves = new Map<number, number>();
  #view: View = "visual";
  #selected = -1;
  #live?: HTMLElement;

  /** What MuJoCo has made of the model. Null until the event `compiled`. */
  get facts(): Facts | null {
    return this.#current?.inspection.facts ?? null;
  }

  /** The pose that is shown, as MuJoCo's `qpos`. */
  get qpos(): number[] {
    return [...(this.#current?.pose.qpos ?? [])];
  }

  /** The name of the body that is marked, or null. */
  get selected(): string | null {
    return this.#bodies[this.#selected]?.name ?? null;
  }

  set selected(name: string | null) {
    this.#select(this.#bodies.findIndex((body) => body.name === name));
  }

  get view(): View {
    return this.#view;
  }

  set view(view: View) {
    if (!Object.hasOwn(VIEWS, view)) {
      throw new RangeError(`view must be one of ${Object.keys(VIEWS).join(", ")}.`);
    }
    this.#view = view;
    this.#parts?.figure.scene.setView(view);
    this.#showLegend();
  }

  /** Compiles a model and shows it. If MuJoCo refuses it, the one before stays. */
  async open({
    files,
    isEdit = false,
    checks = [],
    repairs = [],
    linkTo,
  }: ModelOptions): Promise<Facts> {
    if (!this.#parts) throw new Error("Put the element in a page first.");
    const { figure, engine, spec } = this.#parts;
    const key = spec.keyframe ?? null;
    if (!isEdit) {
      this.#leaveLab();
      this.#view = "visual";
      figure.setPending(true);
    }
    const inspection = await engine.open(Promise.resolve(files), key);
    const { facts, pose } = inspection;
    const [before, { selected }] = [isEdit ? this.#current : undefined, this];
    if (repairs.some(({ kind }) => kind.endsWith("inertia"))) {
      // It holds only of what was compiled, and no longer of the file.
      facts.checks = facts.checks.filter(
        ({ title, cases }) => cases.length || title !== IMPOSSIBLE,
      );
    }
    facts.checks.push(...repairChecks(repairs, facts.bodies), ...checks);
    this.#current = { files: await files, inspection, key, pose, repairs };
    this.#bodies = facts.bodies;
    this.#leaveLab();
    this.outdated = false;
    figure.setPending(false);
    figure.scene.show(inspection, isEdit);
    figure.panel.showFacts(facts, linkTo);
    this.view = this.#view === "visual" && !before ? fullestView(inspection) : this.#view;
    this.selected = isEdit ? selected : null;
    this.#carryPose(before);
    this.dispatchEvent(new Event("compiled"));
    return facts;
  }

  /** Marks what is shown as older than the text that the reader has. */
  set outdated(isOutdated: boolean) {
    this.#parts?.figure.setOutdated(isOutdated);
  }

  connectedCallback(): void {
    const { signal } = this.#life;
    const spec: ModelSpec = jsonOf(this, "spec") ?? {};
    const folder = new URL(this.getAttribute("engine") ?? "", document.baseURI);
    const figure = new ModelFigure(this, spec, signal, {
      onDraw: () => this.#setState("ready"),
      onSelect: (body) => this.#select(body),
      onView: (view) => {
        this.view = view;
        this.#inspect();
      },
      onNeed: () => this.#inspect(),
      onKeyframe: (key) => this.#take(key, []),
      onMove: (coordinate, value) =>
        this.#take(this.#current?.key ?? null, [...this.#moves, [coordinate, value]]),
      onRun: () => this.#inspect().then(() => this.#enterLab()),
    });
    const engine = new InspectorEngine(folder, {
      onPose: (pose) => this.#showPose(pose),
      onLoss: (error) => this.#showLoss(error),
    });
    this.#parts = { figure, engine, folder, spec };
    this.#root.append(figure.element);
    this.view = spec.view ?? "visual";
    this.setAttribute("state", "loading");
    figure.scene.viewport.say("Loading…", "loading");
    if (!this.hasAttribute("src")) return;
    watchSight(this, signal, (near) => near && this.#preview(), NEAR_PX);
    const size = Number(this.getAttribute("size"));
    if (!this.hasAttribute("model")) {
      figure.disable();
      figure.panel.say("The rest needs the model's own files, which this site was built without.");
    } else if (size > MAX_AUTOLOAD_BYTES || savesData()) {
      const files =
        size > MAX_AUTOLOAD_BYTES ? `, and ${formatNumber(size / 1e6, 2)} MB of model files` : "";
      figure.panel.say(`The rest needs MuJoCo${files}.`, ["Load", () => this.#inspect()]);
    } else {
      watchSight(this, signal, (seen) => seen && this.#inspect());
    }
  }

  disconnectedCallback(): void {
    this.#parts?.engine.close();
    this.#life.abort();
    this.#life = new AbortController();
    this.#parts = this.#current = this.#previewing = this.#inspecting = this.#live = undefined;
    this.#bodies = [];
    this.#selected = -1;
    this.#root.replaceChildren();
  }

  #preview(): Promise<void> {
    const [{ signal }, figure] = [this.#life, this.#parts?.figure];
    this.#previewing ??= loadPreview(this, signal).then(
      (preview) => {
        if (signal.aborted) return;
        this.#bodies = preview.bodies;
        figure?.scene.preview(preview);
        figure?.panel.showOutline(preview.bodies);
      },
      (error) => {
        if (signal.aborted) return;
        figure?.scene.viewport.say(`The model could not be loaded. ${messageOf(error)}`, "error");
        this.#setState("error");
      },
    );
    return this.#previewing;
  }

  /** Compiles the page's model, once. The small preview goes first, to have the line to itself. */
  #inspect(): Promise<unknown> {
    const [{ signal }, parts] = [this.#life, this.#parts];
    if (!parts || !this.hasAttribute("model")) return Promise.resolve();
    this.#inspecting ??= (async () => {
      parts.figure.panel.say("Loading MuJoCo…");
      await this.#preview();
      signal.throwIfAborted();
      const repairs = jsonOf(this, "repairs") ?? [];
      await this.open({ files: loadFiles(this, parts.folder, signal), isEdit: true, repairs });
    })().catch((error) => signal.aborted || this.#showLoss(error));
    return this.#inspecting;
  }

  #showLoss(error: unknown): void {
    const retry = () => this.#inspect();
    const isRefused = error instanceof Refusal;
    // Its line is one of the gathered text, which the reader does not have.
    const words = messageOf(error).replace(/ Element .*line \d+$/, "");
    if (isRefused) this.#parts?.figure.disable();
    else this.#inspecting = undefined;
    this.#parts?.figure.panel.say(
      isRefused ? `It does not compile here: ${words}` : `The model cannot be inspected. ${words}`,
      this.hasAttribute("model") && !isRefused ? ["Try again", retry] : undefined,
    );
  }

  #setState(state: "ready" | "error"): void {
    if (this.getAttribute("state") === state) return;
    this.setAttribute("state", state);
    this.dispatchEvent(new Event(state));
  }

  #select(body: number): void {
    this.#selected = body;
    this.#parts?.figure.scene.select(body);
    this.#parts?.figure.panel.select(body);
  }

  /** After an edit, the keyframe and the joints that are still alike stay as set, within range. */
  #carryPose(before: OpenModel | undefined): void {
    if (!this.#current) return;
    const { inspection, pose } = this.#current;
    const [{ keyframes, coordinates, joints }, old] = [inspection.facts, before?.inspection.facts];
    const named = keyframes.indexOf(old?.keyframes[before?.key ?? -1] ?? "");
    const moves = [...this.#moves].flatMap(([was, value]): [number, number][] => {
      const { label, turns } = old?.coordinates[was] ?? {};
      const index = coordinates.findIndex((each) => each.label === label && each.turns === turns);
      const isFree = index >= 0 && joints[coordinates[index].joint].leader < 0;
      return isFree ? [[index, clamp(value, ...coordinates[index].range)]] : [];
    });
    this.#moves.clear();
    this.#showPose(pose);
    if (named >= 0 || moves.length) this.#take(named < 0 ? null : named, moves);
  }

  #take(key: number | null, moves: [number, number][]): void {
    if (!this.#current) return;
    this.#current.key = key;
    this.#moves = new Map(moves);
    this.#parts?.engine.pose({ key, moves: [...this.#moves] });
  }

  #showPose(pose: Pose): void {
    if (!this.#current || !this.#parts) return;
    const { scene, panel } = this.#parts.figure;
    this.#current.pose = pose;
    scene.setPose(pose);
    // A slider under the reader's finger is ahead of the engine.
    panel.setPose(
      this.#current.key,
      pose.values.map((value, coordinate) => this.#moves.get(coordinate) ?? value),
    );
    this.#showLegend();
    this.dispatchEvent(new Event("pose"));
  }

  #showLegend(): void {
    const { inspection, pose } = this.#current ?? {};
    this.#parts?.figure.setView(this.#view, inspection, pose?.contacts ?? 0);
  }

  #enterLab(): void {
    if (!this.#parts || !this.#current || this.#live) return;
    const { figure, folder, spec } = this.#parts;
    const lab = labOf(folder, spec, this.#current);
    const leave = () => {
      this.#leaveLab();
      figure.runButton.focus();
    };
    const back = button("action back", leave, "Back to the inspector");
    lab.setAttribute("label", `${this.getAttribute("label") ?? "Model"}, live`);
    this.#live = make("div", "live", back, lab, ...remarksOn(this.#current));
    figure.element.hidden = true;
    this.#root.append(this.#live);
    lab.play();
    lab.shadowRoot?.querySelector<HTMLElement>(".controls button")?.focus();
  }

  #leaveLab(): void {
    this.#live?.remove();
    this.#live = undefined;
    if (this.#parts) this.#parts.figure.element.hidden = false;
  }
}
