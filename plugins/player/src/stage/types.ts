/** What the stage draws. Metres and z up; a pose is x y z, then the quaternion x y z w. */

export type Vec3 = readonly [number, number, number];
/** sRGB and alpha, 0 to 1. */
export type Color = readonly [number, number, number, number];
export type Numbers = ArrayLike<number>;
export type ShapeKind =
  "plane" | "sphere" | "capsule" | "cylinder" | "cone" | "ellipsoid" | "box" | "mesh";
export type MarkKind = "points" | "lines" | "arrows" | "triangles" | "labels";

/** Shapes that hold the same object are drawn in one call. */
export interface Mesh {
  vertices: Numbers;
  triangles: Numbers;
  uvs?: Numbers | null;
  normals?: Numbers | null;
  /** Without `normals`, edges sharper than this many degrees are drawn sharp. */
  crease?: number;
  /** Where this is a coarse stand-in: gives the whole mesh, whose fields then replace these. */
  refine?: () => Promise<Mesh>;
}

/** The fields mean what they do in `replay.geometry.Material`. */
export interface Material {
  /** Its top left corner is (u, v) = (0, 0). */
  texture?: TexImageSource | null;
  projection?: "uv" | "planar" | "cube";
  repeat?: readonly [number, number];
  roughness?: number | null;
  metallic?: number;
  emission?: number;
  /** The same, where the texture is a small stand-in. */
  refine?: () => Promise<Material>;
}

export interface Look {
  name?: string;
  /** Without one, what moves has its actor's colour and the rest is neutral. */
  color?: Color | null;
  material?: Material | null;
  layer?: string;
}

/** The fields mean what they do in `replay.geometry.Shape`. */
export interface Shape extends Look {
  kind: ShapeKind;
  size: Vec3;
  /** -1, or left out, if it never moves. */
  body?: number;
  pose?: Numbers;
  mesh?: Mesh | null;
}

export interface Joint {
  body: number;
  kind: "hinge" | "slide" | "ball";
  anchor: Vec3;
  axis: Vec3;
  name?: string;
}

export interface WeightedPoint {
  body: number;
  point: Vec3;
  weight: number;
}

/** The fields mean what they do in `replay.data.common_types.ModelCamera`. */
export interface ModelCamera {
  name: string;
  pose: Numbers;
  fov: number;
  body?: number;
  tracks?: readonly WeightedPoint[];
  aims?: readonly WeightedPoint[];
}

export interface Geometry {
  bodies: readonly string[];
  shapes: readonly Shape[];
  joints?: readonly Joint[];
  /** Each body's centre of mass, in its own frame. */
  centers?: readonly Vec3[];
  /** Layers that are off at first. */
  hidden?: readonly string[];
  cameras?: readonly ModelCamera[];
}

/** Moving points: a surface with `triangles`, rods with `edges`, else balls. */
export interface Deformable extends Look {
  count: number;
  /** frames × count × 3, for the camera to frame. One frame is enough. */
  positions: Float32Array;
  /** 0 draws dots or hairlines. */
  radius?: number;
  triangles?: Numbers | null;
  edges?: Numbers | null;
  uvs?: Numbers | null;
}

export interface Marks extends Look {
  kind: MarkKind;
  /** Those of all frames, for the camera to frame. */
  points?: Float32Array;
  /** 0 keeps them a few pixels thick. */
  radius?: number;
}

/** MuJoCo's convention: degrees, looking along `azimuth`, and down if `elevation` is negative. */
export interface Camera {
  azimuth?: number | null;
  elevation?: number | null;
  distance?: number | null;
  target?: Vec3 | null;
  fov?: number | null;
  /** One of the model's own cameras, in place of all the above but `fov`. */
  name?: string | null;
  /** On a path, when the camera is here. */
  time?: number | null;
}

