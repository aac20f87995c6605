/** One stay of a player in a page: it loads near the screen, and frees all it holds at `end`. */

import type { Replay } from "../format";
import { watchSight } from "../ui/dom";
import { messageOf } from "../ui/loader";
import type { Clock } from "./clock";
import { readOptions, readScope } from "./options";
import { showFacts } from "./page-facts";
import { PlayerFigure, type PlayerFigureEvents } from "./player-figure";
import { ReplaySource } from "./replay-source";
import { onPage, pageNames } from "./run-pages";
import { isOffDefault, type ReplaySelection, withVariants } from "./selection";
import type { Choice, Values } from "./sweep";
import { firstViews } from "./thumbnail";

const NEAR_PX = 600;

export interface PlayerSessionEvents extends Omit<PlayerFigureEvents, "drawn" | "turnPage"> {
  /** The replay is read, and about to be drawn for the first time. */
  loaded(): void;
}

export class PlayerSession {
  readonly figure: PlayerFigure;
  readonly signal: AbortSignal;
  selection: ReplaySelection | null = null;
  error: Error | null = null;
  readonly #life = new AbortController();
  readonly #host: HTMLElement;
  readonly #clock: Clock;
  readonly #events: PlayerSessionEvents;
  #loading: Promise<ReplaySource | undefined> | undefined;
  /** The setting last asked for. One that arrives after a later request is dropped. */
  #wanted: Choice | undefined;
  /** Leaves out the variants that the author does not show. */
  #narrow = (replay: Replay) => replay;
  #page = 0;
  /** What was on the screen, while the page is printed. */
  #onScreen: { selection: ReplaySelection; time: number } | null = null;

  constructor(host: HTMLElement, clock: Clock, events: PlayerSessionEvents) {
    const { signal } = this.#life;
    this.signal = signal;
    this.#host = host;
    this.#clock = clock;
    this.#events = events;
    this.figure = new PlayerFigure(host, clock, signal, {
      ...events,
      turnPage: (page) => this.#turnPage(page),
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
  load(): Promise<ReplaySource | undefined> {
    this.#loading ??= this.#open().catch((error) => void this.#fail(error));
    return this.#loading;
  }

  /** Follows the attributes that change what is shown. */
  redisplay(keepView: boolean): void {
    try {
      if (this.selection) this.figure.show(this.selection, readOptions(this.#host), keepView);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Changes to the recorded setting with these values. Time, camera and legend stay. */
  async choose(values: Values): Promise<void> {
    const source = await this.load();
    if (!source || !this.selection) return;
    if (this.selection.fixed) throw new RangeError('The attribute "values" fixes the setting.');
    const choice = source.sweep.closest(this.#wanted ?? this.selection.choice, values);
    if (!choice) throw new RangeError(`No setting was recorded with ${JSON.stringify(values)}.`);
    this.#wanted = choice;
    this.figure.showChoice(choice, true);
    try {
      const replay = this.#narrow(await source.read(choice));
      if (this.#wanted !== choice || !this.selection || this.selection.choice === choice) return;
      this.#change({ ...this.selection, replay, choice });
      this.#host.dispatchEvent(new Event("settingchange", { bubbles: true }));
    } catch (error) {
      if (this.#wanted === choice) {
        this.#wanted = this.selection?.choice;
        this.figure.scene.viewport.toast(`That setting could not be loaded. ${messageOf(error)}`);
      }
      throw error;
    } finally {
      const shown = this.selection?.choice;
      if (shown && shown === this.#wanted) this.figure.showChoice(shown, false);
    }
  }

  async #turnPage(page: number): Promise<void> {
    this.#page = page;
    const choice = this.selection?.choice;
    const whole = choice && (await (await this.load())?.read(choice));
    if (!whole || this.selection?.choice !== choice) return;
    this.#change({ ...this.selection, replay: this.#narrow(whole), hidden: new Set() });
  }

  end(): void {
    this.#life.abort();
    this.#clock.hold("unseen", true);
    this.#clock.hold("scrubbing", false);
    if (this.selection && isOffDefault(this.selection))
      showFacts(this.#host.getAttribute("run") ?? "", -1);
    this.selection = null;
  }

  #change(selection: ReplaySelection): void {
    this.selection = selection;
    this.#clock.setDuration(selection.replay.duration);
    this.redisplay(true);
    this.figure.showChoice(selection.choice, false);
    showFacts(this.#host.getAttribute("run") ?? "", selection.choice.index);
  }

  /** Paper has no way back to the default setting, so it gets that one throughout. */
  #print(begins: boolean): void {
    const { selection } = this;
    const before = this.#onScreen;
    if (begins && selection && isOffDefault(selection)) {
      this.#onScreen = { selection, time: this.#clock.time };
      this.#change({ ...selection, replay: selection.initial, choice: selection.sweep.choices[0] });
    } else if (!begins && selection && before) {
      this.#onScreen = null;
      this.#change(before.selection);
      this.#clock.seek(before.time);
    }
  }

  async #open(): Promise<ReplaySource | undefined> {
    this.figure.scene.viewport.say("Loading the replay…", "loading");
    const source = await ReplaySource.open(this.#host, this.signal);
    const { sweep } = source;
    const { values, variants } = readScope(this.#host);
    const choice = sweep.closest(sweep.choices[0], values ?? {});
    if (!choice) throw new RangeError(`No setting was recorded with ${JSON.stringify(values)}.`);
    const first = await source.read(choice);
    if (this.signal.aborted) return;
    const options = readOptions(this.#host);
    const pages = variants || options.arrangement.layout !== "split" ? [] : pageNames(first);
    this.#narrow = (replay) =>
      pages.length ? onPage(replay, this.#page) : withVariants(replay, variants, first);
    const whole = this.#narrow(first);
    const small = this.#host.hasAttribute("thumbnail") && options.arrangement.layout === "split";
    const replay = small ? firstViews(whole) : whole;
    const hidden = new Set<number>();
    this.selection = { replay, initial: replay, sweep, choice, hidden, fixed: !!values, pages };
    this.#clock.setDuration(replay.duration);
    this.#events.loaded();
    this.figure.show(this.selection, options, false);
    return source;
  }

  #fail(error: unknown): void {
    if (this.signal.aborted) return;
    this.error = error instanceof Error ? error : new Error(`${error}`);
    this.selection = null;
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
