/** The final, least and greatest value of every metric, on the page and as CSV. */

import type { Replay, Variant } from "../format";
import { download, find, fromTemplate, make, swatch } from "../ui/dom";
import { formatNumber, nameWithUnit } from "../ui/numbers";
import type { ChartRequest } from "./options";
import { colorOf, metricNames, quantity, solidUnder } from "./selection";
import template from "./table.html";

interface Group {
  name: string;
  label: string;
  unit: string;
  rows: { variant: Variant; color: string; series: Float64Array }[];
}

/** A chart's label and unit take the place of the script's. */
function describe(replay: Replay, name: string, charts: ChartRequest[]) {
  const { label, unit } = quantity(replay, name);
  const own = charts.filter(({ keys }) => keys.includes(name));
  const named = own.find((chart) => chart.label && chart.keys.length === 1);
  return {
    label: named?.label || label,
    unit: own.find((chart) => chart.unit)?.unit || unit || "",
  };
}

function groupsOf(replay: Replay, charts: ChartRequest[]): Group[] {
  const rows = (pick: (variant: Variant) => Float64Array | undefined) =>
    replay.variants.flatMap((variant, index) => {
      const series = pick(variant);
      return series ? { variant, color: colorOf(variant, index), series } : [];
    });
  const metrics = metricNames(replay).map((name) => ({
    name,
    ...describe(replay, name, charts),
    rows: rows((variant) => variant.metrics.get(name)),
  }));
  const drifts = rows((variant) => variant.drift?.distance).map((row) => {
    const label = `Distance from ${solidUnder(replay, row.variant)?.label}`;
    return { name: label, label, unit: "m", rows: [row] };
  });
  return [...metrics, ...drifts];
}

/** Infinity is a value like any other. NaN is none. */
function summary(series: Float64Array): number[] {
  const sorted = series.filter((value) => !Number.isNaN(value)).sort();
  return [series.at(-1), sorted[0], sorted.at(-1)].map((value) => value ?? NaN);
}

function csvCell(value: string | number | undefined): string {
  // Ten digits hold all that a replay stores, without the noise of binary fractions.
  if (typeof value !== "string")
    return Number.isFinite(value) ? `${Number(value?.toPrecision(10))}` : "";
  // A spreadsheet would run text that starts like a formula.
  const text = /^[=+\-@\t\r]/.test(value) && Number.isNaN(Number(value)) ? `'${value}` : value;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function saveCsv(rows: (string | number | undefined)[][], name: string): void {
  const lines = rows.map((row) => `${row.map(csvCell).join()}\r\n`);
  // Without the byte order mark, Excel misreads a unit such as N·m.
  download(new Blob(["\ufeff", ...lines], { type: "text/csv" }), `${name}.csv`);
}

export class ValuesTable {
  readonly element = fromTemplate(template) as HTMLDetailsElement;
  #replay: Replay | null = null;
  #groups: Group[] = [];

  constructor(signal: AbortSignal, fileName: () => string) {
    const { element } = this;
    let wasOpen = false;
    const print = () => {
      wasOpen = element.open;
      element.open = true;
    };
    addEventListener("beforeprint", print, { signal });
    addEventListener("afterprint", () => element.toggleAttribute("open", wasOpen), { signal });
    find(element, ".summary-csv").onclick = () => saveCsv(this.#summaryRows(), fileName());
    find(element, ".frames-csv").onclick = () => saveCsv(this.#frameRows(), `${fileName()}-frames`);
    element.hidden = true;
  }

  show(replay: Replay, charts: ChartRequest[]): void {
    const table = find<HTMLTableElement>(this.element, "table");
    this.#replay = replay;
    this.#groups = groupsOf(replay, charts);
    this.element.hidden = !this.#groups.length;
    const header = (scope: string, ...content: (Node | string)[]) =>
      Object.assign(make("th", "", ...content), { scope });
    const cells = (series: Float64Array) =>
      summary(series).map((value) => make("td", "", formatNumber(value)));
    // With one variant, a row is a metric. With more, each metric heads its variants' rows.
    const alone = replay.variants.length === 1;
    const bodies = this.#groups.map(({ label, unit, rows }) => {
      const name = nameWithUnit(label, unit);
      if (alone)
        return make("tbody", "", make("tr", "", header("row", name), ...cells(rows[0].series)));
      const heading = Object.assign(header("rowgroup", name), { colSpan: 4 });
      const lines = rows.map(({ variant, color, series }) =>
        make("tr", "", header("row", swatch(color), variant.label), ...cells(series)),
      );
      return make("tbody", "", make("tr", "", heading), ...lines);
    });
    find(table, "th").textContent = alone ? "Quantity" : "Variant";
    table.replaceChildren(find(table, "thead"), ...bodies);
  }

  #summaryRows() {
    const rows = this.#groups.flatMap(({ name, unit, rows }) =>
      rows.map(({ variant, series }) => [variant.label, name, unit, ...summary(series)]),
    );
    return [["variant", "metric", "unit", "final", "least", "greatest"], ...rows];
  }

  #frameRows() {
    const groups = this.#groups;
    const rows = (this.#replay?.variants ?? []).flatMap((variant) => {
      const columns = groups.map(({ rows }) => rows.find((row) => row.variant === variant)?.series);
      return [...variant.times].map((time, frame) => [
        variant.label,
        time,
        ...columns.map((series) => series?.[frame]),
      ]);
    });
    return [
      ["variant", "time (s)", ...groups.map(({ name, unit }) => nameWithUnit(name, unit))],
      ...rows,
    ];
  }
}
