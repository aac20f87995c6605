/**
 * Reading a chart and seeking on it.
 *
 * A mouse reads the values under it. A finger and the keyboard move the playhead and read the
 * values there, so those are always the scene's.
 */

import { find, make, setText } from "../ui/dom";
import { claimKey, isShortcut } from "../ui/keyboard";
import { Marker, placeOf, readingAt, showValues, stepAlong, timeNear } from "./cursor";
import type { Plot } from "./plot";
import type { ChartEvents, ChartSpec } from "./spec";

/** A finger that has moved less than this sideways may yet be scrolling the page. */
const SLOP_PX = 8;
/** One that has rested for this long is not. */
const LONG_PRESS_MS = 300;
const REST_MS = 200;
const STEPS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
};

/** A chart as it now stands. `time` is NaN where it has no playhead. */
export interface ChartState {
  plot: Plot | null;
  spec: ChartSpec;
  time: number;
}

export class ChartReader {
  readonly #element: HTMLElement;
  readonly #state: () => ChartState;
  readonly #events: ChartEvents;
  readonly #tip = make("div", "tip values");
  #hover = new Marker("hover", []);
  #mouse: PointerEvent | null = null;
  #followsPlayhead = false;
  #speaking = 0;

  constructor(element: HTMLElement, state: () => ChartState, events: ChartEvents) {
    const follow = (on: boolean) => {
      this.#followsPlayhead = on;
      if (on) this.#mouse = null;
      this.show();
    };
    this.#element = element;
    this.#state = state;
    this.#events = events;
    element.onfocus = () => follow(this.#followsPlayhead || element.matches(":focus-visible"));
    element.onblur = () => {
      element.classList.remove("touched");
      follow(false);
      this.#speak("");
    };
    element.onkeydown = (event) => {
      if (isShortcut(event) || event.key === "Shift") return;
      follow(event.key !== "Escape");
      const steps = STEPS[event.key];
      if (!steps) return;
      claimKey(event);
      const time = stepAlong(state().spec, this.#playhead, steps * (event.shiftKey ? 10 : 1));
      if (!Number.isNaN(time)) events.onSeek(time, true);
    };
    this.#listen(follow);
  }

  /** Moves into a new plot. */
  attach(plot: Plot, spec: ChartSpec): void {
    this.#hover = new Marker("hover", spec.lines);
    plot.area.append(this.#hover.element, this.#tip);
  }

  /** Follows the playhead. */
  tick(): void {
    if (this.#followsPlayhead) this.show();
  }

  /** Follows the data. */
  show(): void {
    const { plot, spec } = this.#state();
    const mouse = this.#mouse;
    if (!plot) return;
    const time = mouse ? this.#timeAt(mouse) : this.#followsPlayhead ? this.#playhead : NaN;
    this.#hover.show(plot, spec, mouse ? time : NaN);
    this.#tip.hidden = Number.isNaN(time);
    if (this.#tip.hidden) return;
    const reading = readingAt(spec, time);
    showValues(this.#tip, reading, placeOf(plot, spec, time));
    if (mouse) return;
    const values = reading.rows.map(({ label, value }) => `${label} ${value}`);
    this.#speak([reading.heading, ...values].join(", "));
  }

  /** For a screen reader, once the playhead has come to rest. */
  #speak(text: string): void {
    clearTimeout(this.#speaking);
    this.#speaking = window.setTimeout(setText, REST_MS, find(this.#element, ".spoken"), text);
  }

  /** A live chart has none at its newest point. */
  get #playhead(): number {
    const { spec, time } = this.#state();
    return Number.isNaN(time) ? stepAlong(spec, time, Infinity) : time;
  }

  #timeAt({ clientX, clientY }: PointerEvent): number {
    const { plot, spec } = this.#state();
    const box = plot?.area.getBoundingClientRect();
    return plot && box ? timeNear(plot, spec, clientX - box.left, clientY - box.top) : NaN;
  }

  /** On the chart's own element, because a drag may outlast the plot that it began in. */
  #listen(follow: (on: boolean) => void): void {
    const element = this.#element;
    const { onSeek, onScrub } = this.#events;
    let pressed: PointerEvent | null = null;
    let dragging = false;
    let timer = 0;

    const isInPlot = ({ target }: Event) => target === this.#state().plot?.area;
    const seek = (event: PointerEvent) => {
      const touch = event.pointerType === "touch";
      const time = this.#timeAt(event);
      if (!Number.isNaN(time)) onSeek(time, touch);
      element.classList.toggle("touched", touch);
      if (touch) element.focus({ preventScroll: true });
      follow(touch);
    };
    const grab = (event: PointerEvent) => {
      clearTimeout(timer);
      dragging = true;
      element.setPointerCapture(event.pointerId);
      onScrub?.(true);
      seek(event);
    };
    const release = () => {
      clearTimeout(timer);
      if (dragging) onScrub?.(false);
      dragging = false;
      pressed = null;
    };

    element.onpointerdown = (event) => {
      if (event.button || !isInPlot(event)) return;
      pressed = event;
      if (event.pointerType !== "touch") grab(event);
      else timer = window.setTimeout(grab, LONG_PRESS_MS, event);
    };
    element.onpointermove = (event) => {
      if (event.pointerType !== "touch") this.#mouse = dragging || isInPlot(event) ? event : null;
      if (dragging) seek(event);
      else if (pressed && Math.abs(event.clientX - pressed.clientX) > SLOP_PX) grab(event);
      else this.show();
    };
    element.onpointerup = (event) => {
      if (pressed) seek(event);
      release();
    };
    element.onpointercancel = element.onpointerleave = () => {
      release();
      this.#mouse = null;
      this.show();
    };
    element.oncontextmenu = (event) => pressed && event.preventDefault();
  }
}
