/** The final, least and greatest value of every metric, on the page and as CSV. */

import type { Replay, Variant } from "../format";
import { find, fromTemplate, make, swatch } from "../ui/dom";
import { button } from "../ui/icons";
import { formatNumber, formatUnit, nameWithUnit } from "../ui/numbers";
import { headings, type Row, saveCsv, sweepRows } from "./csv";
import type { ChartRequest } from "./options";
import { colorOf, metricNames, quantity, type ReplaySelection, solidUnder } from "./selection";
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
  const named = own.find((chart) => (chart.label || chart.ylabel) && chart.keys.length === 1);
  return {
    label: named?.label || named?.ylabel || label,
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

export class ValuesTable {
  readonly element = fromTemplate(template) as HTMLDetailsElement;
  readonly #fileName: (whole?: boolean) => string;
  #groups: Group[] = [];

  /** `fileName` names the setting on show, unless the file is of the `whole` sweep. */
  constructor(signal: AbortSignal, fileName: (whole?: boolean) => string) {
    const { element } = this;
    let wasOpen = false;
    const print = () => {
      wasOpen = element.open;
      element.open = true;
    };
    addEventListener("beforeprint", print, { signal });
    addEventListener("afterprint", () => element.toggleAttribute("open", wasOpen), { signal });
    this.#fileName = fileName;
    element.hidden = true;
  }

  show(selection: ReplaySelection, charts: ChartRequest[]): void {
    const { replay } = selection;
    const table = find<HTMLTableElement>(this.element, "table");
    this.#groups = groupsOf(replay, charts);
    const downloads = this.#downloads(selection, charts);
    find(this.element, ".downloads").replaceChildren(...downloads);
    find(this.element, ".scroller").hidden = !this.#groups.length;
    this.element.hidden = !downloads.length;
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

  #downloads({ replay, sweep, choice }: ReplaySelection, charts: ChartRequest[]): HTMLElement[] {
    const name = this.#fileName;
    const offer = (what: string, rows: () => Row[], file: () => string) =>
      button("action", () => saveCsv(rows(), file()), `Download ${what} as CSV`);
    const ofMetrics = [
      offer("table", () => this.#summaryRows(), name),
      offer(
        "every frame",
        () => this.#frameRows(replay),
        () => `${name()}-frames`,
      ),
    ];
    const ofSweep = offer(
      "every setting",
      () => sweepRows(sweep),
      () => `${name(true)}-settings`,
    );
    const ofTables = [...new Set(charts.flatMap(({ table }) => table ?? []))].flatMap((key) => {
      const { value, label, columns = [] } = choice.facts[key] ?? {};
      if (!Array.isArray(value)) return [];
      const rows = () => [headings(columns), ...value];
      return offer(`“${label || key}”`, rows, () => `${name()}-${key}`);
    });
    return [
      ...(this.#groups.length ? ofMetrics : []),
      ...(charts.some(({ facts }) => facts?.length) ? [ofSweep] : []),
      ...ofTables,
    ];
  }

  #summaryRows(): Row[] {
    const names = headings(this.#groups.map(({ name, label }) => ({ name, label })));
    const rows = this.#groups.flatMap(({ unit, rows }, index) =>
      rows.map((row) => [
        row.variant.label,
        names[index],
        formatUnit(unit),
        ...summary(row.series),
      ]),
    );
    return [["Variant", "Quantity", "Unit", "Final", "Least", "Greatest"], ...rows];
  }

  #frameRows({ variants }: Replay): Row[] {
    const groups = this.#groups;
    const events = (cell: string) => (variants.some((each) => each.events.length) ? [cell] : []);
    const rows = variants.flatMap((variant) => {
      const columns = groups.map(({ rows }) => rows.find((row) => row.variant === variant)?.series);
      return [...variant.times].map((time, frame) => [
        variant.label,
        time,
        ...columns.map((series) => series?.[frame]),
        ...events(variant.events.flatMap((e) => (e.time === time ? e.text : [])).join("; ")),
      ]);
    });
    return [["Variant", "Time (s)", ...headings(groups), ...events("Events")], ...rows];
  }
}
