/** The grid of charts under the scene. */

import { Chart } from "../charts/chart";
import type { Clock } from "./clock";
import type { ChartPanel } from "./panels";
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
    panels.forEach(({ spec, setting }, index) => {
      if (this.#charts[index]) this.#charts[index].set(spec);
      else this.#add(index);
      this.#charts[index].setPlayhead(setting?.x ?? this.#clock.time);
    });
  }

  setTime(time: number): void {
    this.#charts.forEach((chart, index) => {
      if (!this.#panels[index].setting) chart.setPlayhead(time);
    });
  }

  #add(index: number): void {
    const chart = new Chart(this.#panels[index].spec, {
      onScrub: (held) => this.#clock.hold("scrubbing", held),
      onSeek: (x, toRead) => {
        const { setting } = this.#panels[index];
        if (setting) return this.#choose(setting.valuesAt(x));
        if (toRead) this.#clock.pause();
        this.#clock.seek(x);
      },
    });
    this.#charts.push(chart);
    this.#element.append(chart.element);
  }
}
