/** Every view of a model as layers of one actor, so that the camera stays when the view changes. */

import type { Actor, Color, Shape } from "../kit";
import type { View } from "./facts";
import type { Inspection } from "./protocol";

export const LAYERS_OF: Record<View, string[]> = {
  visual: ["visual"],
  colliding: ["untouchable", "solid"],
  both: ["visual", "shell"],
  inertia: ["glass", "inertia"],
};
export const VIEW_LAYERS = [...new Set(Object.values(LAYERS_OF).flat())];

/** As CSS. They are apart for colour-blind readers, and from the yellow of the selection. */
export const TINTS = {
  plain: "var(--replay-color-1)",
  collider: "var(--replay-color-3)",
  inertia: "var(--replay-color-6)",
  fault: "var(--danger)",
};
export type Tints = Record<keyof typeof TINTS, Color>;

const GLASS: Color = [0.55, 0.57, 0.62, 0.16];
/** A shell is this much larger than its collider, or it would flicker with a geom that is both. */
const SHELL_GROWTH = 1.015;

const faded = ([red, green, blue]: Color, alpha: number): Color => [red, green, blue, alpha];
const isSolid = ({ kind }: Shape) => kind !== "plane";
const isVisual = (shape: Shape) => !shape.layer && isSolid(shape);

/** Neighbours in one colour would melt together, so each body gets a shade of its own. */
function shaded(color: Color, body = -1): Color {
  const share = body < 0 ? 0.55 : 0.3 * ((body * 0.618) % 1);
  const [red, green, blue] = color.map((channel) => channel + share * (1 - channel));
  return [red, green, blue, 1];
}

/** The first view that has anything to show. A URDF may have no visuals, or no geoms at all. */
export function fullestView({ actor, colliders, facts }: Inspection): View {
  if (actor.geometry.shapes.some(isVisual) || actor.deformables?.length) return "visual";
  if (colliders.some(isSolid)) return "colliding";
  return facts.bodies.some(({ ellipsoid }) => ellipsoid) ? "inertia" : "visual";
}

export function layered(inspection: Inspection, tints: Tints): Actor {
  const { actor, colliders, facts } = inspection;
  const painted = (shape: Shape, layer: string, color: Color) => ({
    ...shape,
    layer,
    color,
    material: null,
  });
  const visuals = actor.geometry.shapes.filter(isVisual);
  const solids = colliders.filter(isSolid);
  const seen = visuals.filter(({ color }) => color?.[3] !== 0);
  const touching = new Set(solids.map(({ body }) => body));
  const ellipsoids = facts.bodies.flatMap(({ ellipsoid, fault }, body): Shape[] => {
    // One that is far too large would hide the rest.
    const color = fault
      ? faded(tints.fault, fault === "oversized" ? 0.4 : 1)
      : shaded(tints.inertia, body);
    return ellipsoid ? [{ ...ellipsoid, kind: "ellipsoid", body, layer: "inertia", color }] : [];
  });
  const shapes = [
    ...actor.geometry.shapes
      .filter((shape) => shape.layer === "sites" || !isSolid(shape))
      .map((shape) => ({ ...shape, layer: shape.layer === "collision" ? "solid" : shape.layer })),
    ...visuals.map((shape) => ({ ...shape, layer: "visual" })),
    ...seen.map((shape) => painted(shape, "glass", GLASS)),
    ...seen
      .filter(({ body }) => !touching.has(body))
      .map((shape) => painted(shape, "untouchable", GLASS)),
    ...solids.map((shape) => painted(shape, "solid", shaded(tints.collider, shape.body))),
    ...solids.map((shape): Shape => {
      const [x, y, z] = shape.size.map((length) => length * SHELL_GROWTH);
      return { ...painted(shape, "shell", faded(tints.collider, 0.4)), size: [x, y, z] };
    }),
    ...ellipsoids,
  ];
  const framed = LAYERS_OF[fullestView(inspection)].at(-1);
  const hidden = ["collision", "sites", ...VIEW_LAYERS.filter((layer) => layer !== framed)];
  return {
    ...actor,
    geometry: { ...actor.geometry, shapes, hidden },
    marks: [...(actor.marks ?? []), { kind: "points", layer: "contacts" }],
  };
}
