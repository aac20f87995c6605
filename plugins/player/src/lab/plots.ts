/** A lab's plots, which scroll as it runs. */

import type { LabPlot } from "../keys";
import { axesOf, Chart, type ChartSpec, paletteColor } from "../kit";
import type { Session } from "./session";
import { type LabSpec, windowOf } from "./spec";

const DASH = [6, 4];
/** Pixels of a chart's heading and axis, as in replay/site/blocks/lab.py. */
const AROUND_PLOT = 60;

export class Plots {
  readonly #spec: LabSpec;
  readonly #session: Session;
  readonly #charts: { plot: LabPlot; chart: Chart; end: number }[];

  constructor(spec: LabSpec, session: Session, host: HTMLElement, signal: AbortSignal) {
    const onSeek = (time: number) => {
      session.pause();
      session.seek(time);
    };
    this.#spec = spec;
    this.#session = session;
    this.#charts = (spec.plots ?? []).map((plot, index) => {
      const chart = new Chart(this.#describe(plot, index, 0), { onSeek });
      if (plot.height)
        chart.element.style.setProperty("--chart-height", `${plot.height + AROUND_PLOT}px`);
      host.append(chart.element);
      signal.addEventListener("abort", () => chart.destroy());
      return { plot, chart, end: 0 };
    });
  }

  update(): void {
    const { time, isInPast, history } = this.#session;
    for (const [index, shown] of this.#charts.entries()) {
      // In the past the window stays put until the playhead pushes it.
      const pushed = Math.min(Math.max(shown.end, time), time + windowOf(shown.plot, this.#spec));
      shown.end = isInPast ? pushed : history.end;
      shown.chart.set(this.#describe(shown.plot, index, shown.end));
      shown.chart.setPlayhead(isInPast ? time : NaN);
    }
  }

  #describe(plot: LabPlot, index: number, end: number): ChartSpec {
    const { traces, label: ylabel = plot.ylabel } = plot;
    const window = windowOf(plot, this.#spec);
    // Steps add up to a hair over the window, which would scroll the tick at 0 away.
    const min = end > window * (1 + 1e-9) ? end - window : 0;
    const [times, ...ys] = this.#session.history.samples(index, min, min + window);
    const isNamedByTrace = traces.length === 1 && (!ylabel || ylabel === traces[0].label);
    return {
      ...axesOf(
        plot,
        plot.x ? { label: plot.x } : { label: "Time", unit: "s", min, max: min + window },
        { label: isNamedByTrace ? traces[0].label : "" },
      ),
      lines: traces.map(({ label, dash }, i) => ({
        label,
        dash: dash === true ? DASH : dash || undefined,
        color: paletteColor(i),
        ...(plot.x ? { x: ys[traces.length], times } : { x: times }),
        y: ys[i],
      })),
      legend: !isNamedByTrace,
    };
  }
}
