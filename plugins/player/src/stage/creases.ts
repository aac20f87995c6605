/** Normals for a mesh that has none: smooth across gentle edges, and split at sharp ones. */

import { Vector3 } from "three";
import type { Surface } from "./primitives";
import type { Mesh, Numbers } from "./types";

/** For each vertex, the first at its place: a seam in the UVs is no seam in the shading. */
function welded({ vertices, uvs }: Mesh): (vertex: number) => number {
  if (!uvs) return (vertex) => vertex;
  const seen = new Map<string, number>();
  const first = new Uint32Array(vertices.length / 3).map((_, i) => {
    const key = `${vertices[3 * i]} ${vertices[3 * i + 1]} ${vertices[3 * i + 2]}`;
    const known = seen.get(key) ?? i;
    seen.set(key, known);
    return known;
  });
  return (vertex) => first[vertex];
}

/** Each triangle's unit normal, and its area. */
function faceNormals({ vertices, triangles }: Mesh): Float32Array {
  const faces = new Float32Array((triangles.length / 3) * 4);
  const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];
  for (let i = 0, at = 0; i < triangles.length; i += 3, at += 4) {
    a.fromArray(vertices, 3 * triangles[i]);
    b.fromArray(vertices, 3 * triangles[i + 1]).sub(a);
    b.cross(c.fromArray(vertices, 3 * triangles[i + 2]).sub(a));
    faces[at + 3] = b.length();
    b.normalize().toArray(faces, at);
  }
  return faces;
}

/** `sources` has the vertex of the mesh that each of the surface's is a copy of. */
export function creased(mesh: Mesh): Surface & { sources: number[] } {
  const { vertices, triangles, uvs, crease = 35 } = mesh;
  const corners = triangles.length;
  const faces = faceNormals(mesh);
  const placeOf = welded(mesh);
  const least = Math.cos((crease * Math.PI) / 180) - 1e-6;

  // Linked lists: the corners at each place, and the copies made of each vertex.
  const firstCorner = new Int32Array(vertices.length / 3).fill(-1);
  const firstCopy = firstCorner.slice();
  const nextCorner = new Int32Array(corners);
  const nextCopy = new Int32Array(corners);
  for (let corner = 0; corner < corners; corner++) {
    const place = placeOf(triangles[corner]);
    nextCorner[corner] = firstCorner[place];
    firstCorner[place] = corner;
  }

  const normal = new Float32Array(3 * corners);
  const sources: number[] = [];
  const [own, other, sum] = [new Vector3(), new Vector3(), new Vector3()];
  const index = new Uint32Array(corners).map((_, corner) => {
    const vertex = triangles[corner];
    own.fromArray(faces, 4 * Math.floor(corner / 3));
    sum.set(0, 0, 0);
    for (let near = firstCorner[placeOf(vertex)]; near >= 0; near = nextCorner[near]) {
      const face = 4 * Math.floor(near / 3);
      other.fromArray(faces, face);
      if (own.dot(other) >= least) sum.addScaledVector(other, faces[face + 3]);
    }
    sum.normalize();
    for (let copy = firstCopy[vertex]; copy >= 0; copy = nextCopy[copy]) {
      if (other.fromArray(normal, 3 * copy).dot(sum) > 0.9999) return copy;
    }
    const copy = sources.push(vertex) - 1;
    sum.toArray(normal, 3 * copy);
    nextCopy[copy] = firstCopy[vertex];
    firstCopy[vertex] = copy;
    return copy;
  });

  const copied = (table: ArrayLike<number>, width: number) =>
    new Float32Array(width * sources.length).map(
      (_, i) => table[width * sources[Math.floor(i / width)] + (i % width)],
    );
  return {
    position: copied(vertices, 3),
    normal: normal.slice(0, 3 * sources.length),
    uv: uvs ? copied(uvs, 2) : undefined,
    index,
    sources,
  };
}

/** By the triangles, since a coarse mesh is refined in place. */
const surfaces = new WeakMap<Numbers, Surface>();

export function meshSurface(mesh: Mesh): Surface {
  const { vertices, normals, uvs, triangles } = mesh;
  const surface =
    surfaces.get(triangles) ??
    (normals
      ? {
          position: new Float32Array(vertices),
          normal: new Float32Array(normals),
          uv: uvs ? new Float32Array(uvs) : undefined,
          index: new Uint32Array(triangles),
        }
      : creased(mesh));
  surfaces.set(triangles, surface);
  return surface;
}
