/** Rows as a file that a spreadsheet opens as it is. */

import type { Fact } from "../format";
import { download } from "../ui/dom";
import { nameWithUnit } from "../ui/numbers";
import { paramName, type Sweep } from "./sweep";

export type Row = readonly (string | number | boolean | null | undefined)[];

function cellText(value: Row[number]): string {
  if (typeof value === "boolean") return `${value}`;
  // Ten digits hold all that a track stores, without the noise of binary fractions.
  if (typeof value !== "string") {
    if (Number.isSafeInteger(value)) return `${value}`;
    return Number.isFinite(value) ? `${Number(value?.toPrecision(10))}` : "";
  }
  // A spreadsheet would run text that starts like a formula.
  const text = /^[=+\-@\t\r]/.test(value) && Number.isNaN(Number(value)) ? `'${value}` : value;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function saveCsv(rows: Row[], name: string): void {
  const lines = rows.map((row) => `${row.map(cellText).join()}\r\n`);
  // Without the byte order mark, Excel misreads a unit such as N·m.
  download(new Blob(["\ufeff", ...lines], { type: "text/csv" }), `${name}.csv`);
}

/** Columns go by their labels. Where two have the same, their own names tell them apart. */
export function headings(columns: { name: string; label?: string; unit?: string }[]): string[] {
  const texts = columns.map(({ name, label, unit }) => nameWithUnit(label || name, unit));
  return texts.map((text, index) =>
    texts.indexOf(text) === texts.lastIndexOf(text) ? text : `${text}: ${columns[index].name}`,
  );
}

/** A row for each setting, with its parameters and then each fact that is one value. */
export function sweepRows({ params, choices }: Sweep): Row[] {
  const all: Record<string, Fact> = Object.assign({}, ...choices.map(({ facts }) => facts));
  const facts = Object.entries(all).flatMap(([name, fact]) =>
    Array.isArray(fact.value) ? [] : { ...fact, name },
  );
  const rank = ({ values }: (typeof choices)[number]) =>
    params.reduce((sum, p) => sum * p.values.length + p.values.indexOf(values[p.name]), 0);
  const rows = choices
    .toSorted((a, b) => rank(a) - rank(b))
    .map((choice) => [
      ...params.map(({ name }) => choice.values[name]),
      ...facts.map(({ name }) => choice.facts[name]?.value as Row[number]),
    ]);
  return [headings([...params.map((p) => ({ ...p, label: paramName(p) })), ...facts]), ...rows];
}
