/** What moves over a chart: the playhead, and the values under the pointer. No canvas is redrawn. */

import { frameAt } from "../format";
import { make, swatch } from "../ui/dom";
import { clamp, formatNumber, withUnit } from "../ui/numbers";
import type { Plot } from "./plot";
import type { Axis } from "./scale";
import { type ChartSpec, isPhasePlot, type Line, timesOf } from "./spec";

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
      put(this.#dots[index], ...plot.locate(...pointAt(line, time)));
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

const reading = (axis: Axis, value: number) =>
  axis.names?.[value] ?? withUnit(formatNumber(value), Number.isFinite(value) ? axis.unit : "");

/** Fills `tip` with each line's value at `time`, and puts it beside the pointer. */
export function showValues(tip: HTMLElement, spec: ChartSpec, time: number, left: number): void {
  tip.hidden = Number.isNaN(time);
  if (tip.hidden) return;
  const phase = isPhasePlot(spec);
  const shown = spec.lines.filter((line) => !line.hidden);
  const rows = shown.slice(0, MAX_ROWS).map((line) => {
    const [x, y] = pointAt(line, time);
    const value = `${phase ? `${reading(spec.x, x)}, ` : ""}${reading(spec.y, y)}`;
    return make("p", "", swatch(line.color), make("span", "", line.label), make("b", "", value));
  });
  const heading = phase ? withUnit(formatNumber(time), "s") : reading(spec.x, time);
  tip.replaceChildren(make("p", "", heading), ...rows);
  if (shown.length > MAX_ROWS) tip.append(make("p", "", `and ${shown.length - MAX_ROWS} more`));
  const area = tip.parentElement as HTMLElement;
  const room = area.clientWidth - tip.offsetWidth;
  const beside = left < area.clientWidth / 2 ? left + 14 : left - 14 - tip.offsetWidth;
  tip.style.translate = `${clamp(beside, Math.min(-area.offsetLeft, room), room)}px 0`;
}
