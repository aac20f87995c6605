/** Pictures and video of a figure: for its menu, and for `replay export`, which drives a page. */

import { download } from "../ui/dom";
import { resolveColor } from "../ui/theme";
import { canvasFor, paint } from "./paint";
import { encodeVideo } from "./video";

interface Timeline {
  readonly time: number;
  readonly duration: number;
  readonly rate: number;
  pause(): void;
  seek(time: number): void;
}

const paperOf = ([first]: readonly Element[]) => resolveColor(first, "var(--paper)");
/** The stage has asked for its frame before this does, so by then it has drawn. */
const drawn = () => new Promise(requestAnimationFrame);
const saving = new WeakSet<Timeline>();

export async function savePicture(parts: readonly Element[], name: string): Promise<void> {
  const canvas = canvasFor(parts);
  paint(canvas, parts, paperOf(parts));
  const picture = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  if (!picture) throw new Error("The browser gave no picture.");
  download(picture, `${name}.png`);
}

/** The whole replay, at the reader's speed and from the reader's point of view. */
export async function saveVideo(
  timeline: Timeline,
  parts: readonly Element[],
  name: string,
  status: { toast(message: string): void },
): Promise<void> {
  if (saving.has(timeline)) return;
  saving.add(timeline);
  const { time: before, duration, rate } = timeline;
  const canvas = canvasFor(parts);
  const show = async (time: number) => {
    if (!parts[0].isConnected) throw new Error("The player has left the page.");
    status.toast(`Saving the video… ${Math.round((100 * time * rate) / duration)}%`);
    timeline.pause();
    timeline.seek(time * rate);
    await drawn();
    paint(canvas, parts, paperOf(parts));
  };
  try {
    download(await encodeVideo(canvas, duration / rate, show), `${name}.mp4`);
    status.toast("Video saved");
  } finally {
    saving.delete(timeline);
    timeline.seek(before);
  }
}

/** All that a player shows at `time`, as the data URL of a PNG of just that size. */
export async function frameOf(
  player: HTMLElement & { currentTime: number },
  time: number,
  [width, height]: [number, number],
  transparent: boolean,
): Promise<string> {
  const parts = [player.shadowRoot?.firstElementChild as Element];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  player.currentTime = time;
  await drawn();
  paint(canvas, parts, transparent ? "transparent" : paperOf(parts));
  return canvas.toDataURL();
}
