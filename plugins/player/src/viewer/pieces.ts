/** What is done to a mesh before MuJoCo reads it, by the rules of replay/models/mesh_files.py. */

import type { Piece } from "../loaders/meshes";

/** As shares of the mesh's size. */
const [FLAT, THICKNESS, LEAST_AREA] = [1e-5, 1e-3, 1e-9];
const STL = { header: 84, facet: 50, maxFacets: 200_000 };

export const isPointer = (bytes: Uint8Array) =>
  String.fromCharCode(...bytes.subarray(0, 23)) === "version https://git-lfs";

/** Whether MuJoCo would refuse the file as a mesh of an MJCF. */
export function needsConversion(suffix: string, bytes: Uint8Array): boolean {
  if (suffix !== ".stl") return /^\.(dae|ply|glb|gltf)$/.test(suffix) || isPointer(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const facets = bytes.length < STL.header ? 0 : view.getUint32(STL.header - 4, true);
  return bytes.length !== STL.header + facets * STL.facet || facets > STL.maxFacets;
}

/** Each as long as twice its triangle's area. */
function* normalsOf({ vertices: v, triangles }: Piece): Generator<number[]> {
  for (let at = 0; at < triangles.length; at += 3) {
    const [a, b, c] = [3 * triangles[at], 3 * triangles[at + 1], 3 * triangles[at + 2]];
    const [ux, uy, uz] = [v[b] - v[a], v[b + 1] - v[a + 1], v[b + 2] - v[a + 2]];
    const [wx, wy, wz] = [v[c] - v[a], v[c + 1] - v[a + 1], v[c + 2] - v[a + 2]];
    yield [uy * wz - uz * wy, uz * wx - ux * wz, ux * wy - uy * wx];
  }
}

/** Without those that have no area. */
export function largestFirst(pieces: Piece[]): Piece[] {
  const weighed = pieces.map((piece) => {
    let area = 0;
    for (const normal of normalsOf(piece)) area += Math.hypot(...normal);
    return { piece, area };
  });
  const least = LEAST_AREA * Math.max(...weighed.map(({ area }) => area));
  const kept = weighed.filter(({ area }) => area > least).sort((a, b) => b.area - a.area);
  return kept.map(({ piece }) => piece);
}

export function joined(pieces: Piece[]): Piece {
  const whole: Piece = { vertices: [], triangles: [] };
  for (const { vertices, triangles } of pieces) {
    const start = whole.vertices.length / 3;
    whole.triangles = whole.triangles.concat(triangles.map((id) => id + start));
    whole.vertices = whole.vertices.concat(vertices);
  }
  return whole;
}

function widthAlong({ vertices }: Piece, [x, y, z]: number[]): number {
  let [low, high] = [Infinity, -Infinity];
  for (let at = 0; at < vertices.length; at += 3) {
    const height = x * vertices[at] + y * vertices[at + 1] + z * vertices[at + 2];
    [low, high] = [Math.min(low, height), Math.max(high, height)];
  }
  return high - low;
}

/** A flat mesh as a thin slab behind its face, so that it has a hull. Null if it is not flat. */
export function thickened(piece: Piece): Piece | null {
  let largest = [0, 0, 0];
  for (const each of normalsOf(piece))
    if (Math.hypot(...each) > Math.hypot(...largest)) largest = each;
  const normal = largest.map((part) => part / Math.hypot(...largest));
  const size = Math.max(
    ...[0, 1, 2].map((k) =>
      widthAlong(
        piece,
        [0, 1, 2].map((i) => +(i === k)),
      ),
    ),
  );
  if (widthAlong(piece, normal) > FLAT * size) return null;
  const vertices = piece.vertices.map((value, i) => value - THICKNESS * size * normal[i % 3]);
  return joined([piece, { vertices, triangles: [...piece.triangles].reverse() }]);
}

/** MuJoCo's own binary format. It wants four vertices, so a lone triangle is split at its centre. */
export function mshOf({ vertices, triangles, uvs = [] }: Piece): Uint8Array {
  if (vertices.length < 12) {
    const centred = (rows: number[], width = rows.length / 3) =>
      rows.concat(
        rows.slice(0, width).map((first, k) => (first + rows[width + k] + rows[2 * width + k]) / 3),
      );
    const fan = triangles.flatMap((id, k) => [triangles[k % 3 ? k - 1 : k + 2], id, 3]);
    return mshOf({ vertices: centred(vertices), triangles: fan, uvs: centred(uvs) });
  }
  const words = new Int32Array(4 + vertices.length + uvs.length + triangles.length);
  words.set([vertices.length / 3, 0, uvs.length / 2, triangles.length / 3]);
  new Float32Array(words.buffer).set(vertices.concat(uvs), 4);
  words.set(triangles, 4 + vertices.length + uvs.length);
  return new Uint8Array(words.buffer);
}