/** One model on the stage: a variant of a replay, or a live simulation. */
export interface Actor {
  geometry: Geometry;
  /** frames × bodies × 7, for the camera to frame. One frame is enough. */
  poses: Float32Array;
  /** The time of each of those frames. With more than one, the stage offers trails. */
  times?: Numbers;
  slot?: number;
  ghost?: boolean;
  color?: Color | null;
  camera?: Camera | null;
  deformables?: readonly Deformable[];
  marks?: readonly Marks[];
  recoloring?: { shapes: readonly number[] } | null;
  reshaping?: Reshaping | null;
  /** Spheres, as x y z and radius, around all that it does at any setting of a sweep. */
  outline?: { whole: readonly number[]; end: readonly number[] } | null;
  /** The actor that the camera frames in its place: its twin at a sweep's first setting. */
  framedAs?: Actor;
}

/** The shapes that move on their body or change size: frames × shapes × 7, and × 3. */
export interface Reshaping {
  shapes: readonly number[];
  poses: Float32Array;
  sizes: Float32Array;
}

/** An actor at one instant. The stage reads it when it draws, so its arrays can be reused. */
export interface Frame {
  /** bodies × 7. A body whose pose is not finite is hidden. */
  poses: Numbers;
  /** Where trails end. */
  time?: number;
  /** 0 for each body that sleeps. */
  awake?: Numbers | null;
  /** count × 3 for each of the actor's deformables. */
  deformables?: readonly Numbers[];
  /** For each of the actor's marks: marks × points of a mark × 3, and maybe marks × 4 colours. */
  marks?: readonly { points: Numbers; colors?: Numbers | null; texts?: string[] }[];
  /** Four numbers for each of the actor's `recoloring.shapes`. */
  colors?: Numbers | null;
  /** Seven numbers, and three, for each of the actor's `reshaping.shapes`. */
  shapePoses?: Float32Array;
  shapeSizes?: Float32Array;
}

export interface Arrangement {
  layout?: "split" | "row" | "overlay";
  /** Metres between the slots of a row; or the step from one to the next. */
  spacing?: number | Vec3 | null;
  /** Whether the camera frames the whole run, or its last poses. */
  fit?: "run" | "end" | null;
  /** Views across, in a split. Left out, it is what shows the action largest. */
  columns?: number | null;
  /** What it leaves out comes from the actors' own camera, and then from the action. A list is a path. */
  camera?: Camera | Camera[] | null;
  /** The name of a body for the camera to move with. */
  follow?: string | null;
  /** Whether coarse meshes and small textures will do, as on a gallery's card. */
  coarse?: boolean;
}

/** A rectangle of the canvas in CSS pixels, and the actors that it shows. */
export interface View {
  x: number;
  y: number;
  width: number;
  height: number;
  actors: number[];
}

export interface Hit {
  actor: number;
  /** -1 for a static shape or a deformable. */
  body: number;
  /** -1 for a deformable. */
  shape: number;
  /** The body's name, or else the shape's or deformable's. */
  name: string;
  /** Where it was hit, in the actor's world. */
  point: Vec3;
}

export interface StageEvents {
  /** The picture on the canvas has changed. */
  onDraw?(): void;
  /** `views` has changed. */
  onViews?(views: readonly View[]): void;
  /** The mouse is over something, or a finger tapped it. x and y are in the canvas. */
  onHover?(hit: Hit | null, x: number, y: number): void;
  onClick?(hit: Hit | null): void;
  /**
   * A drag starts on `hit`. To take it from the camera, return a function: it is called with each
   * new place of the grabbed point, and with null at the end.
   */
  onGrab?(hit: Hit): ((point: Vec3 | null) => void) | null | undefined;
  /** Whole meshes or textures could not be loaded, and their coarse stand-ins stay. */
  onCoarse?(error: unknown): void;
  /** The page's WebGL context was lost, or is back. The stage redraws by itself. */
  onContext?(lost: boolean): void;
}
