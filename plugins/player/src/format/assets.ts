/** Meshes, textures and the settings of a sweep, from inside a replay or from beside it. */

import type { Mesh } from "../stage/types";
import { damaged, ensure } from "./limits";
import type { ImageAsset, MeshAsset, ReplayFile, SettingAsset } from "./schema";
import type { Unpacker } from "./unpacker";

/** Gives the parsed JSON of `assets/NAME.json`. */
export type GetAsset = (name: string) => Promise<unknown>;

interface Kinds {
  mesh: MeshAsset;
  image: ImageAsset;
  setting: SettingAsset;
}

/** A name is a hash of the content, so all replays on a page can share what is decoded. */
const decoded = new Map<string, WeakRef<object>>();
const decoding = new Map<string, Promise<object>>();

function shared<T extends object>(key: string, decode: () => Promise<T>): Promise<T> {
  const known = decoded.get(key)?.deref() ?? decoding.get(key);
  if (known) return Promise.resolve(known as T);
  const promise = decode()
    .then((value) => {
      decoded.set(key, new WeakRef(value));
      return value;
    })
    .finally(() => decoding.delete(key));
  decoding.set(key, promise);
  return promise;
}

async function unpackMesh(asset: MeshAsset, tracks: Unpacker): Promise<Mesh> {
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

export class Assets {
  readonly #file: ReplayFile;
  readonly #get: GetAsset | undefined;
  readonly #tracks: Unpacker;

  constructor(file: ReplayFile, get: GetAsset | undefined, tracks: Unpacker) {
    this.#file = file;
    this.#get = get;
    this.#tracks = tracks;
  }

  async find<K extends keyof Kinds>(name: string, kind: K): Promise<Kinds[K]> {
    // The caller builds a URL from the name.
    ensure(/^[0-9a-f]{20}$/.test(name), "an asset's name is not a hash");
    const asset = (this.#file.assets?.[name] ?? (await this.#get?.(name))) as Kinds[K] | undefined;
    ensure(asset, `asset ${name} is missing`);
    ensure(asset.asset === kind, `asset ${name} is of the wrong kind`);
    return asset;
  }

  mesh(name: string): Promise<Mesh> {
    return shared(`mesh ${name}`, async () =>
      unpackMesh(await this.find(name, "mesh"), this.#tracks),
    );
  }

  image(name: string): Promise<HTMLImageElement> {
    return shared(`image ${name}`, async () => {
      const { media_type, data } = await this.find(name, "image");
      return new Promise((resolve, reject) => {
        const image = new Image();
        image.onload = () => resolve(image);
        image.onerror = () => reject(damaged(`picture ${name} is corrupt`));
        image.src = `data:${media_type};base64,${data}`;
      });
    });
  }
}
