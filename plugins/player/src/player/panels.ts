/** From the charts that an author asks for to the panels that show them. */

import { type Axis, bounds } from "../charts/scale";
import { axesOf, type Line, TIME } from "../charts/spec";
import type { Replay, Variant } from "../format";
import { paletteColor } from "../ui/theme";
import { type ChartPanel, sharedAxis } from "./chart-panel";
import { factPanel, tablePanel } from "./fact-panels";
import { isNoise } from "./noise";
import type { ChartRequest } from "./options";
import {
  colorOf,
  eventsOf,
  metricNames,
  quantity,
  type ReplaySelection,
  vectorOf,
} from "./selection";

const AROUND_ZERO = [-1, 1];
const GHOST_DASH = [4, 5];
/** More lines than this in one colour cannot be told apart. */
const KEY_DASHES = [[], [6, 5], [1, 4]];

function line(variant: Variant, key: string, xKey: ChartRequest["x"]) {
  const y = variant.metrics.get(key);
  const x = xKey ? variant.metrics.get(xKey) : variant.times;
  return x && y && { x, y, times: xKey ? variant.times : undefined };
}

/** A vector's own name for its parts, or else a name that is made of those of the metrics. */
function metricAxis(replay: Replay, keys: string[]): Axis {
  const [vector, ...others] = new Set(keys.map(vectorOf));
  const each = keys.map((key) => quantity(replay, key));
  const shared = sharedAxis(each);
  return keys.length < 2 || others.length
    ? shared
    : { ...shared, label: quantity(replay, vector).label };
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
  const axes = axesOf(request, x, metricAxis(replay, keys), selection.choice.facts);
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
    const events = eventsOf(
      selection,
      variants.map(({ variant }) => variant),
    );
    return [{ spec: { ...axes, events, lines, spans: flat, settled: true } }];
  }

  // Under the heading "Velocity", its part "Velocity x" is just "x".
  const keyLabel = (key: string) => {
    const [{ label }, vector] = [
      quantity(replay, key),
      `${quantity(replay, vectorOf(key)).label} `,
    ];
    const isPart = keys.every((each) => vectorOf(each) === vectorOf(key));
    return isPart && label.startsWith(vector) ? label.slice(vector.length) : label;
  };
  const several = replay.variants.length > 1;
  const dashed = several && keys.length <= KEY_DASHES.length;
  const specs = variants.map(({ variant, color, off }) => ({
    events: eventsOf(selection, [variant]),
    title: several ? { text: variant.label, color } : undefined,
    lines: keys.flatMap((key, index): Line[] => {
      const data = line(variant, key, request.x);
      const look = dashed ? { color, dash: KEY_DASHES[index] } : { color: paletteColor(index) };
      return data ? [{ ...data, ...look, label: keyLabel(key), hidden: off }] : [];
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

export function panelsOf(
  selection: ReplaySelection,
  requests: ChartRequest[] | null,
): ChartPanel[] {
  const metrics = metricNames(selection.replay);
  const partsOf = (key: string) => {
    const parts = metrics.filter((name) => name === key || vectorOf(name) === key);
    return parts.length ? parts : key;
  };
  const wanted: ChartRequest[] =
    requests ?? [...new Set(metrics.map(vectorOf))].map((key) => ({ keys: [key] }));
  return wanted.flatMap((request): ChartPanel | ChartPanel[] => {
    if (request.table) return tablePanel(selection, request);
    if (request.facts?.length) return factPanel(selection, request);
    const keys = request.keys.flatMap(partsOf);
    return keys.length ? metricPanels(selection, { ...request, keys }) : [];
  });
}
