/** Paints a part of a figure onto a canvas: its own canvases, and the labels that lie over them. */

/** What is there to be operated, and is no part of a picture. */
const CONTROLS = ".tip, .toast, .message, .hover, slot";

type Pen = CanvasRenderingContext2D;

function paintText(pen: Pen, text: Text, style: CSSStyleDeclaration): void {
  const range = new Range();
  pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  pen.fillStyle = style.color;
  // Word by word, so that lines break where the browser broke them.
  for (const { 0: word, index } of text.data.matchAll(/[^\s-]+-?|-/g)) {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const [box] = range.getClientRects();
    if (!box) continue;
    const { fontBoundingBoxAscent: up, fontBoundingBoxDescent: down } = pen.measureText(word);
    pen.fillText(word, box.left, box.top + (box.height + up - down) / 2);
  }
}

function paintBorders(pen: Pen, box: DOMRect, style: CSSStyleDeclaration): void {
  const side = (name: string, part: string) => style.getPropertyValue(`border-${name}-${part}`);
  const [top, left] = ["top", "left"].map((name) => Number.parseFloat(side(name, "width")));
  const name = top ? "top" : "left";
  const width = top || left;
  if (!width) return;
  pen.strokeStyle = side(name, "color");
  pen.lineWidth = width;
  pen.setLineDash(
    { dashed: [3 * width, 2 * width], dotted: [width, width] }[side(name, "style")] ?? [],
  );
  const [x, y] = [box.left + left / 2, box.top + top / 2];
  pen.beginPath();
  // A lone side is a chart's playhead, or the sample of a line in its key.
  if (top && left) pen.roundRect(x, y, box.width - left, box.height - top, radiusOf(box, style));
  else if (top) pen.rect(x, y, box.width, 0);
  else pen.rect(x, y, 0, box.height);
  pen.stroke();
}

/** A shadow with no blur, as between the views of a split and around a chart's dots. */
function paintRing(pen: Pen, { boxShadow }: CSSStyleDeclaration): void {
  const [, color, spread] = /^(.*) 0px 0px 0px ([\d.]+)px$/.exec(boxShadow) ?? [];
  if (!spread) return;
  pen.strokeStyle = color;
  pen.lineWidth = 2 * Number(spread);
  pen.stroke();
}

function radiusOf(box: DOMRect, { borderTopLeftRadius: radius }: CSSStyleDeclaration): number {
  return Number.parseFloat(radius) * (radius.endsWith("%") ? box.width / 100 : 1);
}

function paintElement(pen: Pen, element: Element): void {
  const style = getComputedStyle(element);
  if (style.display === "none" || style.visibility === "hidden" || element.matches(CONTROLS))
    return;
  const box = element.getBoundingClientRect();
  pen.save();
  pen.globalAlpha *= Number(style.opacity);
  pen.beginPath();
  pen.roundRect(box.left, box.top, box.width, box.height, radiusOf(box, style));
  paintRing(pen, style);
  pen.fillStyle = style.backgroundColor;
  pen.fill();
  if (style.overflow === "hidden") pen.clip();
  paintBorders(pen, box, style);
  if (element instanceof HTMLCanvasElement && element.width && element.height) {
    pen.drawImage(element, box.left, box.top, box.width, box.height);
  }
  for (const child of element.childNodes) {
    if (child instanceof Text) paintText(pen, child, style);
    else if (child instanceof Element) paintElement(pen, child);
  }
  pen.restore();
}

/** A canvas for `parts`, one under another. Its sides are even, as video encoders need. */
export function canvasFor(parts: readonly Element[]): HTMLCanvasElement {
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const pixels = (length: number) => 2 * Math.round((length * Math.min(devicePixelRatio, 2)) / 2);
  const canvas = document.createElement("canvas");
  canvas.width = pixels(boxes[0].width);
  canvas.height = pixels(boxes.reduce((sum, box) => sum + box.height, 0));
  return canvas;
}

/** Paints `parts` as they are now, one under another, across the width of `canvas`. */
export function paint(canvas: HTMLCanvasElement, parts: readonly Element[], paper: string): void {
  const pen = canvas.getContext("2d") as Pen;
  const scale = canvas.width / parts[0].getBoundingClientRect().width;
  pen.reset();
  pen.fillStyle = paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  let top = 0;
  for (const part of parts) {
    const box = part.getBoundingClientRect();
    pen.setTransform(scale, 0, 0, scale, -box.left * scale, (top - box.top) * scale);
    paintElement(pen, part);
    top += box.height;
  }
}
