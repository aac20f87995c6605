/** A stage in a page: its canvas, its keys, the name under the pointer, and its messages. */

import type * as Saving from "../export/saving";
import { type Hit, Stage, type StageEvents } from "../stage";
import { find, fromTemplate } from "./dom";
import { claimKey, isShortcut } from "./keyboard";
import { loadBundle, messageOf } from "./loader";
import type { MenuItem } from "./menu";
import { clamp } from "./numbers";
import { isDark, watchTheme } from "./theme";
import template from "./viewport.html";

const TOAST_MS = 4000;
const LAYER_NAMES = new Map([
  ["com", "Centres of mass"],
  ["contacts", "Contact points"],
  ["forces", "Contact forces"],
  ["frames", "Body frames"],
  ["joints", "Joint axes"],
]);

export interface ViewportEvents extends StageEvents {
  /** The page's colours have changed; the stage already knows whether it is dark. */
  onTheme?(): void;
  /** What to call the thing under the pointer, if not by its name. */
  describe?(hit: Hit): string;
}

export class Viewport {
  readonly element = fromTemplate(template);
  readonly canvas = find<HTMLCanvasElement>(this.element, "canvas");
  /** Null until `start`, and where there is no WebGL. */
  stage: Stage | null = null;
  #toastTimer = 0;

  constructor(label: string) {
    this.canvas.ariaLabel = label;
    this.canvas.hidden = true;
  }

  /** Makes the stage, which lasts until `signal` aborts. Call it once the element is in a page. */
  start(signal: AbortSignal, events: ViewportEvents = {}): Stage | null {
    const { canvas } = this;
    canvas.hidden = false;
    const stage = Stage.create(canvas, {
      ...events,
      onHover: (hit, x, y) => {
        this.#name(hit ? (events.describe?.(hit) ?? hit.name) : "", x, y);
        events.onHover?.(hit, x, y);
      },
      onCoarse: (error) => this.toast(`This is a coarse model. ${messageOf(error)}`),
      onContext: (lost) => {
        this.say(lost ? "Waiting for the browser to restore its graphics…" : "");
        events.onContext?.(lost);
      },
    });
    this.stage = stage;
    canvas.hidden = !stage;
    this.say(stage ? "" : "The 3D view needs WebGL 2, which this browser does not offer.");
    if (!stage) return null;
    canvas.onkeydown = (event) => {
      if (!isShortcut(event) && stage.key(event)) claimKey(event);
    };
    stage.setDark(isDark(this.element));
    watchTheme(signal, () => {
      stage.setDark(isDark(this.element));
      events.onTheme?.();
      // A page is printed with no further animation frame.
      if (matchMedia("print").matches) stage.draw();
    });
    signal.addEventListener("abort", () => {
      clearTimeout(this.#toastTimer);
      stage.dispose();
      this.stage = null;
    });
    return stage;
  }

  /** Shows a lasting message in place of the scene. An empty one takes it away. */
  say(message: string, kind: "plain" | "loading" | "error" = "plain"): void {
    const element = find(this.element, ".message");
    element.className = `message ${kind}`;
    element.textContent = message;
  }

  /** Shows a passing message over the scene. */
  toast(message: string): void {
    const element = find(this.element, ".toast");
    element.textContent = message;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => element.replaceChildren(), TOAST_MS);
  }

  /** Menu items that reset the view, and save it and what is `below` it as `fileName` says. */
  viewItems(fileName: () => string, below: Element[] = []): MenuItem[] {
    const { stage } = this;
    if (!stage) return [];
    const save = async () => {
      const { savePicture } = await loadBundle<typeof Saving>("export");
      await stage.refine();
      stage.draw();
      await savePicture([this.element, ...below], fileName());
    };
    const failed = (error: unknown) => this.toast(`The frame was not saved. ${messageOf(error)}`);
    return [
      { label: "Reset view", key: "0", run: () => stage.resetView() },
      { label: "Save frame as PNG", run: () => save().catch(failed) },
    ];
  }

  /** A switch for each overlay, under a heading. */
  layerItems(layers: readonly string[] = this.stage?.layers ?? []): MenuItem[] {
    const { stage } = this;
    if (!stage || !layers.length) return [];
    const item = (layer: string): MenuItem => ({
      label: LAYER_NAMES.get(layer) ?? layer.replace(/^[a-z](?=[a-z]{2})/, (a) => a.toUpperCase()),
      checked: stage.hasLayer(layer),
      run: (on) => stage.setLayer(layer, on),
    });
    return ["Show", ...layers.map(item)];
  }

  #name(name: string, x: number, y: number): void {
    const tip = find(this.element, ".tip");
    tip.hidden = !name;
    if (!name) return;
    tip.textContent = name;
    const room = this.element.clientWidth - tip.offsetWidth;
    const top = y - tip.offsetHeight - 12;
    tip.style.translate = `${clamp(x - tip.offsetWidth / 2, 0, room)}px ${top < 0 ? y + 20 : top}px`;
  }
}

/** The `overlays` key as switches. A list names those that are on. */
export const overlaySwitches = (given: string[] | Record<string, boolean> = []) =>
  Array.isArray(given) ? Object.fromEntries(given.map((layer) => [layer, true])) : given;
