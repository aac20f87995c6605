/** Fetching JSON from a server, or from disk, where only a classic script can be loaded. */

import { make } from "./dom";

function fromDisk(url: URL): Promise<string> {
  const script = make("script");
  const twin = new URL(url);
  twin.pathname += ".js";
  return new Promise<string>((resolve, reject) => {
    script.addEventListener("replay-data", (event) => resolve((event as CustomEvent).detail));
    // A script that has run has handed over its data by now, and then this changes nothing.
    script.onload = script.onerror = () => reject(new Error(`${nameOf(twin)} could not be read.`));
    script.src = twin.href;
    document.head.append(script);
  }).finally(() => script.remove());
}

/** Where player.js came from. Empty in a page that holds all its scripts itself. */
const home = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;

/** What the bundle NAME.js beside player.js offers. It is fetched when it is first asked for. */
export async function loadBundle<Offer>(name: string): Promise<Offer> {
  const offered = (): Offer => Reflect.get(globalThis, Symbol.for(`mkdocs-replay.${name}`));
  if (!offered() && home) {
    const script = make("script");
    script.src = new URL(`${name}.js`, home).href;
    await new Promise((done) => {
      script.onload = script.onerror = done;
      document.head.append(script);
    });
    script.remove();
  }
  if (!offered()) throw new Error(`${name}.js could not be fetched. Check the connection.`);
  return offered();
}

const nameOf = (url: URL) => url.pathname.split("/").pop();

/** The text of the file at `address`. From file:// it comes from the twin, X.json.js. */
export async function loadText(address: string | URL, signal?: AbortSignal): Promise<string> {
  const url = new URL(address, document.baseURI);
  if (url.protocol === "file:") return fromDisk(url);
  const unreachable = () => {
    throw new Error(`${nameOf(url)} could not be fetched. Check the connection.`);
  };
  const response = await fetch(url, { signal }).catch(unreachable);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${nameOf(url)}.`);
  return response.text().catch(unreachable);
}

export async function loadJson(address: string | URL, signal?: AbortSignal): Promise<unknown> {
  const text = await loadText(address, signal);
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`${nameOf(new URL(address, document.baseURI))} is damaged.`);
  }
}

/** What `readReplay` needs to get the assets of the replay at `address`. */
export function assetsBeside(address: string | URL): (name: string) => Promise<unknown> {
  // Not tied to one element's life: a mesh that is on its way may serve another player too.
  const page = document.baseURI;
  return (name) => loadJson(new URL(`assets/${name}.json`, new URL(address, page)));
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : `${error}`);
