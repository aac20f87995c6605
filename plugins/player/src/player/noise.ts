/** Telling a metric that is zero but for rounding from one that is truly tiny. */

import { bounds } from "../charts/scale";
import type { Replay } from "../format";
import { formatUnit } from "../ui/numbers";
import { metricNames, quantity, type ReplaySelection } from "./selection";

/** What a few operations on numbers near 1 leave behind. */
const ROUNDING = 4 * Number.EPSILON;
/** In these units a scene's own numbers are near 1. */
const MOTION = /^(m|rad|°)(\/s²?)?$/;

const seriesOf = ({ variants }: Replay, key: string) =>
  variants.flatMap(({ metrics }) => metrics.get(key) ?? []);

function sizeOf(series: Float64Array[]): number {
  const [least, greatest] = bounds(series);
  return Math.max(0, -least, greatest);
}

/** Whether it turns back in more than a third of its frames. Random numbers do in two thirds. */
function isJagged(values: Float64Array): boolean {
  const turns = values.filter((value, i) => (value - values[i - 1]) * (values[i + 1] - value) < 0);
  return turns.length > values.length / 3;
}

export function isNoise({ replay, initial }: ReplaySelection, key: string): boolean {
  const series = seriesOf(replay, key);
  const size = sizeOf(series);
  const unitOf = (name: string) => formatUnit(quantity(replay, name).unit);
  const unit = unitOf(key);
  const alike = metricNames(replay).filter((name) => unit && unitOf(name) === unit);
  const usual = [...seriesOf(initial, key), ...alike.flatMap((name) => seriesOf(replay, name))];
  return (
    size < ROUNDING * sizeOf(usual) ||
    (size < Number.EPSILON && MOTION.test(unit)) ||
    (size < ROUNDING && size > ROUNDING / 1000 && series.some(isJagged))
  );
}
