/** The grid of charts under the scene. */

import { Chart } from "../charts/chart";
import type { ChartPanel } from "./chart-panel";
import type { Clock } from "./clock";
import type { Values } from "./sweep";

export class ChartGrid {
  readonly #element: HTMLElement;
  readonly #clock: Clock;
  readonly #choose: (values: Values) => void;
  #charts: Chart[] = [];
  #panels: ChartPanel[] = [];

  constructor(element: HTMLElement, clock: Clock, choose: (values: Values) => void) {
    this.#element = element;
    this.#clock = clock;
    this.#choose = choose;
  }

  /** Charts that are there already stay, so that one can be dragged across settings. */
  show(panels: ChartPanel[]): void {
    this.#panels = panels;
    for (const spare of this.#charts.splice(panels.length)) spare.destroy();
    panels.forEach(({ spec, untimed }, index) => {
      if (this.#charts[index]) this.#charts[index].set(spec);
      else this.#add(index);
      this.#charts[index].setPlayhead(untimed?.at ?? this.#clock.time);
    });
  }

  setTime(time: number): void {
    this.#charts.forEach((chart, index) => {
      if (!this.#panels[index].untimed) chart.setPlayhead(time);
    });
  }

  #add(index: number): void {
    const chart: Chart = new Chart(this.#panels[index].spec, {
      onScrub: (held) => this.#clock.hold("scrubbing", held),
      onSeek: (x, toRead) => {
        const { untimed } = this.#panels[index];
        if (untimed?.valuesAt) return this.#choose(untimed.valuesAt(x));
        if (untimed) return chart.setPlayhead(x);
        if (toRead) this.#clock.pause();
        this.#clock.seek(x);
      },
    });
    this.#charts.push(chart);
    this.#element.append(chart.element);
  }
}
