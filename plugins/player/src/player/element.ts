/** <replay-player>: its attributes, and an interface like that of <video>. */

import { prefersStillness } from "../ui/dom";
import { attachStyles } from "../ui/styles";
import { Clock, type ClockEvent } from "./clock";
import {
  anchorIn,
  type Changes,
  type DeepLink,
  parseDeepLinks,
  playerOf,
  playersInPage,
  showInAddress,
  viewIn,
  watchDeepLinks,
} from "./deep-links";
import css from "./figure.css?inline";
import { isOn, positive } from "./options";
import { PlayerSession } from "./player-session";
import type { Values } from "./sweep";
import { playOnHover, posterTime } from "./thumbnail";

const SHOWN_ANEW = ["layout", "spacing", "camera", "fit", "overlays"];
const LOADED_ANEW = ["src", "values", "variants"];

export class ReplayPlayer extends HTMLElement {
  static readonly observedAttributes = [
    ...SHOWN_ANEW,
    ...LOADED_ANEW,
    "charts",
    "height",
    "speed",
    "wait",
  ];

  readonly #root = attachStyles(this, css);
  readonly #clock = new Clock(
    () => this.loop,
    (event) => this.#relay(event),
  );
  #session: PlayerSession | null = null;
  /** Whether a reader, a link or a script has said to play or pause. Autoplay then keeps out. */
  #directed = false;
  /** What was last asked for, to ask again after a failure. */
  #asked: { link?: DeepLink; values?: Values } = {};

  static define(): void {
    customElements.define("replay-player", ReplayPlayer);
    watchDeepLinks(
      (player, deepLink, clicked) => (player as ReplayPlayer).#goTo(deepLink, clicked),
      () => {
        const [first] = playersInPage() as ReplayPlayer[];
        if (first) first.#updateAddress();
      },
    );
  }

  get src(): string {
    return this.getAttribute("src") ?? "";
  }

  set src(address: string) {
    this.setAttribute("src", address);
  }

  get currentTime(): number {
    return this.#clock.time;
  }

  set currentTime(seconds: number) {
    if (!Number.isFinite(Number(seconds))) throw new TypeError("currentTime must be finite.");
    this.#clock.seek(Number(seconds));
  }

  get duration(): number {
    return this.#clock.duration;
  }

  get paused(): boolean {
    return this.#clock.paused;
  }

  get ended(): boolean {
    return this.#clock.ended && !this.loop;
  }

  get playbackRate(): number {
    return this.#clock.rate;
  }

  set playbackRate(rate: number) {
    if (!(rate > 0 && rate < Infinity)) throw new RangeError("playbackRate must be above 0.");
    this.#clock.setRate(Number(rate));
  }

  get loop(): boolean {
    return isOn(this, "loop");
  }

  set loop(on: boolean) {
    this.setAttribute("loop", `${!!on}`);
  }

  get error(): Error | null {
    return this.#session?.error ?? null;
  }

  /** The parameters' values in the setting that is shown. */
  get values(): Values {
    return { ...this.#session?.selection?.choice.values };
  }

  /** Settles once the replay is loaded, or has failed to. */
  async play(): Promise<void> {
    this.#directed = true;
    this.removeAttribute("wait");
    this.#clock.play();
    await this.#session?.load();
  }

  pause(): void {
    this.#directed = true;
    this.#clock.pause();
  }

  /** Changes to another setting of a sweep. It rejects values that were not recorded. */
  async setValues(values: Values): Promise<void> {
    await this.#choose(values);
    this.#asked.values = { ...this.#asked.values, ...this.values, ...values };
    this.#updateAddress();
  }

  #updateAddress(): void {
    const changes = new Map<unknown, Changes[number]>();
    // This one is last, so that it speaks for all players of its run.
    for (const player of [...(playersInPage() as ReplayPlayer[]), this]) {
      const selection = player.#session?.selection;
      const run = player.getAttribute("run") ?? player;
      if (selection?.fixed) continue;
      if (selection && selection.choice.index >= 0)
        changes.set(run, [player, selection.sweep.changes(selection.choice)]);
      else changes.delete(run);
    }
    if (this.isConnected) showInAddress([...changes.values()]);
  }

  async #choose(values: Values): Promise<void> {
    // The page's facts can show one setting only, so all players of a run keep to the same.
    const run = !this.hasAttribute("values") && this.getAttribute("run");
    for (const twin of playersInPage() as ReplayPlayer[]) {
      if (run && twin !== this && twin.getAttribute("run") === run) {
        twin.#session?.choose(values).catch(() => {});
      }
    }
    await this.#session?.choose(values);
  }

  connectedCallback(): void {
    if (!this.isConnected) return;
    this.#begin();
    const deepLink = parseDeepLinks(location.hash).find((each) => playerOf(each) === this);
    if (deepLink && !this.#directed) this.#goTo(deepLink);
  }

  disconnectedCallback(): void {
    this.#session?.end();
    this.#session = null;
    this.#clock.setDuration(NaN);
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    const session = this.#session;
    if (before === now) return;
    if (name === "speed") this.#clock.setRate(positive(this, name) ?? 1);
    if (!session) return;
    if (LOADED_ANEW.includes(name)) {
      this.#directed = false;
      this.#asked = {};
      this.#clock.pause();
      this.#clock.seek(0);
      this.#begin();
    } else if (name === "charts" || SHOWN_ANEW.includes(name)) {
      session.redisplay(name === "charts");
    } else {
      session.figure.update();
      if (name !== "wait") return;
      if (now === null) this.#autoplay();
      else this.#clock.pause();
    }
  }

  #begin(): PlayerSession {
    this.disconnectedCallback();
    const clock = this.#clock;
    const thumbnail = this.hasAttribute("thumbnail");
    const session = new PlayerSession(this, clock, {
      loaded: () => {
        const start = positive(this, "start");
        // A link or a script may have chosen a time already.
        if (start && !clock.time && !((this.#asked.link?.time ?? NaN) >= 0)) clock.seek(start);
        if (!thumbnail) this.#autoplay();
        else if (clock.paused) clock.seek(posterTime(this, clock));
      },
      choose: (values) => this.setValues(values).catch(() => {}), // The figure has said why.
      retry: () => this.#retry(),
    });
    this.#session = session;
    session.figure.element.inert = thumbnail;
    this.#root.append(session.figure.element);
    if (thumbnail) playOnHover(this, clock, session.signal);
    return session;
  }

  async #retry(): Promise<void> {
    const { link, values } = this.#asked;
    const loading = this.#begin().load();
    await (link ? this.#goTo(link) : loading);
    if (values) await this.setValues(values).catch(() => {}); // The figure has said why.
  }

  #autoplay(): void {
    const held = this.#directed || this.hasAttribute("wait") || prefersStillness();
    if (!held && isOn(this, "autoplay")) this.#clock.play();
  }

  #relay(event: ClockEvent): void {
    if (event === "timeupdate") this.#session?.figure.tick();
    else this.#session?.figure.update();
    this.dispatchEvent(new Event(event));
  }

  async #goTo(link: DeepLink, clicked = false): Promise<void> {
    const { time, params } = link;
    this.#asked = { link };
    const timed = time >= 0;
    if (timed) {
      this.pause();
      this.#clock.seek(time);
    }
    // After a theme has put a newly opened page at its top.
    const [id = ""] = new URLSearchParams(clicked ? "" : anchorIn(location.hash)).keys();
    const anchor = document.getElementById(id);
    requestAnimationFrame(() =>
      anchor ? anchor.scrollIntoView() : this.#session?.figure.reveal(),
    );
    const sweep = (await this.#session?.load())?.sweep;
    const view = viewIn(link);
    if (view) this.#session?.figure.setView(view);
    const given = sweep?.parse(params) ?? {};
    if (!Object.keys(given).length) return;
    // The address of a setting leaves out the values that are the default's.
    const values = timed ? given : { ...sweep?.choices[0].values, ...given };
    await this.#choose(values).catch(() => {}); // The figure has said why.
    if (clicked) this.#updateAddress();
    if (timed) this.#clock.seek(time); // That setting may run for longer than the one before.
  }
}
