/** Which actors share a view, where the slots of a row stand, and what each view frames. */

import { Vector3 } from "three";
import type { DrawnActor } from "./drawn-actor";
import { actionOf } from "./framing";
import { boundsOf, radiusOf, type Spheres } from "./motion-bounds";
import type { Arrangement, View } from "./types";
import type { Viewpoint } from "./viewpoint";

const ROW_GAP = 1.25;
/** Runs of other models are compared at one scale only up to this ratio of their sizes. */
const COMPARABLE = 3;
/** Past this ratio, even the same bodies are another model. */
const SAME_MODEL = 8;

/** Its viewpoint is that of the instant which was last drawn. */
export interface Pane extends View, Viewpoint {
  drawnActors: DrawnActor[];
  /** The panes that it is compared with, and has one scale with, have the same number. */
  family: number;
  /** What its camera frames. */
  action: Spheres;
  center: Vector3;
  radius: number;
  follows: { drawn: DrawnActor; body: number } | undefined;
}

export const sizeOf = (spheres: Spheres) => boundsOf(spheres).getSize(new Vector3());
const extent = (spheres: Spheres) => radiusOf(boundsOf(spheres));
const ratio = (a: number, b: number) => Math.max(a / b, b / a);

function slotsOf(drawnActors: DrawnActor[]): DrawnActor[][] {
  const slotOf = ({ actor, index }: DrawnActor) => actor.slot ?? index;
  const slots = [...new Set(drawnActors.map(slotOf))].sort((a, b) => a - b);
  return slots.map((slot) => drawnActors.filter((drawn) => slotOf(drawn) === slot));
}

function rowStep(drawnActors: DrawnActor[], size: Vector3, spacing: Arrangement["spacing"]) {
  if (spacing && typeof spacing !== "number") return new Vector3(...spacing);
  // Things that travel along x get a lane each, side by side.
  const paths = drawnActors.flatMap(({ subject }) => subject.motionBounds.paths);
  const travels = paths.some(({ spheres }) => sizeOf(spheres).x > size.x / 2);
  const axis = travels && size.x > 2 * size.y ? 1 : 0;
  const step = spacing ?? ROW_GAP * Math.max(size.getComponent(axis), size.length() / 6);
  return new Vector3().setComponent(axis, step);
}

/** For each group, the first that is the same model, or whose action is about as large. */
function familiesOf(groups: DrawnActor[][], actions: Spheres[]): number[] {
  const traits = groups.map(([{ subject }], i) => ({
    bodies: subject.actor.geometry.bodies.length,
    size: subject.motionBounds.typicalSize,
    radius: extent(actions[i]),
  }));
  const families: number[] = [];
  for (const [i, own] of traits.entries()) {
    const first = traits.findIndex(
      ({ bodies, size, radius }) =>
        ratio(radius, own.radius) < COMPARABLE ||
        ratio(size, own.size) < (bodies === own.bodies ? SAME_MODEL : 1.1),
    );
    families.push(families[first] ?? i);
  }
  return families;
}

export function panesOf(drawnActors: DrawnActor[], arrangement: Arrangement): Pane[] {
  const { layout, spacing, follow, fit } = arrangement;
  const slots = slotsOf(drawnActors);
  const followed = ({ actor }: Pick<DrawnActor, "actor">) =>
    follow ? actor.geometry.bodies.indexOf(follow) : -1;
  const leaderOf = (group: DrawnActor[]) => group.find((drawn) => followed(drawn) >= 0);
  const isSplit = layout !== "row" && layout !== "overlay";
  const groups = isSplit ? slots : drawnActors.length ? [drawnActors] : [];
  const actions = new Map<DrawnActor, Spheres>();
  for (const group of groups) {
    for (const drawn of group) {
      const { subject } = drawn;
      const isLeftBehind = leaderOf(group) && followed(drawn) < 0;
      actions.set(drawn, isLeftBehind ? [] : actionOf(subject, followed(subject), fit === "end"));
      drawn.offset.set(0, 0, 0);
    }
  }
  const actionIn = (group: DrawnActor[]) =>
    ([] as Spheres).concat(
      ...group.map((drawn) => {
        const shift = [...drawn.offset, 0];
        return actions.get(drawn)?.map((value, i) => value + shift[i % 4]) ?? [];
      }),
    );

  if (layout === "row" && slots.length > 1) {
    const step = rowStep(drawnActors, sizeOf(actionIn(drawnActors)), spacing);
    for (const [place, slot] of slots.entries()) {
      // Along the floor the row is centred. Upwards it starts there, so that nothing sinks.
      const share = place - (slots.length - 1) / 2;
      for (const { offset } of slot) offset.set(share, share, place).multiply(step);
    }
  }
  const parts = groups.map(actionIn);
  const families = familiesOf(groups, parts);
  const shared = groups.map((_, family) => {
    const members = groups.filter((_, i) => families[i] === family);
    if (members.length < 2) return undefined;
    // Runs in about the same place get the very same camera, so that heights compare.
    const whole = actionIn(members.flat());
    const radius = extent(whole);
    const together = parts.some((part, i) => families[i] === family && radius < 1.5 * extent(part));
    const isAlike = members.every((group) => !leaderOf(group) === !leaderOf(members[0]));
    return together && isAlike ? whole : undefined;
  });
  return groups.map((group, i) => {
    const [drawn, action] = [leaderOf(group), shared[families[i]] ?? parts[i]];
    const box = boundsOf(action);
    const center = box.getCenter(new Vector3());
    return {
      ...{ x: 0, y: 0, width: 0, height: 0, actors: group.map(({ index }) => index) },
      ...{ drawnActors: group, family: families[i], action, center, radius: radiusOf(box) },
      ...{ azimuth: 0, elevation: 0, roll: 0, target: center, distance: 1, slopes: [1, 1] },
      follows: drawn && { drawn, body: followed(drawn) },
    };
  });
}
