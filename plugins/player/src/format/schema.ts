// Generated from `python -m replay.format` by `make types`. Do not edit.

export type Root = ReplayFile;

/**
 * An asset that is null here is the file `assets/NAME.json` beside this one.
 *
 * `draco` says that some mesh, at some setting, needs that decoder.
 */
export interface ReplayFile {
  fps: number;
  device?: string;
  engines?: {
    [k: string]: string;
  };
  commits?: {
    [k: string]: string;
  };
  packages?: {
    [k: string]: string;
  };
  revision?: number;
  run?: RunSpec | null;
  sources?: {
    [k: string]: string;
  };
  lookups?: Lookups | null;
  outputs?: string[];
  undone?: boolean;
  facts?: {
    [k: string]: Fact;
  };
  claims?: Claim[];
  params?: Param[];
  values?: {
    [k: string]: boolean | number | string;
  };
  settings?: Setting[];
  quantities?: {
    [k: string]: Quantity;
  };
  notes?: Note[];
  output?: string | null;
  cells?: CellResult[];
  result?: {} | null;
  format: "mkdocs-replay";
  version: 1 | 2;
  exact?: boolean;
  draco?: boolean;
  preview?: string | null;
  figures?: string[];
  attachments?: {
    [k: string]: string;
  };
  geometries?: StoredGeometry[];
  variants?: StoredVariant[];
  assets?: {
    [k: string]:
      MeshAsset | DracoAsset | ImageAsset | FileAsset | PreviewAsset | SettingAsset | null;
  };
}
/**
 * Everything asked for that changes a run. Paths are relative to the project's root.
 */
export interface RunSpec {
  script?: string | null;
  module?: string | null;
  model?: string | null;
  args?: string[];
  cwd?: string | null;
  env?: {
    [k: string]: string;
  };
  seconds?: number | null;
  fps?: number | null;
  keyframe?: number | string | null;
  device?: string | null;
  inputs?: string[];
  worlds?: number[] | null;
  allow_errors?: boolean;
  mocap?: {
    [k: string]: Waypoint[];
  };
}
/**
 * Where a dragged body is at a time: at `pos`, or at `offset` from where it began.
 */
export interface Waypoint {
  time: number;
  pos?: [number, number, number] | null;
  offset?: [number, number, number] | null;
  quat?: [number, number, number, number] | null;
}
/**
 * What a run learned of its surroundings, besides the content of its `sources`.
 *
 * Attributes:
 *     missing: Files that it looked for in vain.
 *     folders: Folders that it found, and did not list.
 *     listings: For each glob, such as "data/*", a hash of the names that matched.
 *     links: For each symbolic link that it followed by hand, a hash of the target.
 *     rewritten: Files that it looked for and then wrote, with the hashes that it left them with.
 *     variables: The environment variables that its own code read, and whether each was set.
 *     unseen: Where not all reads could be seen, one hash of all the project's data files.
 */
export interface Lookups {
  missing?: string[];
  folders?: string[];
  listings?: {
    [k: string]: string;
  };
  links?: {
    [k: string]: string;
  };
  rewritten?: {
    [k: string]: string;
  };
  variables?: {
    [k: string]: boolean;
  };
  unseen?: string;
}
/**
 * A measured value, or rows of them under `columns`. None stands for "not a number".
 *
 * A cost table has the `hardware` that it was timed on, and its number of `rounds`.
 */
export interface Fact {
  value: boolean | number | string | (boolean | number | string | null)[][] | null;
  unit?: string;
  digits?: number | null;
  label?: string;
  columns?: Column[];
  hardware?: string;
  rounds?: number;
}
/**
 * One column of a fact that is a table.
 */
export interface Column {
  name: string;
  unit?: string;
  digits?: number | null;
}
/**
 * A sentence that the script checked.
 */
export interface Claim {
  text: string;
  holds: boolean;
  always?: boolean;
}
/**
 * A parameter that the script is recorded at, once for each of `values`.
 */
export interface Param {
  name: string;
  default: boolean | number | string;
  values: (boolean | number | string)[];
  label?: string;
  unit?: string;
}
/**
 * A run at other values of the parameters. `asset` holds its whole replay.
 */
export interface Setting {
  values: {
    [k: string]: boolean | number | string;
  };
  asset: string;
  facts?: {
    [k: string]: Fact;
  };
}
/**
 * How a metric is named on an axis.
 */
export interface Quantity {
  label?: string;
  unit?: string;
}
/**
 * Something that went wrong in a run, or that could not be drawn.
 */
