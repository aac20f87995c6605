/** Charts of separate measurements: facts across a sweep, and the columns of a table. */

import type { Axis } from "../charts/scale";
import { axesOf, type ChartSpec, type Line, numberOf } from "../charts/spec";
import type { Fact } from "../format";
import { paletteColor } from "../ui/theme";
import { type ChartPanel, sharedAxis } from "./chart-panel";
import type { ChartRequest } from "./options";
import type { ReplaySelection } from "./selection";
import { isNumeric, paramName, valueText } from "./sweep";

const DASHES = [[], [5, 8], [1, 6]];

interface Series {
  label: string;
  unit?: string;
  values: number[];
}

/** Values such as 10, 100 and 1000 would crowd one end of a linear axis. */
function axisOf({ label, unit, values }: Series): Axis {
  const finite = values.filter(Number.isFinite).sort((a, b) => a - b);
  const [least, middle, greatest] = [0, 0.5, 1].map((at) => finite[(at * (finite.length - 1)) | 0]);
  const wide = least > 0 && greatest >= 50 * least;
  return { label, unit, log: wide && middle < greatest / 3 };
}

function specOf(
  request: ChartRequest,
  facts: Record<string, Fact>,
  x: Axis,
  points: Pick<Line, "x" | "times">,
  series: Series[],
): ChartSpec {
  const several = series.length > 1;
  // Theory often lies right on measurement, and a dashed line lets the one under it show.
  const lines = series.map(({ label, values }, index) => ({
    ...points,
    y: values,
    label: several ? label : request.label || request.ylabel || label,
    color: several ? paletteColor(index) : "var(--accent)",
    dash: DASHES[index],
  }));
  const shared = sharedAxis(series);
  // The legend names the columns already.
  const title = several && request.table && (facts[request.table]?.label || request.table);
  const named = { ...shared, label: title || shared.label };
  return { ...axesOf(request, x, named, facts), lines, markers: true, legend: several };
}

/** Facts against one parameter, or against another fact, with the rest as the reader has them. */
export function factPanel(
  { sweep, choice, fixed }: ReplaySelection,
  request: ChartRequest,
): ChartPanel {
  const named = sweep.params.find(({ name }) => name === request.x);
  const param = named ?? sweep.params[0];
  if (!param) {
    return { spec: { x: { label: "" }, y: { label: `${request.facts}` }, lines: [] } };
  }
  const settings = param.values.map((value) =>
    sweep.closest(choice, { ...choice.values, [param.name]: value }),
  );
  const seriesOf = (name: string): Series => {
    const fact = sweep.choices.map(({ facts }) => facts[name]).find(Boolean);
    const values = settings.map((setting) => numberOf(setting?.facts[name]?.value));
    return { label: fact?.label || name, unit: fact?.unit, values };
  };
  const label = paramName(param);
  const places = param.values.map((value, index) => (isNumeric(param) ? Number(value) : index));
  const along = isNumeric(param)
    ? axisOf({ label, unit: param.unit, values: places })
    : { label, names: param.values.map((value) => valueText(param, value)) };
  const series = (request.facts ?? []).map(seriesOf);
  const across = request.x && !named && seriesOf(request.x);
  const points = across ? { x: across.values, times: places } : { x: places };
  const valuesAt = (at: number) => ({ [param.name]: param.values[places.indexOf(at)] });
  return {
    spec: {
      ...specOf(request, choice.facts, across ? axisOf(across) : along, points, series),
      along,
    },
    untimed: {
      at: places[param.values.indexOf(choice.values[param.name])],
      valuesAt: fixed ? undefined : valuesAt,
    },
  };
}

/** Columns of a table against one of them, at the setting on show. */
export function tablePanel({ choice }: ReplaySelection, request: ChartRequest): ChartPanel {
  const { value, columns = [] } = choice.facts[request.table ?? ""] ?? {};
  const names = columns.map(({ name }, index) => name || `${index}`);
  const across = request.x ? names.indexOf(request.x) : 0;
  const given = Array.isArray(value) ? value : [];
  const isText = given.some((row) => typeof row[across] === "string");
  const rows = isText
    ? given
    : given
        .filter((row) => Number.isFinite(numberOf(row[across])))
        .sort((a, b) => Number(a[across]) - Number(b[across]));
  const seriesOf = (name: string): Series => {
    const index = names.indexOf(name);
    const values = rows.map((row) => numberOf(row[index]));
    return { label: name, unit: columns[index]?.unit, values };
  };
  const wanted = request.columns?.length ? request.columns : names.toSpliced(across, 1);
  const x = seriesOf(names[across] ?? "");
  const axis = isText ? { label: x.label, names: rows.map((row) => `${row[across]}`) } : axisOf(x);
  const points = { x: isText ? [...rows.keys()] : x.values };
  return {
    spec: specOf(request, choice.facts, axis, points, wanted.map(seriesOf)),
    untimed: { at: NaN },
  };
}
