/** A video of a replay, encoded in the reader's browser frame by frame, however slowly it draws. */

import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
} from "mediabunny";

const FPS = 30;

/** An MP4 of `canvas`, which `paint` brings to each time. Plain http has no encoder. */
export async function encodeVideo(
  canvas: HTMLCanvasElement,
  duration: number,
  paint: (time: number) => Promise<void>,
): Promise<Blob> {
  const { width, height } = canvas;
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "av1"], { width, height });
  if (!codec) throw new Error("This browser cannot encode video here.");
  const output = new Output({ format: new Mp4OutputFormat(), target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, quality: QUALITY_HIGH });
  output.addVideoTrack(source, { frameRate: FPS });
  await output.start();
  try {
    for (let frame = 0; frame <= Math.round(duration * FPS); frame++) {
      await paint(frame / FPS);
      await source.add(frame / FPS, 1 / FPS);
    }
  } catch (error) {
    await output.cancel();
    throw error;
  }
  await output.finalize();
  return new Blob([output.target.buffer as ArrayBuffer], { type: "video/mp4" });
}
