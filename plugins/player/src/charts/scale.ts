/**
 * An axis's range and ticks.
 *
 * uPlot finds no ticks beyond 10¹⁷, where a diverging run soon is. So it is given places on the
 * axis in place of values: logarithms, or multiples of a power of ten that suits the range.
 */

import { extent, formatNumber, powerOfTen } from "../ui/numbers";

export interface Axis {
  label: string;
  unit?: string;
  log?: boolean;
  /** Fixed ends. Left out, they follow the data. */
  min?: number;
  max?: number;
  /** What 0, 1, 2 and so on stand for, on an axis of choices. */
  names?: readonly string[];
}

export interface Scale {
  /** The ends, as places. */
  range: [number, number];
  /** Whether ticks fall on whole places only. */
  whole: boolean;
  /** Not finite for a value that the axis cannot show. */
  place(value: number): number;
  tick(place: number): string;
}

/** Below this share of its size, a signal's spread is rounding and it is drawn flat. */
const FLAT = 1e-9;
const HEADROOM = 0.06;

/** The least and greatest of all `series` that an axis can show. */
export function bounds(series: readonly ArrayLike<number>[], log = false): [number, number] {
  const ends = series.flatMap((values) => extent(values, log ? 0 : -Infinity));
  return extent(ends);
}

/** An end that the author has not fixed is a whole power of ten. */
function logScale({ min, max }: Axis, least: number, greatest: number): Scale {
  let low = min ? Math.log10(least) : Math.floor(Math.log10(least));
  let high = max ? Math.log10(greatest) : Math.ceil(Math.log10(greatest));
  if (high <= low && max) low = high - 1;
  else if (high <= low) high = low + 1;
  const whole = Math.floor(high) > Math.ceil(low);
  const plain = low >= -3 && high <= 4;
  return {
    range: [low, high],
    whole,
    place: Math.log10,
    tick: (place) => (plain || !whole ? formatNumber(10 ** place, 2) : powerOfTen(place)),
  };
}

/** `padded` leaves room around the data, as every axis but time wants. */
export function fitScale(axis: Axis, series: readonly ArrayLike<number>[], padded: boolean): Scale {
  const { names } = axis;
  if (names) {
    const tick = (place: number) => names[place] ?? "";
    return { range: [-0.5, names.length - 0.5], whole: true, place: Number, tick };
  }
  const found = bounds(series, axis.log);
  const [first, last] = found[0] <= found[1] ? found : axis.log ? [1, 10] : [0, 1];
  let least = axis.min ?? Math.min(first, axis.max ?? first);
  let greatest = Math.max(axis.max ?? last, least);
  if (axis.log) return logScale(axis, least > 0 ? least : first, greatest > 0 ? greatest : last);

  // Halves, because the spread of two doubles may itself be too large for one.
  let half = greatest / 2 - least / 2;
  if (half <= Math.abs(least) * FLAT || half < 1e-300) {
    half = Math.abs(least) > 1e-290 ? Math.abs(least) / 10 : 1;
    if (axis.max === undefined || axis.min !== undefined) greatest += half;
    if (padded && axis.min === undefined) least -= half;
  }
  const unit = 10 ** Math.floor(Math.log10(half));
  const room = padded ? (2 * HEADROOM * half) / unit : 0;
  const low = least / unit - (axis.min === undefined ? room : 0);
  const high = greatest / unit + (axis.max === undefined ? room : 0);
  return {
    range: [low, high],
    whole: false,
    place: (value) => value / unit,
    tick: (place) => formatNumber(place * unit, 13),
  };
}
