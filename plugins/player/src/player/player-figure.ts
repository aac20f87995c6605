/** All that a player shows, for as long as it is in a page. */

import type * as Saving from "../export/saving";
import { ControlRow } from "../ui/controls";
import { find, fromTemplate, make, swatch } from "../ui/dom";
import type { Field } from "../ui/fields";
import { button } from "../ui/icons";
import { loadBundle, messageOf } from "../ui/loader";
import type { MenuItem } from "../ui/menu";
import { formatNumber, withUnit } from "../ui/numbers";
import { ChartGrid } from "./charts";
import type { Clock } from "./clock";
import { type LinkedView, linkTo } from "./deep-links";
import template from "./figure.html";
import { timeKeys } from "./keys";
import { isOn, type Options, positive } from "./options";
import { panelsOf } from "./panels";
import { PlayerScene } from "./player-scene";
import { pageField } from "./run-pages";
import { colorOf, eventsOf, isOffDefault, type ReplaySelection, stepFrom } from "./selection";
import { type Choice, paramField, paramName, type Values, valueText } from "./sweep";
import { ValuesTable } from "./table";

const HEADER_PX = 48;

export interface PlayerFigureEvents {
  drawn(): void;
  choose(values: Values): void;
  turnPage(page: number): void;
  retry(): void;
}

export class PlayerFigure {
  readonly element = fromTemplate(template);
  readonly scene: PlayerScene;
  readonly #host: HTMLElement;
  readonly #clock: Clock;
  readonly #events: PlayerFigureEvents;
  readonly #controls: ControlRow;
  readonly #charts: ChartGrid;
  readonly #table: ValuesTable;
  #fields: Field[] = [];
  #shown: { selection: ReplaySelection; options: Options } | null = null;

