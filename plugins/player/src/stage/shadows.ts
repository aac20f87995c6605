/** The sun's shadow on everything, and the dark patch where things touch the floor. */

import { Matrix4, Vector3 } from "three";
import { type Basis, basisOf } from "./basis";
import { IDENTITY } from "./batch";
import { CONTACT_TEXELS, SHADOW_TEXELS, setUniforms } from "./gpu";
import { type CameraPose, viewMatrix } from "./orbit";
import type { Pane } from "./panes";
import { type Item, PASSES, type PassRenderer } from "./passes";
import { turnOf } from "./rigid-shapes";

/** The shadow's blur, in texels of its map. */
const BLUR = 2.5;

function parallel(basis: Basis, from: Vector3, half: number, near: number, far: number): Matrix4 {
  return new Matrix4()
    .makeOrthographic(-half, half, half, -half, near, far)
    .multiply(viewMatrix(basis, from));
}

/** Draws both maps for a view, and sets the uniforms that read them. */
export function castShadows(
  passes: PassRenderer,
  pane: Pane,
  cameraPose: CameraPose,
  casters: Item[],
): void {
  const { shadowMap, contactMap } = passes.gpu;
  const { typicalSize } = pane.drawnActors[0].motionBounds;
  // The maps cover the action, or what is in view where the reader has come closer.
  const inView = 1.5 * cameraPose.distance * Math.max(...pane.slopes);
  const isClose = inView < pane.radius;
  const center = isClose ? cameraPose.target : cameraPose.focus;
  const covered = isClose ? 1.5 * inView : Math.max(1.5 * pane.radius, inView / 1.5);

  // The light stays where it is in the world: high, over the left shoulder of the first camera.
  const sun = basisOf(cameraPose.firstAzimuth - 28, -75);
  const softness = Math.max(
    Math.min(typicalSize / 6, covered / 60),
    (2 * BLUR * covered) / SHADOW_TEXELS,
  );
  const half = (softness * SHADOW_TEXELS) / (2 * BLUR);
  const depth = 4 * Math.max(half, pane.radius);
  const toShadow = parallel(sun, center, half, -depth, depth);
  setUniforms({ viewProjection: toShadow });
  passes.gpu.clear(shadowMap);
  passes.draw([casters, PASSES.shadow]);

  // Contact shadows: the scene seen from under the floor, darker the nearer it is.
  const host = casters.length
    ? pane.drawnActors.find(({ motionBounds }) => motionBounds.ground)
    : undefined;
  const pose = host?.motionBounds.ground?.pose ?? IDENTITY;
  const axis = (x: number, y: number, z: number) =>
    new Vector3(x, y, z).applyQuaternion(turnOf(pose));
  const upward = { right: axis(1, 0, 0), up: axis(0, -1, 0), forward: axis(0, 0, 1) };
  const origin = new Vector3().fromArray(pose).add(host?.offset ?? new Vector3());
  const foot = center.clone().sub(origin).projectOnPlane(upward.forward).add(origin);
  const height = Math.max(2 * typicalSize, covered / 25);
  const toContact = parallel(upward, foot, covered, -height / 40, height);
  if (host) {
    setUniforms({ viewProjection: toContact });
    passes.gpu.clear(contactMap);
    passes.draw([casters, PASSES.shadow]);
  }
  const blur = Math.max(height / 8 / covered, 1.5 / CONTACT_TEXELS);
  setUniforms({
    ...{ toShadow, toContact, softness, light: sun.forward.negate() },
    ...{ shadowMap: shadowMap.depthTexture, contactMap: host ? contactMap.texture : null },
    contact: [blur, Math.log2(0.7 * blur * CONTACT_TEXELS), +!!host],
  });
}
