/** One panel: named axes, lines, a playhead, and a way to read values and to seek. */

import { find, fromTemplate, make, swatch, watchSight, watchSize } from "../ui/dom";
import { nameWithUnit } from "../ui/numbers";
import { resolveColor, watchTheme } from "../ui/theme";
import template from "./chart.html";
import { Marker } from "./cursor";
import { Plot } from "./plot";
import { ChartReader } from "./reader";
import { bounds } from "./scale";
import type { ChartEvents, ChartSpec } from "./spec";

/** A flick of the finger covers this much before a chart could be drawn. */
const NEAR_PX = 1200;

/** All that a chart's elements and uPlot's options are made from. */
const lookOf = ({ title, x, y, legend, lines }: ChartSpec) =>
  JSON.stringify([
    [title, legend, x.label, x.unit, y.label, y.unit],
    lines.map(({ label, color, dash }) => [label, color, dash]),
  ]);

export class Chart {
  readonly element = fromTemplate(template);
  readonly #host = find(this.element, ".plot");
  readonly #life = new AbortController();
  readonly #readSize = watchSize(this.#host, this.#life.signal, () => this.#refresh());
  readonly #reader: ChartReader;
  #spec!: ChartSpec;
  #look = "";
  #ink = "";
  #plot: Plot | null = null;
  #playhead: Marker | null = null;
  #time = NaN;
  #near = false;
  #stale = true;

  /** It draws while it is near the screen, until `destroy`. */
  constructor(spec: ChartSpec, events: ChartEvents) {
    const { signal } = this.#life;
    const sighted = (near: boolean) => {
      this.#near = near;
      this.#refresh();
    };
    const state = () => ({ plot: this.#plot, spec: this.#spec, time: this.#time });
    this.#reader = new ChartReader(this.element, state, events);
    this.set(spec);
    watchSight(this.element, signal, sighted, NEAR_PX);
    watchTheme(signal, () => {
      if (this.#plot && this.#ink !== this.#colors()) this.#discard();
      this.#refresh(matchMedia("print").matches);
    });
  }

  /** Cheap enough for every frame of a live source, while only the numbers change. */
  set(spec: ChartSpec): void {
    const look = lookOf(spec);
    this.#spec = spec;
    this.#stale = true;
    if (look !== this.#look) {
      this.#look = look;
      this.#discard();
      this.#label();
    }
    this.#refresh();
  }

  /** NaN takes the playhead away. */
  setPlayhead(time: number): void {
    this.#time = time;
    if (!this.#plot || !this.#near) return;
    this.#playhead?.show(this.#plot, this.#spec, time);
    this.#reader.tick();
  }

  destroy(): void {
    this.#life.abort();
    this.#near = false;
    this.#discard();
    this.element.remove();
  }

  #colors(): string {
    const colors = ["var(--muted)", ...this.#spec.lines.map((line) => line.color)];
    return colors.map((color) => resolveColor(this.#host, color)).join();
  }

  #discard(): void {
    this.#plot?.destroy();
    this.#plot = null;
  }

  #label(): void {
    const { title, x, y, legend, lines } = this.#spec;
    const yName = make("b", "", nameWithUnit(y.label, y.unit));
    const xName = nameWithUnit(x.label, x.unit);
    const keys = (legend ? lines : []).map(({ color, dash = [], label }) =>
      make("span", "", swatch(color, dash), label),
    );
    yName.title = yName.textContent;
    if (title) yName.prepend(swatch(title.color), `${title.text}: `);
    find(this.element, ".heading").replaceChildren(yName, make("p", "keys", ...keys));
    find(this.element, ".x-name").textContent = xName;
    const names = lines.map((line) => line.label).join(", ");
    this.element.ariaLabel = yName.textContent;
    this.#host.ariaLabel = `Chart of ${yName.textContent} against ${xName}, for ${names}`;
  }

  #refresh(anyway = false): void {
    if (!this.#near && !anyway) return;
    const [width, height] = this.#readSize();
    if (!width || !height) return;
    const spec = this.#spec;
    if (this.#stale) {
      const ys = spec.lines.map((line) => line.y);
      const [least, greatest] = bounds(ys, spec.y.log);
      const nothing = spec.y.log ? "No values above zero" : "No values";
      this.#host.dataset.note = least > greatest && (!ys.length || ys[0].length) ? nothing : "";
      this.#plot?.update(spec);
    }
    this.#stale = false;
    if (this.#plot) this.#plot.resize(width, height);
    else if (spec.lines.length) this.#create();
    this.setPlayhead(this.#time);
  }

  #create(): void {
    const playhead = new Marker("playhead", this.#spec.lines);
    const plot = new Plot(this.#host, this.#spec, () => {
      playhead.show(plot, this.#spec, this.#time);
      this.#reader.show();
    });
    this.#plot = plot;
    this.#playhead = playhead;
    this.#ink = this.#colors();
    plot.area.append(playhead.element);
    this.#reader.attach(plot, this.#spec);
  }
}
