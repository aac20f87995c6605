/** Starts WebGL and compiles its shaders, which takes as long as a robot's meshes take to come. */

import { Gpu } from "./gpu";
import { Stage } from "./stage";
import type { Actor } from "./types";

const SAMPLE: Actor = {
  poses: new Float32Array(),
  geometry: {
    bodies: [],
    shapes: [
      { kind: "plane", size: [0, 0, 0] },
      {
        kind: "mesh",
        size: [1, 1, 1],
        mesh: { vertices: [0, 0, 0, 1, 0, 0, 0, 0, 1], triangles: [0, 1, 2] },
      },
    ],
  },
};

export function warmUp(): void {
  if (Gpu.isStarted) return;
  const canvas = document.createElement("canvas");
  canvas.style.cssText = "position: fixed; width: 8px; height: 8px";
  document.body.append(canvas);
  const stage = Stage.create(canvas);
  stage?.setActors([SAMPLE]);
  stage?.draw();
  stage?.dispose();
  canvas.remove();
}
