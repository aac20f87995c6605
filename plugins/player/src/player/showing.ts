/** One stay of a player in a page: it loads near the screen, and frees all it holds at `end`. */

import { watchSight } from "../ui/dom";
import { messageOf } from "../ui/loader";
import type { Cast } from "./cast";
import type { Clock } from "./clock";
import { showFacts } from "./facts";
import { Figure, type FigureEvents } from "./figure";
import { readOptions } from "./options";
import { Source } from "./source";
import type { Choice, Values } from "./sweep";
import { firstViews } from "./thumbnail";

const NEAR_PX = 600;

export interface ShowingEvents extends Omit<FigureEvents, "drawn"> {
  /** The replay is read, and about to be drawn for the first time. */
  loaded(): void;
}

export class Showing {
  readonly figure: Figure;
  readonly signal: AbortSignal;
  cast: Cast | null = null;
  error: Error | null = null;
  readonly #life = new AbortController();
  readonly #host: HTMLElement;
  readonly #clock: Clock;
  readonly #events: ShowingEvents;
  #loading: Promise<Source | undefined> | undefined;
  /** The setting last asked for. One that arrives after a later request is dropped. */
  #wanted: Choice | undefined;
  /** What was on the screen, while the page is printed. */
  #onScreen: { cast: Cast; time: number } | null = null;

  constructor(host: HTMLElement, clock: Clock, events: ShowingEvents) {
    const { signal } = this.#life;
    this.signal = signal;
    this.#host = host;
    this.#clock = clock;
    this.#events = events;
    this.figure = new Figure(host, clock, signal, {
      ...events,
      drawn: () => this.#setState("ready"),
    });
    this.#setState("loading");
    const paper = matchMedia("print");
    addEventListener("beforeprint", () => this.#print(true), { signal });
    addEventListener("afterprint", () => this.#print(false), { signal });
    paper.addEventListener("change", () => this.#print(paper.matches), { signal });
    watchSight(host, signal, (near) => near && this.load(), NEAR_PX);
    watchSight(this.figure.element, signal, (seen) => clock.hold("unseen", !seen));
  }

  /** Loads now, wherever the player is. It gives nothing if that fails or the stay has ended. */
  load(): Promise<Source | undefined> {
    this.#loading ??= this.#open().catch((error) => void this.#fail(error));
    return this.#loading;
  }

  /** Follows the attributes that change what is shown. */
  redisplay(keepView: boolean): void {
    try {
      if (this.cast) this.figure.show(this.cast, readOptions(this.#host), keepView);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Changes to the recorded setting with these values. Time, camera and legend stay. */
  async choose(values: Values): Promise<void> {
    const source = await this.load();
    if (!source || !this.cast) return;
    const choice = source.sweep.closest(this.#wanted ?? this.cast.choice, values);
    if (!choice) throw new RangeError(`No setting was recorded with ${JSON.stringify(values)}.`);
    this.#wanted = choice;
    this.figure.showChoice(choice, true);
    try {
      const replay = await source.read(choice);
      if (this.#wanted !== choice || !this.cast || this.cast.choice === choice) return;
      this.#change({ ...this.cast, replay, choice });
      this.#host.dispatchEvent(new Event("settingchange", { bubbles: true }));
    } catch (error) {
      if (this.#wanted === choice) {
        this.#wanted = this.cast?.choice;
        this.figure.scene.viewport.toast(`That setting could not be loaded. ${messageOf(error)}`);
      }
      throw error;
    } finally {
      const shown = this.cast?.choice;
      if (shown && shown === this.#wanted) this.figure.showChoice(shown, false);
    }
  }

  end(): void {
    this.#life.abort();
    this.#clock.hold("unseen", true);
    this.#clock.hold("scrubbing", false);
    if (this.cast && this.cast.choice.index >= 0)
      showFacts(this.#host.getAttribute("run") ?? "", -1);
    this.cast = null;
  }

  #change(cast: Cast): void {
    this.cast = cast;
    this.#clock.setDuration(cast.replay.duration);
    this.redisplay(true);
    this.figure.showChoice(cast.choice, false);
    showFacts(this.#host.getAttribute("run") ?? "", cast.choice.index);
  }

  /** Paper has no way back to the default setting, so it gets that one throughout. */
  #print(begins: boolean): void {
    const { cast } = this;
    const before = this.#onScreen;
    if (begins && cast && cast.choice.index >= 0) {
      this.#onScreen = { cast, time: this.#clock.time };
      this.#change({ ...cast, replay: cast.initial, choice: cast.sweep.choices[0] });
    } else if (!begins && cast && before) {
      this.#onScreen = null;
      this.#change(before.cast);
      this.#clock.seek(before.time);
    }
  }

  async #open(): Promise<Source | undefined> {
    this.figure.scene.viewport.say("Loading the replay…", "loading");
    const source = await Source.open(this.#host, this.signal);
    const { sweep } = source;
    const [choice] = sweep.choices;
    const whole = await source.read(choice);
    if (this.signal.aborted) return;
    const options = readOptions(this.#host);
    const small = this.#host.hasAttribute("thumbnail") && options.arrangement.layout === "split";
    const replay = small ? firstViews(whole) : whole;
    this.cast = { replay, initial: replay, sweep, choice, hidden: new Set() };
    this.#clock.setDuration(replay.duration);
    this.#events.loaded();
    this.figure.show(this.cast, options, false);
    return source;
  }

  #fail(error: unknown): void {
    if (this.signal.aborted) return;
    this.error = error instanceof Error ? error : new Error(`${error}`);
    this.cast = null;
    this.#clock.pause();
    this.figure.fail(this.error.message);
    this.#setState("error");
  }

  #setState(state: "loading" | "ready" | "error"): void {
    const host = this.#host;
    if (host.getAttribute("state") === state || (this.error && state !== "error")) return;
    host.setAttribute("state", state);
    if (state !== "loading") host.dispatchEvent(new Event(state));
  }
}
