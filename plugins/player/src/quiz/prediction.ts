// The replay or lab of a `predict` question, which waits for the reader's answer.

interface Playable extends HTMLElement {
  currentTime?: number;
  play?(): unknown;
  pause?(): void;
  reset?(): void;
}

function figureIn(question: HTMLElement): Playable | null {
  return question.querySelector(".replay-quiz-figure :is(replay-player, replay-lab)");
}

/** Lift the veil, and leave it to the figure's own settings whether it starts. */
export function unveil(question: HTMLElement): void {
  figureIn(question)?.removeAttribute("wait");
}

export async function play(question: HTMLElement): Promise<void> {
  const figure = figureIn(question);
  if (!figure) return;
  unveil(question);
  await customElements.whenDefined(figure.localName);
  if (figure.isConnected && !figure.hasAttribute("wait")) figure.play?.();
}

export function rewind(question: HTMLElement): void {
  const figure = figureIn(question);
  if (!figure || figure.hasAttribute("wait")) return;
  figure.pause?.();
  if (figure.reset) figure.reset();
  else if (figure.currentTime) figure.currentTime = 0;
  figure.setAttribute("wait", "");
}
