/** All that the reader sees of a lab. It shows the session, at most once a frame. */

import {
  button,
  ControlRow,
  claimKey,
  fillSlider,
  find,
  formatNumber,
  fromTemplate,
  iconButton,
  isShortcut,
  type MenuItem,
  make,
  setText,
} from "../kit";
import template from "./figure.html";
import { LabPanel } from "./lab-panel";
import { LabScene } from "./lab-scene";
import { Plots } from "./plots";
import type { Session } from "./session";
import { linkTo } from "./settings";
import type { LabSpec } from "./spec";

/** Below this share of the wanted speed, the reader is told. */
const SLOW = 0.9;

const sentence = (text: string) => (/[.!?]$/.test(text) ? text : `${text}.`);

export class LabFigure {
  readonly element = fromTemplate(template);
  readonly scene: LabScene;
  readonly panel: LabPanel;
  readonly #host: HTMLElement;
  readonly #spec: LabSpec;
  readonly #session: Session;
  readonly #signal: AbortSignal;
  readonly #row: ControlRow;
  readonly #plots: Plots;
  readonly #start: HTMLElement;
  #scheduled = 0;
  #lastFrame = 0;

  constructor(host: HTMLElement, spec: LabSpec, session: Session, signal: AbortSignal) {
    const part = (selector: string) => find(this.element, selector);
    const toggle = () => (session.playing ? session.pause() : session.play());
    this.#host = host;
    this.#spec = spec;
    this.#session = session;
    this.#signal = signal;
    this.scene = new LabScene(host.getAttribute("label") ?? "Live simulation", spec, session);
    this.#row = new ControlRow({
      onToggle: toggle,
      onRate: (rate) => {
        session.rate = rate;
      },
      onSeek: (time) => {
        session.pause();
        session.seek(time);
      },
      menu: () => this.#menu(),
      fullscreen: this.element,
      onFullscreen: (on) => {
        if (this.scene.viewport.stage) this.scene.viewport.stage.wheelZooms = on;
      },
      buttons: [
        iconButton("step", "Step", () => session.step(1)),
        iconButton("restart", "Reset", () => session.reset()),
      ],
    });
    this.#start = button("action start", () => {
      session.play();
      this.scene.viewport.canvas.focus({ preventScroll: true });
    });
    part(".stage").prepend(this.scene.viewport.element, this.#start);
    part(".stage").after(this.#row.element);
    const hosts = { fields: part(".fields"), readouts: part(".readouts") };
    this.panel = new LabPanel(spec, session.settings.values, hosts, (index, value) =>
      session.operate([[index, value]], true),
    );
    this.#plots = new Plots(spec, session, part(".charts"), signal);
    this.element.onkeydown = (event) => this.#press(event, toggle);
    const { controls = [], readouts = [], plots = [], height } = spec;
    const counts = { controls, readouts, charts: plots };
    for (const [name, { length }] of Object.entries(counts)) {
      host.style.setProperty(`--replay-${name}`, `${length}`);
    }
    if (height) host.style.setProperty("--replay-height", `${height}px`);
    signal.addEventListener("abort", () => cancelAnimationFrame(this.#scheduled));
    this.#show();
  }

  /** Brings the figure up to date at the next frame. */
  schedule(): void {
    if (this.#signal.aborted) return;
    this.#scheduled ||= requestAnimationFrame((now) => {
      const seconds = this.#lastFrame && (now - this.#lastFrame) / 1000;
      const session = this.#session;
      session.tick(seconds);
      this.#scheduled = 0;
      this.#lastFrame = session.playing && session.isInPast && !session.held ? now : 0;
      if (this.#lastFrame) this.schedule();
      this.#show();
    });
  }

  #show(): void {
    const session = this.#session;
    const { history, index, error, started } = session;
    const isWaiting = this.#host.hasAttribute("wait");
    this.element.classList.toggle("waiting", isWaiting);
    this.element.classList.toggle("unrun", !history.frames.length);
    this.#row.element.inert = find(this.element, ".side").inert = isWaiting;
    this.#start.hidden = isWaiting || started || this.#host.getAttribute("state") === "loading";
    setText(this.#start, error || session.problems.size ? "Try again" : "Run it live");
    this.#row.setPlaying(session.playing);
    this.#row.setRate(session.rate);
    this.#showTime();
    setText(find(this.element, ".notice"), this.#notice());
    this.#showProblems(
      error ? [`The lab cannot run. ${error.message}`] : [...session.problems.values()],
    );
    this.panel.setReadouts(history.frames[index]?.readouts ?? []);
    this.#plots.update();
    this.scene.update();
  }

  /** The row's own clock is for a run with an end, and too coarse to show one step. */
  #showTime(): void {
    const { time, history } = this.#session;
    const { stopAt } = this.#spec;
    const scrubber = find<HTMLInputElement>(this.#row.element, ".scrubber");
    const now = time.toFixed(Math.max(3, 2 - Math.floor(Math.log10(stopAt ?? 1))));
    setText(find(this.#row.element, ".now"), now);
    scrubber.min = `${history.start}`;
    scrubber.max = `${stopAt ?? history.end}`;
    scrubber.valueAsNumber = time;
    scrubber.ariaValueText = `${now} seconds`;
    scrubber.disabled = history.frames.length < 2;
    fillSlider(scrubber);
  }

  #notice(): string {
    const { started, loaded, stalled, playing, pace, rate } = this.#session;
    if (stalled) return `${stalled} has not returned yet…`;
    if (started && !loaded) return "Loading MuJoCo…";
    if (!playing || pace > SLOW) return "";
    return `Too heavy to keep up: running at ${formatNumber(pace * rate, 2)}×`;
  }

  #showProblems(problems: string[]): void {
    const list = find(this.element, ".problems");
    const texts = problems.map(sentence);
    if (list.textContent === texts.join("")) return;
    list.replaceChildren(...texts.map((text) => make("p", "", text)));
  }

  #press(event: KeyboardEvent, toggle: () => void): void {
    const target = event.target as Element;
    if (isShortcut(event) || target.matches("select") || this.#host.hasAttribute("wait")) return;
    const [back, on] = [() => this.#session.step(-1), () => this.#session.step(1)];
    const actions: Record<string, (() => void) | undefined> = {
      k: toggle,
      r: () => this.#session.reset(),
      f: () => this.#row.toggleFullscreen(),
      ",": back,
      ".": on,
      ...(target.matches("canvas, .scrubber") && { " ": toggle }),
      ...(target.matches(".scrubber") && { ArrowLeft: back, ArrowRight: on }),
    };
    if (!actions[event.key]) return;
    claimKey(event);
    actions[event.key]?.();
  }

  async #copyLink(): Promise<void> {
    const link = linkTo(this.#host.id, this.#session.settings.named);
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    if (!copied) history.replaceState(history.state, "", link);
    this.scene.viewport.toast(copied ? "Link copied" : "The link is in the address bar");
  }

  #restoreDefaults(): void {
    const { values, defaults } = this.#session.settings;
    const changes = [...defaults.entries()].filter(([index, value]) => value !== values[index]);
    this.#session.operate(changes, false);
    this.panel.setValues(values);
  }

  #menu(): MenuItem[] {
    const { id } = this.#host;
    const hasSettings = Object.keys(this.#session.settings.named).length > 0;
    const share = { label: "Copy link to these settings", run: () => this.#copyLink() };
    const restore = { label: "Restore the settings", run: () => this.#restoreDefaults() };
    return [
      ...(hasSettings && id ? [share] : []),
      ...(hasSettings ? [restore] : []),
      ...this.scene.viewport.viewItems(() => id || "lab"),
      ...this.scene.layerItems(),
    ];
  }
}
