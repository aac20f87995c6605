/** All that the reader sees of an inspector: the scene, the bar under it, and the panel. */

import { button, find, fromTemplate, fullscreenButton, Menu, make, setText, swatch } from "../kit";
import { Choices } from "./choices";
import type { View } from "./facts";
import template from "./figure.html";
import { counted } from "./labels";
import { TINTS } from "./layers";
import { ModelPanel, type PanelEvents } from "./model-panel";
import { ModelScene } from "./model-scene";
import type { ModelSpec } from "./model-source";
import type { Inspection } from "./protocol";

export const VIEWS = { visual: "Visual", colliding: "Colliding", both: "Both", inertia: "Inertia" };

export interface ModelFigureEvents extends PanelEvents {
  onDraw(): void;
  onRun(): void;
}

export class ModelFigure {
  readonly element = fromTemplate(template);
  readonly scene: ModelScene;
  readonly panel: ModelPanel;
  readonly runButton: HTMLButtonElement;
  readonly #views: Choices<View>;

  constructor(host: Element, spec: ModelSpec, signal: AbortSignal, events: ModelFigureEvents) {
    const label = () => host.getAttribute("label") ?? "Model";
    const scene = new ModelScene(label(), spec, signal, {
      onDraw: events.onDraw,
      onPick: events.onSelect,
    });
    const panel = new ModelPanel(label, spec.tab ?? "bodies", events);
    this.scene = scene;
    this.panel = panel;
    this.#views = new Choices("radiogroup", "View", VIEWS, events.onView);
    this.runButton = button("action run", events.onRun, "Run", make("span", "", " it live"));
    this.runButton.ariaLabel = "Run it live";
    const menu = new Menu(() => [
      {
        label: "Angles in radians",
        checked: panel.inRadians,
        run: (on) => Object.assign(panel, { inRadians: on }),
      },
      ...scene.menuItems(host.id || "model"),
    ]);
    const fullscreen = fullscreenButton(this.element, (on) => {
      if (scene.viewport.stage) scene.viewport.stage.wheelZooms = on;
    });
    find(this.element, ".stage").prepend(scene.viewport.element);
    find(this.element, ".bar").append(
      this.#views.element,
      this.runButton,
      menu.button,
      menu.panel,
      fullscreen,
    );
    this.element.append(panel.element);
  }

  /** For a model that cannot be compiled here, and so has only its preview. */
  disable(): void {
    for (const each of [this.runButton, ...Object.values(this.#views.buttons)])
      each.disabled = true;
  }

  setView(view: View, inspection: Inspection | undefined, contacts: number): void {
    const { facts, colliders } = inspection ?? {};
    const entry = (color: string, text: string) => make("span", "", swatch(color), text);
    const faults = facts?.bodies.filter(({ fault }) => fault).length;
    const touching = !colliders?.length
      ? ["Nothing in this model collides"]
      : [entry(TINTS.collider, "What collides"), make("span", "", counted(contacts, "contact"))];
    const entries = {
      visual: [],
      colliding: touching,
      both: touching,
      inertia: [
        entry(TINTS.inertia, "Inertia ellipsoids"),
        ...(faults ? [entry(TINTS.fault, `${faults} impossible`)] : []),
      ],
    };
    this.#views.set(view);
    find(this.element, ".legend").replaceChildren(...(facts ? entries[view] : []));
  }

  /** Hides the model before, while another is compiled. */
  setPending(isPending: boolean): void {
    const { viewport } = this.scene;
    this.element.inert = isPending;
    if (viewport.stage) viewport.say(isPending ? "Loading…" : "", "loading");
  }

  setOutdated(isOutdated: boolean): void {
    setText(
      find(this.element, ".outdated"),
      isOutdated ? "This is the last version that compiled" : "",
    );
  }
}
