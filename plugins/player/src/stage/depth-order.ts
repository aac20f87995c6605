/** Puts what is translucent in order, from far to near, as blending needs. */

import type { Vector3 } from "three";
import type { Item } from "./passes";

/** Each change of batch costs a draw call. Past this many, whole batches are put in order. */
const MAX_RUNS = 48;
/** Sorting more than this in every frame would cost more than it shows. */
const MAX_INSTANCES = 4000;

export function inDepthOrder(items: Item[], eye: Vector3): Item[] {
  const sorted = items.filter(
    ({ batch }) => !batch.style.isOverlay && batch.count <= MAX_INSTANCES,
  );
  const instances = sorted.flatMap((item) => {
    const { drawn, batch } = item;
    const distances = batch.sort(drawn.frame.poses, eye.clone().sub(drawn.offset));
    return distances.map((distance, index) => ({ item, index, distance }));
  });
  instances.sort((a, b) => b.distance - a.distance || 0);
  const runs: (Item & { range: [number, number] })[] = [];
  for (const { item, index } of instances) {
    const last = runs.at(-1);
    if (last?.batch === item.batch) last.range[1] = index + 1;
    else runs.push({ ...item, range: [index, index + 1] });
  }
  const ordered = runs.length > MAX_RUNS ? new Set(instances.map(({ item }) => item)) : runs;
  return [...ordered, ...items.filter((item) => !sorted.includes(item))];
}
