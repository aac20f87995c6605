/** Meshes, textures and the settings of a sweep, from inside a replay or from beside it. */

import type { Material, Mesh } from "../stage/types";
import { damaged, ensure } from "./limits";
import { decompressMesh, unpackMesh } from "./meshes";
import type { DracoAsset, ImageAsset, PreviewAsset, ReplayFile } from "./schema";
import type { Unpacker } from "./unpacker";

/** Gives the parsed JSON of `assets/NAME.json`. */
export type GetAsset = (name: string) => Promise<unknown>;

type Asset = NonNullable<NonNullable<ReplayFile["assets"]>[string]>;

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

function decodeImage(name: string, { media_type, data }: ImageAsset): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(damaged(`picture ${name} is corrupt`));
    image.src = `data:${media_type};base64,${data}`;
  });
}

export class Assets {
  /** The name of the asset with the stand-ins for the run that is being read. */
  preview?: string | null;
  #preview?: Promise<PreviewAsset>;
  readonly #file: ReplayFile;
  readonly #get: GetAsset | undefined;
  readonly #tracks: Unpacker;

  constructor(file: ReplayFile, get: GetAsset | undefined, tracks: Unpacker) {
    this.#file = file;
    this.#get = get;
    this.#tracks = tracks;
  }

  async find<K extends Asset["asset"]>(name: string, ...kinds: K[]): Promise<Asset & { asset: K }> {
    // The caller builds a URL from the name.
    ensure(/^[0-9a-f]{20}$/.test(name), "an asset's name is not a hash");
    const asset = (this.#file.assets?.[name] ?? (await this.#get?.(name))) as Asset & { asset: K };
    ensure(asset, `asset ${name} is missing`);
    ensure(kinds.includes(asset.asset), `asset ${name} is of the wrong kind`);
    return asset;
  }

  /** The mesh, or else a coarse one that can `refine` itself. */
  async mesh(name: string): Promise<Mesh> {
    const refine = () =>
      shared(`mesh ${name}`, async () => {
        const asset = await this.find(name, "mesh", "draco");
        return asset.asset === "mesh"
          ? unpackMesh(asset, this.#tracks)
          : decompressMesh(asset, this.#tracks);
      });
    const coarse = await this.#standIn(name, "mesh");
    if (coarse?.asset !== "draco") return refine();
    return shared(`coarse ${name} ${this.preview}`, async () => ({
      ...(await decompressMesh(coarse, this.#tracks)),
      refine,
    }));
  }

  image(name: string): Promise<HTMLImageElement> {
    return shared(`image ${name}`, async () => decodeImage(name, await this.find(name, "image")));
  }

  /** The texture, or else a small one and the way to the whole. */
  async texture(name: string): Promise<Pick<Material, "texture" | "refine">> {
    const refine = async () => ({ texture: await this.image(name) });
    const small = await this.#standIn(name, "image");
    if (small?.asset !== "image") return refine();
    const texture = await shared(`small ${name}`, () => decodeImage(name, small));
    return { texture, refine };
  }

  /** What is drawn while an asset is on its way. One that is at hand needs none. */
  async #standIn(name: string, kind: string): Promise<DracoAsset | ImageAsset | undefined> {
    const { preview } = this;
    if (!preview || this.#file.assets?.[name] || decoded.get(`${kind} ${name}`)?.deref()) return;
    this.#preview ??= shared(`preview ${preview}`, () => this.find(preview, "preview"));
    return (await this.#preview).stand_ins[name];
  }
}
