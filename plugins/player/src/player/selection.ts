/** What is on show, and how its variants and metrics are named and coloured everywhere. */

import type { Replay, Variant } from "../format";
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
}

export const colorOf = (variant: Variant, index: number) =>
  variant.color ? cssColor(variant.color) : paletteColor(index);

export const metricNames = (replay: Replay) => [
  ...new Set(replay.variants.flatMap((variant) => [...variant.metrics.keys()])),
];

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
