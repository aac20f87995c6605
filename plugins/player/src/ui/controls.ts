/** The one slim row under a scene. It shows what it is told, and reports what the reader does. */

import template from "./controls.html";
import { find, fromTemplate, make, setText } from "./dom";
import { fillSlider, ignoreScrolling } from "./fields";
import { fullscreenButton, toggleFullscreen } from "./fullscreen";
import { iconButton, setIcon } from "./icons";
import { Menu, type MenuItem } from "./menu";
import { clamp } from "./numbers";

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

/** Something that happened in a run. */
export interface TimedEvent {
  time: number;
  text: string;
  /** Any CSS colour. */
  color: string;
}

export interface ControlEvents {
  onToggle(): void;
  onRate(rate: number): void;
  /** Without it there is no scrubber, as for a live simulation. */
  onSeek?(time: number): void;
  /** The reader has taken hold of the scrubber, or let it go. */
  onScrub?(held: boolean): void;
  menu(): MenuItem[];
  /** What fills the screen. Without it there is no button for that. */
  fullscreen?: HTMLElement;
  onFullscreen?(on: boolean): void;
  /** Further buttons, to follow the one that plays. */
  buttons?: HTMLElement[];
}

export class ControlRow {
  readonly element = fromTemplate(template);
  readonly #scrubber = find<HTMLInputElement>(this.element, ".scrubber");
  readonly #speed = find<HTMLSelectElement>(this.element, ".speed");
  readonly #now = find(this.element, ".now");
  readonly #total = find(this.element, ".total");
  readonly #play: HTMLButtonElement;
  readonly #events: ControlEvents;

  constructor(events: ControlEvents) {
    const scrubber = this.#scrubber;
    const menu = new Menu(events.menu);
    this.#events = events;
    this.#play = iconButton("play", "Play", events.onToggle);
    this.element.prepend(this.#play, ...(events.buttons ?? []));
    this.element.append(menu.button, menu.panel);
    this.#speed.onchange = () => events.onRate(Number(this.#speed.value));
    if (!events.onSeek) find(this.element, ".track").remove();
    ignoreScrolling(scrubber);
    scrubber.oninput = () => events.onSeek?.(scrubber.valueAsNumber);
    scrubber.onpointerdown = () => events.onScrub?.(true);
    scrubber.onpointerup =
      scrubber.onpointercancel =
      scrubber.onblur =
      scrubber.onchange =
        () => events.onScrub?.(false);
    const { fullscreen, onFullscreen } = events;
    if (fullscreen) this.element.append(fullscreenButton(fullscreen, onFullscreen));
    this.setRate(1);
    this.setTime(0);
  }

  setPlaying(playing: boolean): void {
    setIcon(this.#play, playing ? "pause" : "play", playing ? "Pause" : "Play");
  }

  setRate(rate: number): void {
    const rates = [...new Set([...SPEEDS, rate])].sort((a, b) => a - b);
    if (rates.join() !== [...this.#speed.options].map(({ value }) => value).join()) {
      this.#speed.replaceChildren(...rates.map((each) => new Option(`${each}×`, String(each))));
    }
    this.#speed.value = String(rate);
  }

  /** Shows `time`, out of `duration` if there is an end. A short run gets more decimals. */
  setTime(time: number, duration?: number): void {
    const decimals = duration ? clamp(2 - Math.floor(Math.log10(duration)), 2, 7) : 2;
    const now = time.toFixed(decimals);
    const total = duration?.toFixed(decimals);
    setText(this.#now, now);
    setText(this.#total, total ? ` / ${total} s` : " s");
    if (duration === undefined) return;
    const scrubber = this.#scrubber;
    this.#now.style.minWidth = `${total?.length}ch`;
    this.#play.disabled = scrubber.disabled = this.#speed.disabled = duration === 0;
    scrubber.max = String(duration);
    scrubber.valueAsNumber = time;
    scrubber.ariaValueText = `${now} of ${total} seconds`;
    fillSlider(scrubber);
  }

  /** Marks these on the scrubber. A click on one goes to its time. */
  setEvents(events: readonly TimedEvent[], duration: number): void {
    const marks = events.map(({ time, text, color }) => {
      const mark = make("i");
      mark.title = text;
      mark.style.color = color;
      mark.style.left = `${(100 * time) / duration || 0}%`;
      mark.onclick = () => this.#events.onSeek?.(time);
      return mark;
    });
    find(this.element, ".events").replaceChildren(...marks);
  }

  toggleFullscreen(): void {
    if (this.#events.fullscreen) toggleFullscreen(this.#events.fullscreen);
  }
}
