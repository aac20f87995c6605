/** The files that the build publishes for MuJoCo: gzipped, each with a twin for file://. */

import { loadText } from "../kit";

/** A model, and all that it names. */
export interface ModelFiles {
  xml: string;
  assets: Record<string, Uint8Array>;
  /** Even out moments of inertia that no body can have, which MuJoCo would refuse. */
  balance?: boolean;
}

/** Their addresses, from the engine's folder. */
export interface PublishedModel {
  xml: string;
  assets: Record<string, string>;
}

const GZIP = [0x1f, 0x8b];

async function loadBytes(url: URL, name: string, signal: AbortSignal) {
  if (url.protocol === "file:") {
    const text = atob(await loadText(url));
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  }
  const unreachable = () => {
    throw new Error(`${name} could not be fetched. Check the connection.`);
  };
  const response = await fetch(url, { signal }).catch(unreachable);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${name}.`);
  return new Uint8Array(await response.arrayBuffer().catch(unreachable));
}

export async function loadArchive(engine: string | URL, path: string, signal: AbortSignal) {
  const url = new URL(path, new URL(engine, document.baseURI));
  const name = path.slice(path.lastIndexOf("/") + 1);
  const bytes = await loadBytes(url, name, signal);
  // Some servers call a .gz an encoding, and then the browser has unpacked it.
  if (GZIP.some((byte, i) => bytes[i] !== byte)) return bytes;
  const packed = new Response(bytes).body as ReadableStream<BufferSource>;
  const unpacked = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(
    await unpacked.arrayBuffer().catch(() => {
      throw new Error(`${name} is damaged.`);
    }),
  );
}

export async function loadModelFiles(
  engine: string | URL,
  published: PublishedModel,
  signal: AbortSignal,
): Promise<ModelFiles> {
  const load = (path: string) => loadArchive(engine, path, signal);
  const names = Object.keys(published.assets);
  const [xml, ...contents] = await Promise.all(
    [published.xml, ...Object.values(published.assets)].map(load),
  );
  return {
    xml: new TextDecoder().decode(xml),
    assets: Object.fromEntries(names.map((name, i) => [name, contents[i]])),
  };
}