export interface Note {
  kind: "diverged" | "non-finite" | "overflow" | "repaired" | "truncated" | "undrawn";
  text: string;
  variant?: string | null;
  frame?: number | null;
  intended?: boolean;
}
/**
 * What came of a notebook's cell of code.
 *
 * Attributes:
 *     digest: A hash of its code.
 *     state: "setup" was run without its installing, and "colab" without its calls to Colab.
 *         "offline" could not download, and "blocked" needs what such a cell makes.
 */
export interface CellResult {
  digest: string;
  state?: "blocked" | "colab" | "offline" | "run" | "setup" | "skipped";
  outputs?: CellOutput[];
}
/**
 * One thing that a notebook's cell printed or displayed.
 *
 * Attributes:
 *     text: For a player of captured runs, what their labels start with.
 *     figures: Indices into the recording's. HTML names the first of them "figure-0".
 *     variants: Indices into the recording's, for a player; `notes` and `speed` are its own.
 */
export interface CellOutput {
  kind: "error" | "html" | "maths" | "omitted" | "picture" | "player" | "text";
  text?: string;
  figures?: number[];
  variants?: number[];
  notes?: Note[];
  speed?: number | null;
}
export interface StoredGeometry {
  bodies?: string[];
  shapes?: StoredShape[];
  joints?: Joint[];
  centers?: [number, number, number][];
  hidden?: string[];
  cameras?: ModelCamera[];
}
export interface StoredShape {
  kind: "box" | "capsule" | "cone" | "cylinder" | "ellipsoid" | "mesh" | "plane" | "sphere";
  /**
   * @minItems 3
   * @maxItems 3
   */
  size: [number, number, number];
  body?: number;
  /**
   * @minItems 7
   * @maxItems 7
   */
  pose?: [number, number, number, number, number, number, number];
  color?: [number, number, number, number] | null;
  name?: string;
  mesh?: string | null;
  material?: StoredMaterial | null;
  layer?: string;
}
export interface StoredMaterial {
  texture?: string | null;
  projection?: "cube" | "planar" | "uv";
  /**
   * @minItems 2
   * @maxItems 2
   */
  repeat?: [number, number];
  roughness?: number | null;
  metallic?: number;
  emission?: number;
}
/**
 * A joint's place and axis, in the frame of the body that it moves.
 */
export interface Joint {
  body: number;
  kind: "ball" | "hinge" | "slide";
  /**
   * @minItems 3
   * @maxItems 3
   */
  anchor: [number, number, number];
  /**
   * @minItems 3
   * @maxItems 3
   */
  axis: [number, number, number];
  name?: string;
}
/**
 * A camera that a model names. It looks along its own -z, with y up.
 *
 * Attributes:
 *     pose: In the frame of `body`.
 *     fov: In degrees, from bottom to top.
 *     tracks: The mean of these points is added to its position.
 *     aims: It turns to the mean of these points, and stays upright.
 */
export interface ModelCamera {
  name: string;
  /**
   * @minItems 7
   * @maxItems 7
   */
  pose: [number, number, number, number, number, number, number];
  fov: number;
  body?: number;
  tracks?: WeightedPoint[];
  aims?: WeightedPoint[];
}
/**
 * A point in a body's frame, and its share in a mean of such points.
 */
export interface WeightedPoint {
  body: number;
  /**
   * @minItems 3
   * @maxItems 3
   */
  point: [number, number, number];
  weight: number;
}
/**
 * `geometry` is an index into the file's. With no `times`, frame i is at i / fps.
 */
export interface StoredVariant {
  label: string;
  slot: number;
  geometry: number;
  frames: number;
  digest: string;
  poses: GridTrack | FloatTrack | PoseTrack;
  metrics?: {
    [k: string]: GridTrack | FloatTrack | PoseTrack;
  };
  times?: (GridTrack | FloatTrack | PoseTrack) | null;
  ghost?: boolean;
  scene?: string | null;
  color?: [number, number, number, number] | null;
  camera?: Camera | null;
  awake?: (GridTrack | FloatTrack | PoseTrack) | null;
  deformables?: StoredDeformable[];
  marks?: StoredMarks[];
  recoloring?: StoredRecoloring | null;
  drift?: StoredDrift | null;
  reshaping?: StoredReshaping | null;
  events?: RunEvent[];
  outline?: SweepOutline | null;
}
/**
 * Whole multiples of `step`.
 */
