/** Lines of reference across a chart and events down it, with labels that keep apart. */

import uPlot from "uplot";

/** `at` is in the canvas's own pixels. */
export interface Rule {
  at: number;
  label: string;
  color: string;
}

export function annotate(
  { ctx, bbox: { left, top, width, height } }: uPlot,
  { ink, paper, size }: { ink: string; paper: string; size: number },
  levels: Rule[],
  times: Rule[],
): void {
  const ratio = uPlot.pxRatio;
  const [right, bottom, line, gap] = [left + width, top + height, (size + 3) * ratio, 4 * ratio];
  const taken: number[][] = [];
  const stroke = (color: string, [x, y, toX, toY]: number[]) => {
    ctx.strokeStyle = color;
    ctx.beginPath();
    ctx.moveTo(x, y);
    ctx.lineTo(toX, toY);
    ctx.stroke();
  };
  /** At the first of some top left corners where it fits, or else not at all. */
  const write = (label: string, corners: (length: number) => number[][]) => {
    const length = ctx.measureText(label).width;
    const corner = corners(length).find(
      ([x, y]) =>
        x >= left &&
        x + length <= right + 1 &&
        y >= top &&
        y + line <= bottom &&
        taken.every(([a, b, c]) => x > c + gap || x + length + gap < a || Math.abs(y - b) >= line),
    );
    if (!corner) return;
    const [x, y] = corner;
    taken.push([x, y, x + length]);
    ctx.strokeText(label, x, y + line / 2);
    ctx.fillText(label, x, y + line / 2);
  };
  const shown = times.filter(({ at }) => at > left - 1 && at < right + 1);

  ctx.save();
  ctx.lineWidth = ratio;
  ctx.setLineDash([gap, gap]);
  for (const { at, color } of levels) stroke(color, [left, at, right, at]);
  ctx.setLineDash([ratio, 3 * ratio]);
  for (const { at, color } of shown) stroke(color, [at, top, at, bottom]);
  ctx.setLineDash([]);
  // A halo keeps a label legible where a line runs through it.
  Object.assign(ctx, { strokeStyle: paper, fillStyle: ink, lineWidth: 3 * ratio });
  Object.assign(ctx, { lineJoin: "round", textAlign: "left", textBaseline: "middle" });
  for (const { at, label } of levels) {
    write(label, (length) =>
      [right - length, left + gap].flatMap((x) => [at - line, at].map((y) => [x, y])),
    );
  }
  for (const { at, label } of shown) {
    write(label, (length) =>
      [top, top + line].flatMap((y) => [at + gap, at - gap - length].map((x) => [x, y])),
    );
  }
  ctx.restore();
}
