import { Assets, type GetAsset } from "./assets";
import { readGeometry } from "./geometry";
import { damaged, ensure, MAX_FILE_BYTES, ReplayError, tooLarge, VERSION } from "./limits";
import { loadDecoder } from "./meshes";
import type { Replay } from "./replay";
import type { ReplayFile } from "./schema";
import { Unpacker } from "./unpacker";
import { readVariant } from "./variant";

/** Makes sure that parsed JSON is a replay in a version that we read. */
export function checkReplay(json: unknown): ReplayFile {
  const file = json as ReplayFile | null;
  if (file?.format !== "mkdocs-replay") throw new ReplayError("This file is not a replay.");
  if (file.version > VERSION) {
    throw new ReplayError(
      `This replay has format version ${file.version}, and this player reads up to ${VERSION}. ` +
        "Upgrade mkdocs-replay.",
    );
  }
  ensure(file.version >= 1 && file.fps > 0, "it has no version or frame rate");
  return file;
}

export function parseReplay(text: string): ReplayFile {
  if (text.length > MAX_FILE_BYTES) throw tooLarge(`it is over ${MAX_FILE_BYTES / 2 ** 20} MB`);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw damaged("it is not valid JSON");
  }
  return checkReplay(json);
}

/**
 * Unpacks a replay.
 *
 * @param getAsset Asked for each asset that is null in the file. What it throws is passed on.
 * @param setting The asset of one of `file.settings`, to read that run of a sweep.
 */
export async function readReplay(
  file: ReplayFile,
  getAsset?: GetAsset,
  setting?: string,
): Promise<Replay> {
  const passedOn = new Set<unknown>();
  const get = async (name: string) => {
    try {
      return await getAsset?.(name);
    } catch (error) {
      passedOn.add(error);
      throw error;
    }
  };
  try {
    const tracks = new Unpacker();
    const assets = new Assets(file, get, tracks);
    const header = checkReplay(setting ? (await assets.find(setting, "setting")).replay : file);
    // It comes while the meshes do. If it fails, the mesh that needs it says so.
    if (header.draco) loadDecoder().catch(() => {});
    assets.preview = header.preview;
    const geometries = await Promise.all(
      (header.geometries ?? []).map((stored) => readGeometry(stored, assets)),
    );
    const source = { fps: header.fps, geometries, tracks, assets };
    const variants = await Promise.all(
      (header.variants ?? []).map((stored) => readVariant(stored, source)),
    );
    const duration = Math.max(0, ...variants.map(({ times }) => times[times.length - 1]));
    return { header, variants, duration };
  } catch (error) {
    // There is no room for a schema validator: a field of the wrong type shows up here.
    const malformed = error instanceof TypeError && !passedOn.has(error);
    throw malformed ? damaged("a field is missing or of the wrong type") : error;
  }
}
