/** What is on show, and how its variants and metrics are named and coloured everywhere. */

import type { Replay, Variant } from "../format";
import type { TimedEvent } from "../ui/controls";
import { cssColor, paletteColor } from "../ui/theme";
import type { Choice, Sweep } from "./sweep";

export interface ReplaySelection {
  replay: Replay;
  /** The run at the default setting. */
  initial: Replay;
  sweep: Sweep;
  /** The setting that `replay` was recorded at. */
  choice: Choice;
  /** The indices of the variants that the reader has turned off. */
  hidden: Set<number>;
  /** Whether the author has fixed the setting. The player then leaves the page's text alone. */
  fixed: boolean;
  /** The names of its pages, where it has too many runs to show at once. */
  pages: string[];
}

/** Whether the reader has moved it from the setting that the page's text describes. */
export const isOffDefault = ({ choice, fixed }: ReplaySelection) => !fixed && choice.index >= 0;

/**
 * With only the variants of these labels, in their usual colours. A label that changes with the
 * setting stands for the place that it has in `first`.
 */
export function withVariants(replay: Replay, labels: string[] | null, first = replay): Replay {
  if (!labels) return replay;
  const placesIn = ({ variants }: Replay, label: string) =>
    variants.flatMap((variant, index) => (variant.label === label ? index : []));
  const places = labels.flatMap((label) => {
    const own = placesIn(replay, label);
    return own.length ? own : placesIn(first, label);
  });
  const kept = replay.variants.filter((_, index) => places.includes(index));
  const variants = kept.map((variant) => ({
    ...variant,
    paletteIndex: replay.variants.indexOf(variant),
    // A ghost that has nothing under it is a run like any other.
    ...(!kept.includes(solidUnder(replay, variant) ?? variant) && { ghost: false, drift: null }),
  }));
  const duration = Math.max(0, ...variants.map(({ times }) => times[times.length - 1]));
  return { ...replay, variants, duration };
}

/** The events of the variants on show, or of one scene's, in order. One that several have is one. */
export function eventsOf(
  { replay, hidden }: ReplaySelection,
  among = replay.variants,
): TimedEvent[] {
  const events = new Map<string, TimedEvent>();
  replay.variants.forEach((variant, index) => {
    for (const event of hidden.has(index) || !among.includes(variant) ? [] : variant.events) {
      const key = `${event.time.toFixed(6)} ${event.text}`;
      events.set(key, {
        ...event,
        color: events.has(key) ? "var(--muted)" : colorOf(variant, index),
      });
    }
  });
  return [...events.values()].sort((a, b) => a.time - b.time);
}

export const colorOf = (variant: Variant, index: number) =>
  variant.color ? cssColor(variant.color) : paletteColor(variant.paletteIndex ?? index);

export const metricNames = (replay: Replay) => [
  ...new Set(replay.variants.flatMap((variant) => [...variant.metrics.keys()])),
];

/** The vector that a metric such as `v[0]` is a part of, or else its own name. */
export const vectorOf = (metric: string) => metric.replace(/\[\d+\]$/, "");

export function quantity({ header }: Replay, key: string): { label: string; unit: string } {
  const given = header.quantities?.[key];
  return { label: given?.label || key, unit: given?.unit ?? "" };
}

/** The solid run that a ghost is drawn over. */
export const solidUnder = (replay: Replay, ghost: Variant) =>
  replay.variants.find((variant) => variant.slot === ghost.slot && !variant.ghost);

/** The time of the frame `steps` after the one at `time`, among all variants' frames. */
export function stepFrom({ variants }: Replay, time: number, steps: number): number {
  const direction = Math.sign(steps);
  let reached = time;
  for (let step = 0; step < Math.abs(steps); step++) {
    const beyond = (each: number) => (each - reached) * direction > 2e-6;
    const next = variants.flatMap(
      ({ times }) => (direction > 0 ? times.find(beyond) : times.findLast(beyond)) ?? [],
    );
    if (next.length) reached = direction > 0 ? Math.min(...next) : Math.max(...next);
  }
  return reached;
}