export interface GridTrack {
  codec: "grid";
  rows: number;
  columns: number;
  data: string;
  step?: number;
}
/**
 * Doubles that keep the first `bits` bits of their fraction.
 */
export interface FloatTrack {
  codec: "float";
  rows: number;
  columns: number;
  data: string;
  bits?: number;
}
/**
 * Seven columns a body, stored as six: its position on a grid, and its turn since last row.
 */
export interface PoseTrack {
  codec: "pose";
  rows: number;
  columns: number;
  data: string;
  step: number;
  turn: number;
}
/**
 * A point of view in MuJoCo's terms: degrees, looking along `azimuth`, down if negative.
 */
export interface Camera {
  azimuth?: number | null;
  elevation?: number | null;
  distance?: number | null;
  target?: [number, number, number] | null;
  fov?: number | null;
}
export interface StoredDeformable {
  name: string;
  positions: GridTrack | FloatTrack | PoseTrack;
  radius?: number;
  triangles?: (GridTrack | FloatTrack | PoseTrack) | null;
  edges?: (GridTrack | FloatTrack | PoseTrack) | null;
  uvs?: (GridTrack | FloatTrack | PoseTrack) | null;
  color?: [number, number, number, number] | null;
  material?: StoredMaterial | null;
  layer?: string;
}
/**
 * `points` has a row a mark; or, with no `counts`, a row a frame and the same marks in each.
 *
 * `texts` has each text of the labels once, and `text_indices` a row for each label.
 */
export interface StoredMarks {
  name: string;
  kind: "arrows" | "labels" | "lines" | "points" | "triangles";
  points: GridTrack | FloatTrack | PoseTrack;
  counts?: (GridTrack | FloatTrack | PoseTrack) | null;
  radius?: number;
  color?: [number, number, number, number] | null;
  colors?: (GridTrack | FloatTrack | PoseTrack) | null;
  layer?: string;
  texts?: string[];
  text_indices?: (GridTrack | FloatTrack | PoseTrack) | null;
}
export interface StoredRecoloring {
  shapes: number[];
  colors: GridTrack | FloatTrack | PoseTrack;
}
export interface StoredDrift {
  identical: boolean;
  distance: GridTrack | FloatTrack | PoseTrack;
}
/**
 * For these shapes, in each frame, the pose on their body and the size.
 */
export interface StoredReshaping {
  shapes: number[];
  poses: GridTrack | FloatTrack | PoseTrack;
  sizes: GridTrack | FloatTrack | PoseTrack;
}
/**
 * Something that happened in a run, at a frame.
 */
export interface RunEvent {
  frame: number;
  text: string;
}
/**
 * Spheres, as x y z and radius, around what a variant does at any setting of a sweep.
 */
export interface SweepOutline {
  whole: number[];
  end: number[];
}
/**
 * `corners` is one column, three rows a triangle.
 *
 * Vertices are numbered in order of first use. A corner of 0 is the next unused vertex, and n is
 * the one n places before that.
 */
export interface MeshAsset {
  asset: "mesh";
  vertices: GridTrack | FloatTrack | PoseTrack;
  corners: GridTrack | FloatTrack | PoseTrack;
  crease: number;
  uvs?: (GridTrack | FloatTrack | PoseTrack) | null;
  normals?: (GridTrack | FloatTrack | PoseTrack) | null;
}
/**
 * A mesh of at most this many triangles. `data` is base64 of a deflated Draco file.
 *
 * Its positions are whole numbers: a vertex is at (`origin` + position) × `step`.
 */
export interface DracoAsset {
  asset: "draco";
  triangles: number;
  /**
   * @minItems 3
   * @maxItems 3
   */
  origin: [number, number, number];
  step: number;
  crease: number;
  data: string;
}
/**
 * `data` is base64.
 */
export interface ImageAsset {
  asset: "image";
  media_type: "image/jpeg" | "image/png" | "image/svg+xml" | "image/webp";
  data: string;
}
/**
 * `data` is base64 of the deflated file.
 */
export interface FileAsset {
  asset: "file";
  data: string;
}
/**
 * Coarse meshes and small textures, each under the name of the asset that it stands in for.
 */
export interface PreviewAsset {
  asset: "preview";
  stand_ins: {
    [k: string]: DracoAsset | ImageAsset;
  };
}
/**
 * The run at one setting of a sweep. Its own assets are listed by the file that names it.
 */
export interface SettingAsset {
  asset: "setting";
  replay: ReplayFile;
}
