/** Undoes `replay.format.meshes` and `replay.format.draco`. */

import type { Mesh } from "../stage/types";
import { loadBundle } from "../ui/loader";
import type { DecodeDraco } from "./draco";
import { inflate } from "./integers";
import { ensure } from "./limits";
import type { DracoAsset, MeshAsset } from "./schema";
import { isCount, type Unpacker } from "./unpacker";

const BYTES_PER_VALUE = 8;
const HEADER_BYTES = 1024;

export async function unpackMesh(asset: MeshAsset, tracks: Unpacker): Promise<Mesh> {
  const count = (asset.vertices.rows * asset.vertices.columns) / 3;
  const [vertices, triangles, uvs, normals] = await Promise.all([
    tracks.floats(asset.vertices, 3),
    tracks.integers(asset.corners, 3),
    asset.uvs && tracks.floats(asset.uvs, 2, count),
    asset.normals && tracks.floats(asset.normals, 3, count),
  ]);
  for (let i = 0, unused = 0; i < triangles.length; i++) {
    const corner = triangles[i] ? unused - triangles[i] : unused++;
    ensure(corner >= 0 && corner < count, "a mesh names a vertex that it does not have");
    triangles[i] = corner;
  }
  return { vertices, triangles, uvs: uvs ?? null, normals: normals ?? null, crease: asset.crease };
}

/** One request for all the meshes that ask at once; another only if it has failed. */
let decoder: Promise<DecodeDraco> | undefined;

export function loadDecoder(): Promise<DecodeDraco> {
  decoder ??= loadBundle<DecodeDraco>("draco").finally(() => {
    decoder = undefined;
  });
  return decoder;
}

export async function decompressMesh(asset: DracoAsset, tracks: Unpacker): Promise<Mesh> {
  const { triangles, origin, step, crease } = asset;
  ensure(isCount(triangles) && step > 0, "a mesh does not state its size");
  tracks.reserve(9 * triangles);
  const [decode, bytes] = await Promise.all([
    loadDecoder(),
    inflate(asset.data, HEADER_BYTES + 9 * triangles * BYTES_PER_VALUE),
  ]);
  const mesh = await decode(bytes, triangles);
  ensure(mesh, "a mesh's data is corrupt");
  return {
    ...mesh,
    crease,
    vertices: mesh.vertices.map((cell, i) => (origin[i % 3] + cell) * step),
  };
}
