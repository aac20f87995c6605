/** A player's replay file, and the settings of its sweep as they are asked for. */

import { parseReplay, type Replay, type ReplayFile, readReplay } from "../format";
import { warmUp } from "../stage/warm-up";
import { assetsBeside, loadText } from "../ui/loader";
import { type Choice, Sweep } from "./sweep";

/** Enough to go to and fro on a slider, without holding all of a large grid. */
const SETTINGS_KEPT = 8;

async function inlineText(host: Element, signal: AbortSignal): Promise<string> {
  if (document.readyState === "loading") {
    await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed, { signal }));
  }
  const text = host.querySelector('script[type="application/json"]')?.textContent;
  if (!text) throw new Error('It has no "src", and holds no replay.');
  return text;
}

export class ReplaySource {
  readonly sweep: Sweep;
  readonly #file: ReplayFile;
  readonly #getAsset: (name: string) => Promise<unknown>;
  /** The least recently used comes first. */
  readonly #replays = new Map<Choice, Promise<Replay>>();

  static async open(host: Element, signal: AbortSignal): Promise<ReplaySource> {
    const src = host.getAttribute("src");
    const getAsset = assetsBeside(src ?? "");
    const text = src ? loadText(src, signal) : inlineText(host, signal);
    warmUp();
    return new ReplaySource(parseReplay(await text), getAsset);
  }

  private constructor(file: ReplayFile, getAsset: (name: string) => Promise<unknown>) {
    this.sweep = new Sweep(file);
    this.#file = file;
    this.#getAsset = getAsset;
  }

  read(choice: Choice): Promise<Replay> {
    const replays = this.#replays;
    const replay = replays.get(choice) ?? readReplay(this.#file, this.#getAsset, choice.asset);
    replays.delete(choice);
    replays.set(choice, replay);
    replay.catch(() => replays.delete(choice));
    const [oldest] = replays.keys();
    if (replays.size > SETTINGS_KEPT) replays.delete(oldest);
    return replay;
  }
}
