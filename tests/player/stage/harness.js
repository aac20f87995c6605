// The reader and the stage alone on a page, with what the tests need to look inside.

import * as format from "../../../plugins/player/src/format";
import { Stage } from "../../../plugins/player/src/stage";
import { Gpu } from "../../../plugins/player/src/stage/gpu";

const COLORS = [
  [0, 0.45, 0.7, 1],
  [0.84, 0.37, 0, 1],
  [0, 0.62, 0.45, 1],
  [0.8, 0.47, 0.65, 1],
];

/** A new stage on a new canvas. `log` gathers its events. */
function mount(width, height, events = {}) {
  const canvas = document.createElement("canvas");
  canvas.style.cssText = `display: block; width: ${width}px; height: ${height}px`;
  document.body.append(canvas);
  const log = { draws: 0, lost: [], hover: null, clicks: [] };
  const stage = Stage.create(canvas, {
    onDraw: () => log.draws++,
    onContext: (lost) => log.lost.push(lost),
    onHover: (hit) => (log.hover = hit),
    onClick: (hit) => log.clicks.push(hit),
    ...events,
  });
  return { canvas, stage, log };
}

/** Replaces the page's stage with one that shows this replay. */
async function show(text, { width, height, time = 0, ...arrangement }) {
  window.stage?.dispose();
  window.canvas?.remove();
  const replay = await format.readReplay(format.parseReplay(text));
  const samplers = replay.variants.map(format.sampler);
  Object.assign(window, mount(width, height, window.events), { replay });
  const actors = replay.variants.map((v, i) => ({ ...v, color: v.color ?? COLORS[i % 4] }));
  stage.setActors(actors, arrangement);
  window.seek = (to) => {
    stage.setFrames(samplers.map((sample) => sample(to)));
    return stage.draw();
  };
  seek(time);
}

/** Tables as base64 of doubles, because JSON has no NaN. */
function plain(value) {
  return JSON.stringify(value, (_, part) => {
    if (part instanceof Map) return Object.fromEntries(part);
    if (part instanceof Image) return { width: part.width, height: part.height };
    if (!ArrayBuffer.isView(part)) return part;
    const bytes = new Uint8Array(new Float64Array(part).buffer);
    return { table: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  });
}

Object.assign(window, { format, Stage, Gpu, mount, show, plain });