  constructor(host: HTMLElement, clock: Clock, signal: AbortSignal, events: PlayerFigureEvents) {
    const { element } = this;
    const label = host.getAttribute("label") || "Simulation replay";
    this.#host = host;
    this.#clock = clock;
    this.#events = events;
    this.scene = new PlayerScene(label, signal, events.drawn);
    this.#charts = new ChartGrid(find(element, ".charts"), clock, events.choose);
    this.#table = new ValuesTable(signal, (whole) => this.#fileName(whole));
    this.#controls = new ControlRow({
      onToggle: () => clock.toggle(),
      onSeek: (time) => clock.seek(time),
      onScrub: (held) => clock.hold("scrubbing", held),
      onRate: (rate) => clock.setRate(rate),
      menu: () => this.#menu(),
      fullscreen: element,
      onFullscreen: (on) => {
        const { stage } = this.scene.viewport;
        if (stage) stage.wheelZooms = on;
      },
    });
    element.ariaLabel = label;
    element.onkeydown = timeKeys(clock, {
      step: (frames) => this.#step(frames),
      fullscreen: () => this.#controls.toggleFullscreen(),
      locked: () => this.#controls.element.inert,
    });
    find(element, ".main").prepend(this.scene.viewport.element, this.#controls.element);
    find(element, ".charts").after(this.#table.element);
    signal.addEventListener("abort", () => {
      this.#charts.show([]);
      // Material keeps old pages, and Chromium a shadow root's old slots: through one, all of this.
      find(element, "slot").remove();
      element.remove();
    });
    this.#controls.setTime(0, 0);
    this.update();
  }

  /** With `keepView` the camera and the overlays stay as the reader has them. */
  show(selection: ReplaySelection, options: Options, keepView: boolean): void {
    const { sweep, choice, replay } = selection;
    const offered = selection.fixed ? [] : sweep.params;
    const newSweep = sweep !== this.#shown?.selection.sweep;
    const params = find(this.element, ".params");
    this.#shown = { selection, options };
    if (newSweep) {
      const { choose } = this.#events;
      this.#fields = offered.map((each) => paramField(each, choice.values[each.name], choose));
      params.replaceChildren(...this.#fields.map((field) => field.element));
      if (selection.pages.length) params.append(pageField(selection.pages, this.#events.turnPage));
    }
    this.#showLegend(selection);
    this.#showOffDefault(selection);
    this.#table.show(selection, options.charts ?? []);
    const panels = this.#showCharts();
    // The space stays as it is from one setting to the next, or the slider would jump away.
    if (newSweep || !keepView) {
      const slots = new Set(replay.variants.map((variant) => variant.slot)).size;
      this.#size("slots", options.arrangement.layout === "split" ? slots : Math.min(slots, 1));
      this.#size("variants", replay.variants.length);
      this.#size("letters", [...replay.variants.map(({ label }) => label).join("")].length);
      this.#size("params", params.childElementCount);
      this.element.classList.toggle("sceneless", !slots && panels + offered.length > 0);
    }
    this.#size("charts", panels);
    this.element.classList.add("loaded");
    this.update();
    this.scene.show(selection, options, keepView);
  }

  /** Puts the parameters' controls at `choice`, which may still be loading. */
  showChoice(choice: Choice, loading: boolean): void {
    this.element.ariaBusy = `${loading}`;
    this.#shown?.selection.sweep.params.forEach(({ name, values }, index) => {
      this.#fields[index]?.set(values.indexOf(choice.values[name]));
    });
  }

  /** Takes the camera and the hidden variants of a link. */
  setView({ camera, hidden }: LinkedView): void {
    const selection = this.#shown?.selection;
    const { stage } = this.scene.viewport;
    if (!selection) return;
    if (stage) stage.viewState = camera;
    selection.hidden.clear();
    for (const index of hidden) selection.hidden.add(index);
    this.#showLegend(selection);
    this.scene.showHidden();
    this.#showCharts();
  }

  #view(): LinkedView {
    const camera = this.scene.viewport.stage?.viewState ?? [];
    return { camera, hidden: [...(this.#shown?.selection.hidden ?? [])].sort((a, b) => a - b) };
  }

  /** Scrolls the scene into view, unless it is there. */
  reveal(): void {
    const { element } = this.scene.viewport;
    const { top, bottom } = element.getBoundingClientRect();
    // The top of the screen is often under a theme's header.
    if (top < HEADER_PX || bottom > innerHeight) element.scrollIntoView({ block: "center" });
  }

  fail(reason: string): void {
    const { viewport } = this.scene;
    viewport.say(`This replay could not be shown. ${reason}`, "error");
    find(viewport.element, ".message").append(button("action", this.#events.retry, "Try again"));
    this.element.classList.remove("loaded");
    this.element.classList.add("failed");
  }

  /** Follows the clock's state, and the attributes that need no new picture. */
  update(): void {
    const height = positive(this.#host, "height");
    const waiting = this.#host.hasAttribute("wait");
    this.#size("height", height ? `${height}px` : "");
    this.element.classList.toggle("waiting", waiting);
    this.#controls.element.inert = find(this.element, ".params").inert = waiting || !this.#shown;
    this.#controls.setPlaying(!this.#clock.paused);
    this.#controls.setRate(this.#clock.rate);
    this.tick();
  }

  /** Follows the clock's time. */
  tick(): void {
    if (!this.#shown) return;
    const { time, duration, ticking } = this.#clock;
    this.#controls.setTime(time, duration);
    this.#charts.setTime(time);
    this.scene.setTime(time, ticking);
  }

  #size(name: string, value: number | string): void {
    this.element.style.setProperty(`--replay-${name}`, `${value}`);
  }

  #showCharts(): number {
    if (!this.#shown || this.#host.hasAttribute("thumbnail")) return 0;
    const panels = panelsOf(this.#shown.selection, this.#shown.options.charts);
    this.#charts.show(panels);
    this.#controls.setEvents(eventsOf(this.#shown.selection), this.#clock.duration);
    return panels.length;
  }

  #showLegend({ replay: { variants }, hidden }: ReplaySelection): void {
    const keys = (variants.length > 1 ? variants : []).map((variant, index) => {
      const toggle = () => {
        if (!hidden.delete(index)) hidden.add(index);
        key.ariaPressed = `${!hidden.has(index)}`;
        this.scene.showHidden();
        this.#showCharts();
      };
      const name = make("span", "", variant.label);
      const key = button(
        variant.ghost ? "ghost" : "",
        toggle,
        swatch(colorOf(variant, index)),
        name,
      );
      key.title = variant.label;
      key.ariaPressed = `${!hidden.has(index)}`;
      return key;
    });
    find(this.element, ".legend").replaceChildren(...keys);
  }

  /** Names the default, which the text that does not follow the setting was written for. */
  #showOffDefault(selection: ReplaySelection): void {
    const { sweep, choice } = selection;
    const line = find(this.element, ".off-default");
    const { values } = sweep.choices[0];
    const changes = sweep.changes(choice);
    const setting = find(line, ".setting");
    line.inert = !isOffDefault(selection);
    setting.title = setting.textContent = sweep.params
      .filter(({ name }) => Object.hasOwn(changes, name))
      .map((param) => `${paramName(param)} = ${valueText(param, values[param.name])}`)
      .join(", ");
    find(line, "button").onclick = () => {
      this.#events.choose(values);
      // The button is about to go, and the focus must not go with it.
      find(this.element, ".params :is(input, select)").focus({ preventScroll: true });
    };
  }

  #step(frames: number): void {
    if (!this.#shown) return;
    this.#clock.pause();
    this.#clock.seek(stepFrom(this.#shown.selection.replay, this.#clock.time, frames));
  }

  #fileName(whole = false): string {
    const host = this.#host;
    const selection = this.#shown?.selection;
    const changes = Object.entries((!whole && selection?.sweep.changes(selection.choice)) || {});
    return [host.getAttribute("run") || host.id || "replay", ...changes.map((c) => c.join("="))]
      .join("-")
      .replace(/[^\p{L}\p{N}._=+-]+/gu, "-");
  }

  async #copyLink(): Promise<void> {
    const { sweep, choice } = this.#shown?.selection ?? {};
    const values = sweep?.params.map(({ name }) => [name, choice?.values[name]]) ?? [];
    const link = linkTo(this.#host, this.#clock.time, Object.fromEntries(values), this.#view());
    try {
      await navigator.clipboard.writeText(link);
      this.scene.viewport.toast("Link copied");
    } catch {
      // There is no clipboard on plain http.
      history.replaceState(history.state, "", link);
      this.scene.viewport.toast("The link is in the address bar");
    }
  }

  /** The marks on the scrubber, for a keyboard or a finger. */
  #eventItems(): MenuItem[] {
    const events = this.#shown ? eventsOf(this.#shown.selection) : [];
    const items = events.map(({ time, text }) => ({
      label: `${text}, at ${withUnit(formatNumber(time, 3), "s")}`,
      run: () => {
        this.#clock.pause();
        this.#clock.seek(time);
      },
    }));
    return items.length ? ["Go to", ...items] : [];
  }

  #menu(): MenuItem[] {
    const host = this.#host;
    const { viewport } = this.scene;
    const legend = find(this.element, ".legend");
    const save = () =>
      loadBundle<typeof Saving>("export")
        .then(({ saveVideo }) =>
          saveVideo(this.#clock, [viewport.element, legend], this.#fileName(), viewport),
        )
        .catch((error) => viewport.toast(`The video was not saved. ${messageOf(error)}`));
    return [
      { label: "Previous frame", key: ",", keepOpen: true, run: () => this.#step(-1) },
      { label: "Next frame", key: ".", keepOpen: true, run: () => this.#step(1) },
      {
        label: "Loop",
        checked: isOn(host, "loop"),
        run: (on) => host.setAttribute("loop", `${on}`),
      },
      ...viewport.viewItems(() => `${this.#fileName()}-${this.#clock.time.toFixed(3)}s`, [legend]),
      ...(viewport.stage && this.#clock.duration > 0 ? [{ label: "Save video", run: save }] : []),
      { label: "Copy link to this moment", run: () => this.#copyLink() },
      ...viewport.layerItems(),
      ...this.#eventItems(),
    ];
  }
}
