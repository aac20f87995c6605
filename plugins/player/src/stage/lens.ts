/** A view's field of view. */

import { basisOf } from "./basis";
import { eachSphere, type Spheres } from "./motion-bounds";
import type { Camera } from "./types";
import type { Viewpoint } from "./viewpoint";

/** A long lens keeps sizes comparable. An author's distance is meant for MuJoCo's wider one. */
const [AUTOMATIC_FOV, AUTHORS_FOV] = [28, 45];
/** Any wider, and a ball at the end of a long view is drawn as an egg. */
const WIDEST_SLOPE = 0.33;
/** The width in CSS pixels of a column of text on a desktop, where an author chooses a camera. */
const DESKTOP_WIDTH = 680;
const DESKTOP_ASPECT = 1.9;
const MARGIN = 1.1;

/** The field of view is that of the shorter side, so a tall view loses nothing at its sides. */
export function slopesOf({ fov, distance }: Camera, aspect: number): number[] {
  const degrees = Math.min(fov ?? (distance ? AUTHORS_FOV : AUTOMATIC_FOV), 170);
  const slope = Math.tan((degrees * Math.PI) / 360);
  const slopes = [slope * Math.max(1, aspect), slope / Math.min(1, aspect)];
  const narrowing = fov || distance ? 1 : Math.min(1, WIDEST_SLOPE / Math.max(...slopes));
  return slopes.map((value) => value * narrowing);
}

/** How much wider a lens a narrow canvas needs, to keep all of `subject` that a desktop shows. */
export function widening(view: Viewpoint, subject: Spheres, canvasWidth: number): number {
  if (canvasWidth >= DESKTOP_WIDTH) return 1;
  const [across, up] = view.slopes;
  const shorter = Math.min(across, up);
  const desktop = Math.max((across * DESKTOP_WIDTH) / canvasWidth, shorter * DESKTOP_ASPECT);
  const basis = basisOf(view.azimuth, view.elevation, view.roll);
  let needed = 0;
  eachSphere(subject, (center, radius) => {
    const depth = center.sub(view.target).dot(basis.forward) + view.distance;
    const [x, y] = [basis.right, basis.up].map((axis) => Math.abs(center.dot(axis)));
    const isSeen = depth > radius && x - radius < desktop * depth && y - radius < shorter * depth;
    if (isSeen) needed = Math.max(needed, (x + radius) / depth);
  });
  return needed > across ? Math.min(MARGIN * needed, desktop) / across : 1;
}
