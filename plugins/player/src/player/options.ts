/** The element's attributes, read and checked. */

import type { CameraKeys, PlayerKeys, ReplayChart } from "../keys";
import type { Arrangement, Vec3 } from "../stage";
import { overlaySwitches } from "../ui/viewport";

/** A chart, with all its metrics in `keys`, all its facts in `facts`, or a table's `columns`. */
export type ChartRequest = ReplayChart & { keys: string[]; facts?: string[]; columns?: string[] };

export interface Options {
  arrangement: Arrangement;
  /** Null for every metric. */
  charts: ChartRequest[] | null;
  overlays: [layer: string, on: boolean][];
}

const LAYOUTS = ["split", "row", "overlay"] satisfies PlayerKeys["layout"][];

/** A switch that is on unless it is written as `name="false"`. */
export const isOn = (element: Element, name: string) => element.getAttribute(name) !== "false";

const numberIn = (element: Element, name: string) =>
  Number.parseFloat(element.getAttribute(name) ?? "");

export function positive(element: Element, name: string): number | undefined {
  const value = numberIn(element, name);
  return value > 0 && value < Infinity ? value : undefined;
}

function json<Value extends object>(element: Element, name: keyof PlayerKeys): Value | null {
  try {
    const value = JSON.parse(element.getAttribute(name) || "null");
    if (typeof value === "object") return value;
  } catch {
    // Reported below, with a value of the wrong kind.
  }
  throw new Error(`The attribute "${name}" must be a JSON list or object.`);
}

function chartRequest(given: string | ReplayChart): ChartRequest {
  if (typeof given === "string") return { keys: [given] };
  const keys = [given?.key ?? [], given?.keys ?? []].flat();
  if (given?.table) return { ...given, keys: [], columns: keys };
  return { ...given, keys, facts: [given?.fact ?? [], given?.facts ?? []].flat() };
}

/** Which setting and which variants to show, where the author has narrowed them. */
export function readScope(element: Element) {
  const variants = json<string[]>(element, "variants");
  return {
    values: json<NonNullable<PlayerKeys["values"]>>(element, "values"),
    variants: variants && [variants].flat().map(String),
  };
}

/** One number, or x y z with commas or spaces between. */
function spacingOf(element: Element): number | Vec3 | undefined {
  const written = element.getAttribute("spacing")?.match(/[^\s,[\]]+/g) ?? [];
  const [x, y, z] = written.map(Number);
  return Number.isFinite(x + y + z) ? [x, y, z] : x >= 0 && x < Infinity ? x : undefined;
}

export function readOptions(element: Element): Options {
  const spacing = spacingOf(element);
  const wanted = element.getAttribute("layout") || (Array.isArray(spacing) ? "row" : "split");
  const layout = LAYOUTS.find((each) => each === wanted);
  if (!layout) throw new Error(`"${wanted}" is not a layout. There are: ${LAYOUTS.join(", ")}.`);
  const camera = json<CameraKeys | CameraKeys[]>(element, "camera");
  const follow = [camera].flat().find((each) => each?.follow)?.follow;
  const fit = element.getAttribute("fit") === "end" ? "end" : "run";
  const charts = json<string[]>(element, "charts");
  const overlays = json<string[] | Record<string, boolean>>(element, "overlays") ?? [];
  const coarse = element.hasAttribute("thumbnail");
  return {
    arrangement: { layout, spacing, camera, follow, fit, coarse },
    charts: charts && [charts].flat().map(chartRequest),
    overlays: Object.entries(overlaySwitches(overlays)),
  };
}
