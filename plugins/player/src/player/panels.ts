/** From the charts that an author asks for to the panels that show them. */

import { type Axis, bounds } from "../charts/scale";
import { axesOf, type ChartSpec, type Line, TIME } from "../charts/spec";
import type { Replay, Variant } from "../format";
import { paletteColor } from "../ui/theme";
import { isNoise } from "./noise";
import type { ChartRequest } from "./options";
import { colorOf, metricNames, quantity, type ReplaySelection } from "./selection";
import { type Choice, isNumeric, paramName, type Sweep, type Values, valueText } from "./sweep";

export interface ChartPanel {
  spec: ChartSpec;
  /** On the chart of a fact: where the setting in view is, and what a click at `x` asks for. */
  setting?: { x: number; valuesAt(x: number): Values };
}

const AROUND_ZERO = [-1, 1];
const GHOST_DASH = [4, 5];
/** More lines than this in one colour cannot be told apart. */
const KEY_DASHES = [[], [6, 5], [1, 4]];

function line(variant: Variant, key: string, xKey: ChartRequest["x"]) {
  const y = variant.metrics.get(key);
  const x = xKey ? variant.metrics.get(xKey) : variant.times;
  return x && y && { x, y, times: xKey ? variant.times : undefined };
}

/** One name for several metrics: what their own names have in common, or all of them. */
function sharedAxis(replay: Replay, keys: string[]): Axis {
  const each = keys.map((key) => quantity(replay, key));
  const [stem] = each[0].label.split(/[\s._/[]/);
  const common = each.every(({ label }) => label.split(/[\s._/[]/)[0] === stem);
  return {
    label: common && stem && keys.length > 1 ? stem : each.map(({ label }) => label).join(", "),
    unit: [...new Set(each.map(({ unit }) => unit).filter(Boolean))].join(", "),
  };
}

function metricPanels(selection: ReplaySelection, request: ChartRequest): ChartPanel[] {
  const { replay, hidden } = selection;
  const { keys, scene } = request;
  // Rounding errors are drawn as the zero that they stand for. A log axis asks to see them.
  const flat = {
    x: request.x && isNoise(selection, request.x) ? AROUND_ZERO : undefined,
    y: !request.log && keys.every((key) => isNoise(selection, key)) ? AROUND_ZERO : undefined,
  };
  const x = request.x ? quantity(replay, request.x) : TIME;
  const axes = axesOf(request, x, sharedAxis(replay, keys));
  const variants = replay.variants
    .map((variant, index) => ({ variant, color: colorOf(variant, index), off: hidden.has(index) }))
    .filter(({ variant }) => scene == null || variant.scene === `${scene}`)
    .filter(({ variant }) => keys.some((key) => variant.metrics.has(key)));

  if (keys.length === 1) {
    // Ghosts come last, so that a dashed line shows on top of the run that it matches.
    const lines = variants
      .sort((a, b) => Number(a.variant.ghost) - Number(b.variant.ghost))
      .flatMap(({ variant, color, off }): Line[] => {
        const data = line(variant, keys[0], request.x);
        const dash = variant.ghost ? GHOST_DASH : undefined;
        return data ? [{ ...data, label: variant.label, color, dash, hidden: off }] : [];
      });
    return [{ spec: { ...axes, lines, spans: flat, settled: true } }];
  }

  const several = replay.variants.length > 1;
  const dashed = several && keys.length <= KEY_DASHES.length;
  const specs = variants.map(({ variant, color, off }) => ({
    title: several ? { text: variant.label, color } : undefined,
    lines: keys.flatMap((key, index): Line[] => {
      const data = line(variant, key, request.x);
      const look = dashed ? { color, dash: KEY_DASHES[index] } : { color: paletteColor(index) };
      return data ? [{ ...data, ...look, label: quantity(replay, key).label, hidden: off }] : [];
    }),
  }));
  const shown = specs.flatMap(({ lines }) => lines.filter((each) => !each.hidden));
  const span = (side: "x" | "y") =>
    bounds(
      shown.map((each) => each[side]),
      side === "y" && request.log,
    );
  const spans = { x: flat.x ?? span("x"), y: flat.y ?? span("y") };
  return specs.map((spec) => ({ spec: { ...spec, ...axes, spans, legend: true, settled: true } }));
}

/** A fact against one parameter, with the others held where the reader has them. */
function factPanel(sweep: Sweep, current: Choice, name: string, request: ChartRequest): ChartPanel {
  const param = sweep.params.find((each) => !request.x || each.name === request.x);
  const fact = sweep.choices.map(({ facts }) => facts[name]).find(Boolean);
  const label = request.label || fact?.label || name;
  const y = { label, unit: fact?.unit };
  if (!param) return { spec: { x: { label: request.x ?? "" }, y, lines: [] } };

  const numeric = isNumeric(param);
  const xs = param.values.map((value, index) => (numeric ? Number(value) : index));
  const ys = param.values.map((value) => {
    const found = sweep.closest(current, { ...current.values, [param.name]: value })?.facts[name];
    return ["number", "boolean"].includes(typeof found?.value) ? Number(found?.value) : NaN;
  });
  const x: Axis = numeric
    ? // Values such as 10, 100 and 1000 would crowd one end of a linear axis.
      { label: paramName(param), unit: param.unit, log: xs[0] > 0 && Math.max(...xs) >= 50 * xs[0] }
    : { label: paramName(param), names: param.values.map((value) => valueText(param, value)) };
  return {
    spec: {
      ...axesOf(request, x, y),
      markers: true,
      lines: [{ label, color: "var(--accent)", x: xs, y: ys }],
    },
    setting: {
      x: xs[param.values.indexOf(current.values[param.name])],
      valuesAt: (at) => ({ [param.name]: param.values[xs.indexOf(at)] }),
    },
  };
}

export function panelsOf(
  selection: ReplaySelection,
  requests: ChartRequest[] | null,
): ChartPanel[] {
  const wanted: ChartRequest[] =
    requests ?? metricNames(selection.replay).map((key) => ({ keys: [key] }));
  return wanted.flatMap((request) => {
    if (request.fact) return factPanel(selection.sweep, selection.choice, request.fact, request);
    return request.keys.length ? metricPanels(selection, request) : [];
  });
}
