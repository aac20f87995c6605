/** Mesh files that MuJoCo does not read, turned into ones that it does. */

import { readCollada } from "./collada";
import { suffixOf } from "./paths";
import { decode, SourceError, type SourceLocation } from "./xml";

/** Python reads these with trimesh. The viewer does not. */
export const UNREAD = [".glb", ".gltf", ".ply"];
const STL = { header: 84, facet: 50, mostFacets: 200_000 };

const encoder = new TextEncoder();

/** @param triangles Nine numbers for each. Corners that coincide become one vertex. */
function objOf(triangles: number[]): Uint8Array {
  const vertices = new Map<string, number>();
  const faces: string[] = [];
  const idAt = (at: number) => {
    const line = `v ${triangles[at]} ${triangles[at + 1]} ${triangles[at + 2]}`;
    return vertices.get(line) ?? vertices.set(line, vertices.size + 1).size;
  };
  for (let at = 0; at < triangles.length; at += 9)
    faces.push(`f ${idAt(at)} ${idAt(at + 3)} ${idAt(at + 6)}`);
  return encoder.encode([...vertices.keys(), ...faces, ""].join("\n"));
}

/** The triangles of an STL that is text, or too large for MuJoCo. Null if it takes the file. */
function refusedStl(bytes: Uint8Array): number[] | null {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const facets = bytes.length < STL.header ? 0 : view.getUint32(STL.header - 4, true);
  if (bytes.length !== STL.header + facets * STL.facet) {
    const rows = decode(bytes).matchAll(/^[ \t]*vertex\s+(\S+)\s+(\S+)\s+(\S+)/gim);
    return [...rows].flatMap((row) => row.slice(1).map(Number));
  }
  if (facets <= STL.mostFacets) return null;
  const offsetOf = (i: number) => STL.header + STL.facet * Math.floor(i / 9) + 12 + 4 * (i % 9);
  return Array.from({ length: 9 * facets }, (_, i) => view.getFloat32(offsetOf(i), true));
}

/** The mesh as MuJoCo can have it, and its suffix then. A URDF means the whole of an OBJ. */
export function readableMesh(
  path: string,
  bytes: Uint8Array,
  where: SourceLocation,
  isUrdf: boolean,
): [Uint8Array, string] {
  const suffix = suffixOf(path);
  if (decode(bytes.subarray(0, 40)).startsWith("version https://git-lfs")) {
    throw new SourceError(where, `${path} is a Git LFS pointer, not a mesh. Run: git lfs pull`);
  }
  if (UNREAD.includes(suffix)) {
    throw new SourceError(
      where,
      `${path}: the viewer reads STL, OBJ, DAE and MSH. Export it as one of those.`,
    );
  }
  if (suffix === ".obj" && isUrdf) {
    // MuJoCo reads only the first object or group.
    return [encoder.encode(decode(bytes).replace(/^[ \t]*[og](?:[ \t].*)?$/gm, "")), suffix];
  }
  const triangles =
    suffix === ".dae" ? readCollada(decode(bytes)) : suffix === ".stl" && refusedStl(bytes);
  if (!triangles) return [bytes, suffix];
  if (!triangles.length || triangles.length % 9 || !triangles.every(Number.isFinite)) {
    throw new SourceError(where, `${path} is not a whole mesh. Export it again.`);
  }
  return [objOf(triangles), ".obj"];
}
