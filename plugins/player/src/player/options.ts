/** The element's attributes, read and checked. */

import type { Arrangement, Camera } from "../stage";

export interface ChartRequest {
  keys: string[];
  label?: string;
  unit?: string;
  log?: boolean;
  scene?: string | number | null;
  /** A metric in place of time; for a fact, a parameter. */
  x?: string | null;
  fact?: string | null;
}

export interface Options {
  arrangement: Arrangement;
  /** Null for every metric. */
  charts: ChartRequest[] | null;
  overlays: [layer: string, on: boolean][];
}

const LAYOUTS = ["split", "row", "overlay"] as const;

/** A switch that is on unless it is written as `name="false"`. */
export const isOn = (element: Element, name: string) => element.getAttribute(name) !== "false";

const numberIn = (element: Element, name: string) =>
  Number.parseFloat(element.getAttribute(name) ?? "");

export function positive(element: Element, name: string): number | undefined {
  const value = numberIn(element, name);
  return value > 0 && value < Infinity ? value : undefined;
}

function json<Value extends object>(element: Element, name: string): Value | null {
  try {
    const value = JSON.parse(element.getAttribute(name) || "null");
    if (typeof value === "object") return value;
  } catch {
    // Reported below, with a value of the wrong kind.
  }
  throw new Error(`The attribute "${name}" must be a JSON list or object.`);
}

function chartRequest(given: string | (Partial<ChartRequest> & { key?: string })): ChartRequest {
  if (typeof given === "string") return { keys: [given] };
  return { ...given, keys: [given?.key ?? [], given?.keys ?? []].flat() };
}

export function readOptions(element: Element): Options {
  const wanted = element.getAttribute("layout") || "split";
  const layout = LAYOUTS.find((each) => each === wanted);
  if (!layout) throw new Error(`"${wanted}" is not a layout. There are: ${LAYOUTS.join(", ")}.`);
  const spacing = numberIn(element, "spacing") === 0 ? 0 : positive(element, "spacing");
  const camera = json<Camera & { follow?: string }>(element, "camera");
  const charts = json<string[]>(element, "charts");
  const overlays = json<string[] | Record<string, boolean>>(element, "overlays") ?? [];
  return {
    arrangement: { layout, spacing, camera, follow: camera?.follow },
    charts: charts && [charts].flat().map(chartRequest),
    overlays: Array.isArray(overlays)
      ? overlays.map((layer) => [layer, true])
      : Object.entries(overlays),
  };
}
