/** The canvas of a chart: uPlot, set up for lines that each have x values of their own. */

import uPlot from "uplot";
import { clamp } from "../ui/numbers";
import { resolveColor } from "../ui/theme";
import { annotate } from "./annotations";
import { coverings } from "./covering";
import { fitScale, type Scale } from "./scale";
import { type ChartSpec, isPhasePlot, type Line } from "./spec";

const TICK_SIZE = 11;
const LINE_WIDTH = 1.75;
/** Lines that lie on one another take turns, each for this many pixels. */
const TURN = 11;
const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];
const STEPS = [0.1, 0.2, 0.5, ...WHOLE_STEPS];

/** Lasts as long as the number of lines and the page's colours stay the same. */
export class Plot {
  readonly #plot: uPlot;
  #spec!: ChartSpec;
  #x!: Scale;
  #y!: Scale;

  constructor(host: HTMLElement, spec: ChartSpec, drawn: () => void) {
    const ink = resolveColor(host, "var(--muted)");
    const rule = resolveColor(host, "var(--faint)");
    const font = `${TICK_SIZE}px ${getComputedStyle(host).fontFamily}`;
    const axis = (scale: () => Scale): uPlot.Axis => ({
      font,
      stroke: ink,
      gap: 5,
      grid: { stroke: rule, width: 1 },
      ticks: { show: false },
      incrs: () => (scale().whole ? WHOLE_STEPS : STEPS),
      values: (_, places) => places.map(scale().tick),
    });
    const series = ({ color, dash }: Line, index: number): uPlot.Series => ({
      stroke: resolveColor(host, color),
      width: LINE_WIDTH,
      cap: "round",
      dash: dash?.map((length) => length * uPlot.pxRatio),
      auto: false,
      pxAlign: 0,
      paths: () => ({ stroke: this.#trace(this.#spec.lines[index]) }),
    });
    const options: uPlot.Options = {
      mode: 2,
      width: host.clientWidth,
      height: host.clientHeight,
      padding: [6, 12, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      select: { show: false, left: 0, top: 0, width: 0, height: 0 },
      scales: { x: { time: false, range: () => this.#x.range }, y: { range: () => this.#y.range } },
      axes: [
        { ...axis(() => this.#x), size: 20, space: () => this.#xSpace() },
        { ...axis(() => this.#y), size: (_, ticks) => widthOf(ticks) + 8, space: ySpace },
      ],
      series: [{}, ...spec.lines.map(series)],
      hooks: {
        draw: [
          () => this.#drawCovered(host),
          () => this.#drawMarkers(host),
          () => this.#annotate(host, ink),
          drawn,
        ],
      },
    };
    this.#plot = new uPlot(options, this.#take(spec), host);
  }

  /** The element that covers the plotting area. */
  get area(): HTMLElement {
    return this.#plot.over;
  }

  update(spec: ChartSpec): void {
    this.#plot.setData(this.#take(spec));
    this.#plot.redraw(false, true); // The ticks may differ although their places do not.
  }

  resize(width: number, height: number): void {
    if (width !== this.#plot.width || height !== this.#plot.height) {
      this.#plot.setSize({ width, height });
    }
  }

  /** Where a point is in the plotting area, in CSS pixels. */
  locate(x: number, y: number): [number, number] {
    const plot = this.#plot;
    return [plot.valToPos(this.#x.place(x), "x"), plot.valToPos(this.#y.place(y), "y")];
  }

  /** Whether `y` is within the axis, whose ends the author may have fixed. */
  shows(y: number): boolean {
    const { place, range } = this.#y;
    return place(y) > range[0] - 1e-9 && place(y) < range[1] + 1e-9;
  }

  destroy(): void {
    this.#plot.destroy();
  }

  #take(spec: ChartSpec): uPlot.AlignedData {
    const shown = spec.lines.filter((line) => !line.hidden);
    const guides = spec.guides?.map((guide) => guide.y) ?? [];
    const xs = (isPhasePlot(spec) ? shown : spec.lines).map((line) => line.x);
    const ys = shown.map((line) => line.y);
    this.#spec = spec;
    this.#x = fitScale(spec.x, [...xs, spec.spans?.x ?? []], isPhasePlot(spec) || !!spec.markers);
    this.#y = fitScale(spec.y, [...ys, guides, spec.spans?.y ?? []], true);
    return [null, ...spec.lines.map(({ x, y }) => [x, y])] as unknown as uPlot.AlignedData;
  }

  /** Room for the longest label that a tick of the x axis is likely to have. */
  #xSpace(): number {
    const { range, tick, whole } = this.#x;
    const ends = range.map((end) => tick(Math.round(end) + (whole ? 0 : 0.5)));
    return this.#spec.x.names ? 1 : widthOf(ends) + 16;
  }

  /** A point in the canvas's own pixels. */
  #pixel(x: number, y: number): [number, number] {
    const [left, top] = this.locate(x, y);
    const { bbox } = this.#plot;
    return [bbox.left + left * uPlot.pxRatio, bbox.top + top * uPlot.pxRatio];
  }

  #trace(line: Line): Path2D {
    const path = new Path2D();
    // NaN while the pen is up.
    let lastX = NaN;
    let lastY = NaN;
    for (let index = 0; !line.hidden && index < line.y.length; index++) {
      const [x, y] = this.#pixel(line.x[index], line.y[index]);
      if (!Number.isFinite(x + y)) lastX = NaN;
      else if (!(Math.abs(x - lastX) + Math.abs(y - lastY) < 0.5)) {
        if (Number.isNaN(lastX) || (this.#spec.x.names ?? this.#spec.along?.names))
          path.moveTo(x - 0.01, y);
        path.lineTo(x, y); // Between two gaps, this leaves a dot.
        lastX = x;
        lastY = y;
      }
    }
    return path;
  }

  #drawCovered(host: HTMLElement): void {
    const { ctx, bbox } = this.#plot;
    const { lines, settled } = this.#spec;
    const depths = settled ? coverings(lines, this.#x, this.#y) : [];
    const turn = TURN * uPlot.pxRatio;
    ctx.save();
    ctx.beginPath();
    ctx.rect(bbox.left, bbox.top, bbox.width, bbox.height);
    ctx.clip();
    Object.assign(ctx, { lineWidth: (LINE_WIDTH + 0.5) * uPlot.pxRatio, lineCap: "butt" });
    for (const [index, depth] of depths.entries()) {
      if (!depth) continue;
      ctx.setLineDash([turn, turn * Math.max(...depths)]);
      ctx.lineDashOffset = turn * depth;
      ctx.strokeStyle = resolveColor(host, lines[index].color);
      ctx.stroke(this.#trace(lines[index]));
    }
    ctx.restore();
  }

  #drawMarkers(host: HTMLElement): void {
    const { ctx } = this.#plot;
    ctx.save();
    for (const { x, y, color, dash } of this.#spec.markers ? this.#spec.lines : []) {
      // A ring on a dashed line, so that a dot under it still shows.
      const ring = !!dash?.length;
      ctx.fillStyle = ctx.strokeStyle = resolveColor(host, color);
      ctx.lineWidth = 1.25 * uPlot.pxRatio;
      ctx.setLineDash([]);
      for (let index = 0; index < y.length; index++) {
        if (!this.shows(y[index])) continue;
        ctx.beginPath();
        ctx.arc(...this.#pixel(x[index], y[index]), (ring ? 4.5 : 3) * uPlot.pxRatio, 0, 7);
        if (ring) ctx.stroke();
        else ctx.fill();
      }
    }
    ctx.restore();
  }

  #annotate(host: HTMLElement, ink: string): void {
    const { guides = [], events = [] } = this.#spec;
    const levels = guides
      .filter(({ y }) => this.shows(y))
      .map(({ y, label = "" }) => ({ at: this.#pixel(0, y)[1], label, color: ink }));
    const times = (isPhasePlot(this.#spec) ? [] : events).map(({ time, text, color }) => ({
      at: this.#pixel(time, 0)[0],
      label: text,
      color: resolveColor(host, color),
    }));
    const look = { ink, paper: resolveColor(host, "var(--paper)"), size: TICK_SIZE };
    annotate(this.#plot, look, levels, times);
  }
}

/** A low plot has its ticks closer, or it might have only one. */
const ySpace = (...given: [uPlot, number, number, number, height: number]) =>
  clamp(given[4] / 5, TICK_SIZE + 2, 24);

/** Digits are all about as wide as one another, so counting them is enough. */
function widthOf(labels: readonly string[] | null): number {
  return Math.max(4, ...(labels ?? []).map((label) => label.length)) * TICK_SIZE * 0.6;
}
