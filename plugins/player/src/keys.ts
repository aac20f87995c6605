// Generated from `python -m replay.site` by `make types`. Do not edit.

export type Root = PlayerKeys | LabSpec | ChartKeys;

/**
 * The keys that become attributes of `<replay-player>`.
 */
export interface PlayerKeys {
  charts?: (string | ReplayChart)[] | string | boolean;
  camera?: CameraKeys[] | CameraKeys;
  height?: number;
  layout?: "overlay" | "row" | "split";
  spacing?: number | [number, number, number];
  fit?: "end" | "run";
  start?: number;
  speed?: number;
  loop?: boolean;
  autoplay?: boolean;
  overlays?:
    | string[]
    | {
        [k: string]: boolean;
      }
    | string;
  variants?: string[] | string;
  values?: {
    [k: string]: boolean | number | string;
  };
}
/**
 * A chart of metrics, of facts against a parameter, or of a table's columns.
 */
export interface ReplayChart {
  label?: string;
  ylabel?: string;
  xlabel?: string;
  unit?: string;
  log?: boolean;
  ymin?: number;
  ymax?: number;
  refLines?: RefLine[];
  key?: string;
  keys?: string[];
  fact?: string;
  facts?: string[];
  table?: string;
  x?: string;
  scene?: string;
}
/**
 * A horizontal line of reference. In a replay, `y` may name a fact.
 */
export interface RefLine {
  y: number | string;
  label?: string;
}
/**
 * Angles are in degrees. What is left out is chosen by the player.
 */
export interface CameraKeys {
  azimuth?: number;
  elevation?: number;
  distance?: number;
  target?: [number, number, number];
  fov?: number;
  follow?: string;
  name?: string;
  time?: number;
}
/**
 * The keys that the browser is given.
 */
export interface LabSpec {
  key?: number;
  stopAt?: number;
  autoplay?: boolean;
  speed?: number;
  height?: number;
  camera?: CameraKeys;
  toggles?: (
    | "collision"
    | "com"
    | "contacts"
    | "forces"
    | "frames"
    | "joints"
    | "shadows"
    | "sites"
    | "tendons"
  )[];
  overlays?:
    | (
        | "collision"
        | "com"
        | "contacts"
        | "forces"
        | "frames"
        | "joints"
        | "shadows"
        | "sites"
        | "tendons"
      )[]
    | {
        [k: string]: boolean;
      };
  forceScale?: number;
  trail?: string;
  setup?: string;
  controller?: string;
  controls?: Control[];
  readouts?: Readout[];
  plots?: LabPlot[];
}
/**
 * A slider, a select if it has `options`, or a button if it has `run`.
 */
export interface Control {
  label: string;
  name?: string;
  unit?: string;
  min?: number;
  max?: number;
  step?: number;
  value?: boolean | number | string;
  digits?: number;
  options?: [string, boolean | number | number | string][];
  run?: string;
  apply?: string;
  set?: string;
  param?: string;
  reset?: boolean;
  type?: "button" | "select" | "slider";
  init?: boolean;
}
/**
 * A value that is shown as it changes.
 */
export interface Readout {
  label: string;
  expr: string;
  digits?: number;
  unit?: string;
}
/**
 * The last `window` seconds of some traces, against time or against the expression `x`.
 */
export interface LabPlot {
  label?: string;
  ylabel?: string;
  xlabel?: string;
  unit?: string;
  log?: boolean;
  ymin?: number;
  ymax?: number;
  refLines?: RefLine[];
  traces: PlotLine[];
  x?: string;
  window?: number;
  height?: number;
}
/**
 * One line of a plot.
 */
export interface PlotLine {
  label: string;
  expr: string;
  dash?: boolean | number[];
}
/**
 * The keys of any chart. `label` and `ylabel` both name the y axis.
 */
export interface ChartKeys {
  label?: string;
  ylabel?: string;
  xlabel?: string;
  unit?: string;
  log?: boolean;
  ymin?: number;
  ymax?: number;
  refLines?: RefLine[];
}
