/** The canvas of a chart: uPlot, set up for lines that each have x values of their own. */

import uPlot from "uplot";
import { resolveColor } from "../ui/theme";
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
        { ...axis(() => this.#y), size: (_, ticks) => widthOf(ticks) + 8, space: 24 },
      ],
      series: [{}, ...spec.lines.map(series)],
      hooks: {
        draw: [() => this.#drawCovered(host), () => this.#drawExtras(host, ink), drawn],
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
        if (Number.isNaN(lastX) || this.#spec.x.names) path.moveTo(x - 0.01, y);
        path.lineTo(x, y); // Between two gaps, this leaves a dot.
        lastX = x;
        lastY = y;
      }
    }
    return path;
  }

  #drawCovered(host: HTMLElement): void {
    const { ctx } = this.#plot;
    const { lines, settled } = this.#spec;
    const depths = settled ? coverings(lines, this.#x, this.#y) : [];
    const turn = TURN * uPlot.pxRatio;
    ctx.save();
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

  #drawExtras(host: HTMLElement, ink: string): void {
    const { ctx, bbox } = this.#plot;
    const { markers, lines, guides = [] } = this.#spec;
    const ratio = uPlot.pxRatio;
    ctx.save();
    for (const line of markers ? lines : []) {
      ctx.fillStyle = resolveColor(host, line.color);
      for (let index = 0; index < line.y.length; index++) {
        ctx.beginPath();
        ctx.arc(...this.#pixel(line.x[index], line.y[index]), 3 * ratio, 0, 2 * Math.PI);
        ctx.fill();
      }
    }
    Object.assign(ctx, { fillStyle: ink, strokeStyle: ink, lineWidth: ratio });
    Object.assign(ctx, { textAlign: "right", textBaseline: "bottom" });
    ctx.setLineDash([4 * ratio, 4 * ratio]);
    for (const { y, label = "" } of guides) {
      const [, top] = this.#pixel(0, y);
      if (!(top >= bbox.top && top <= bbox.top + bbox.height)) continue;
      const right = bbox.left + bbox.width;
      ctx.beginPath();
      ctx.moveTo(bbox.left, top);
      ctx.lineTo(right, top);
      ctx.stroke();
      const height = (TICK_SIZE + 4) * ratio;
      // Under its line, where there is no room above.
      ctx.fillText(label, right, top - height < bbox.top ? top + height : top - 2 * ratio);
    }
    ctx.restore();
  }
}

/** Digits are all about as wide as one another, so counting them is enough. */
function widthOf(labels: readonly string[] | null): number {
  return Math.max(4, ...(labels ?? []).map((label) => label.length)) * TICK_SIZE * 0.6;
}
