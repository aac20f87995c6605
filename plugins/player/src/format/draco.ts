/** Runs Draco's decoder. This is bundled apart, as draco.js. */

import load from "draco:loader";
import wasm from "draco:wasm";
import type { Mesh } from "../stage/types";
import { inflate } from "./integers";

/** Null if the bytes are no mesh, or one with more than `maxTriangles`. */
export type DecodeDraco = (
  bytes: Uint8Array,
  maxTriangles: number,
) => Promise<(Mesh & { vertices: Float32Array }) | null>;

let loading: ReturnType<typeof load> | undefined;

export const decodeDraco: DecodeDraco = async (bytes, maxTriangles) => {
  loading ??= inflate(wasm, Infinity).then((wasmBinary) => load({ wasmBinary }));
  const draco = await loading;
  const [decoder, mesh] = [new draco.Decoder(), new draco.Mesh()];

  /** Copies `length` four-byte numbers off the decoder's heap, after `fill` has put them there. */
  const copied = (length: number, fill: (size: number, at: number) => void): ArrayBuffer => {
    const at = draco._malloc(4 * length);
    fill(4 * length, at);
    const { buffer } = draco.HEAPU8.slice(at, at + 4 * length);
    draco._free(at);
    return buffer;
  };
  const attribute = (kind: string, width: number) => {
    const id = decoder.GetAttributeId(mesh, draco[kind]);
    const found = id >= 0 && decoder.GetAttribute(mesh, id);
    if (!found || found.num_components() !== width) return null;
    const fill = (size: number, at: number) =>
      decoder.GetAttributeDataArrayForAllPoints(mesh, found, draco.DT_FLOAT32, size, at);
    return new Float32Array(copied(width * mesh.num_points(), fill));
  };

  try {
    const isSound = decoder.DecodeArrayToMesh(bytes, bytes.length, mesh).ok();
    const vertices = isSound && mesh.num_faces() <= maxTriangles && attribute("POSITION", 3);
    if (!vertices) return null;
    const fill = (size: number, at: number) => decoder.GetTrianglesUInt32Array(mesh, size, at);
    const triangles = new Uint32Array(copied(3 * mesh.num_faces(), fill));
    return { vertices, triangles, uvs: attribute("TEX_COORD", 2), normals: attribute("NORMAL", 3) };
  } finally {
    draco.destroy(mesh);
    draco.destroy(decoder);
  }
};
