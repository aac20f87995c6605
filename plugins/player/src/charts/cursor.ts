/** What moves over a chart: the playhead, and the values under the pointer. No canvas is redrawn. */

import { frameAt } from "../format";
import { make, swatch } from "../ui/dom";
import { clamp, formatNumber, withUnit } from "../ui/numbers";
import type { Plot } from "./plot";
import type { Axis } from "./scale";
import { type ChartSpec, isPhasePlot, type Line, TIME, timesOf } from "./spec";

const MAX_ROWS = 12;

function put(element: HTMLElement, x: number, y: number): void {
  element.hidden = !Number.isFinite(x + y);
  element.style.translate = `${x}px ${y}px`;
}

/** Where `line` is at `time`; NaN after its end, in a gap, or if it is hidden. */
function pointAt(line: Line, time: number): [number, number] {
  const times = timesOf(line);
  const index = frameAt(times, time);
  const share = (time - times[index]) / (times[index + 1] - times[index]);
  if (line.hidden || time > times[times.length - 1] + 1e-9) return [NaN, NaN];
  const blend = (values: ArrayLike<number>) =>
    share > 1e-6 ? values[index] + (values[index + 1] - values[index]) * share : values[index];
  return [blend(line.x), blend(line.y)];
}

/** A rule at one time, and a dot on each line. */
export class Marker {
  readonly element: HTMLElement;
  readonly #rule = make("i", "rule");
  readonly #dots: HTMLElement[];

  constructor(className: string, lines: readonly Line[]) {
    this.#dots = lines.map((line) => swatch(line.color));
    this.element = make("div", className, this.#rule, ...this.#dots);
    this.element.hidden = true;
  }

  show(plot: Plot, spec: ChartSpec, time: number): void {
    this.element.hidden = Number.isNaN(time);
    if (this.element.hidden) return;
    put(this.#rule, isPhasePlot(spec) ? NaN : plot.locate(time, 0)[0], 0);
    spec.lines.forEach((line, index) => {
      const [x, y] = pointAt(line, time);
      put(this.#dots[index], ...plot.locate(x, plot.shows(y) ? y : NaN));
    });
  }
}

/** The time of the point nearest to a place in the plotting area; NaN if there is none. */
export function timeNear(plot: Plot, spec: ChartSpec, left: number, top: number): number {
  const phase = isPhasePlot(spec);
  let best = Infinity;
  let time = NaN;
  for (const line of spec.lines) {
    for (let index = 0; !line.hidden && index < line.x.length; index++) {
      const [x, y] = plot.locate(line.x[index], line.y[index]);
      const distance = (x - left) ** 2 + (phase ? (y - top) ** 2 : 0);
      if (distance < best) {
        best = distance;
        time = timesOf(line)[index];
      }
    }
  }
  return time;
}

/** The time of the point that is `steps` after `time`, or before it; NaN if there are no points. */
export function stepAlong({ lines }: ChartSpec, time: number, steps: number): number {
  const all = lines.flatMap((line) => (line.hidden ? [] : Array.from(timesOf(line))));
  const times = Float64Array.from(new Set(all.filter(Number.isFinite))).sort();
  const before = times.findLastIndex((each) => each <= time + 1e-12 * Math.abs(time));
  const between = steps < 0 && times[before] < time - 1e-12 * Math.abs(time);
  return times[clamp(before + steps + Number(between), 0, times.length - 1)] ?? NaN;
}

/** How far from the left of the plotting area `time` is. */
export function placeOf(plot: Plot, spec: ChartSpec, time: number): number {
  const line = isPhasePlot(spec) && spec.lines.find((each) => !each.hidden);
  return plot.locate(line ? pointAt(line, time)[0] : time, 0)[0] || 0;
}

const textOf = (axis: Axis, value: number) =>
  axis.names?.[value] ?? withUnit(formatNumber(value), Number.isFinite(value) ? axis.unit : "");

export interface Reading {
  heading: string;
  rows: { label: string; color: string; value: string }[];
}

/** Each line's value at `time`, in words. */
export function readingAt(spec: ChartSpec, time: number): Reading {
  const phase = isPhasePlot(spec);
  const rows = spec.lines
    .filter((line) => !line.hidden)
    .map((line) => {
      const [x, y] = pointAt(line, time);
      return { ...line, value: `${phase ? `${textOf(spec.x, x)}, ` : ""}${textOf(spec.y, y)}` };
    });
  const when = textOf(phase ? (spec.along ?? TIME) : spec.x, time);
  const events = spec.events?.filter((event) => Math.abs(event.time - time) < 1e-9) ?? [];
  return { heading: [when, ...new Set(events.map(({ text }) => text))].join(" · "), rows };
}

/** Fills `tip`, and puts it beside `left`. */
export function showValues(tip: HTMLElement, { heading, rows }: Reading, left: number): void {
  const lines = rows
    .slice(0, MAX_ROWS)
    .map(({ color, label, value }) =>
      make("p", "", swatch(color), make("span", "", label), make("b", "", value)),
    );
  tip.replaceChildren(make("p", "", heading), ...lines);
  if (rows.length > MAX_ROWS) tip.append(make("p", "", `and ${rows.length - MAX_ROWS} more`));
  const area = tip.parentElement as HTMLElement;
  const room = area.clientWidth - tip.offsetWidth;
  const beside = left < area.clientWidth / 2 ? left + 14 : left - 14 - tip.offsetWidth;
  tip.style.translate = `${clamp(beside, Math.min(-area.offsetLeft, room), room)}px 0`;
}
