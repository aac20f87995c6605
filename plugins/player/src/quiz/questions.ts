// Each kind of question, over the markup of templates/quiz.html. Nothing here rebuilds that markup,
// so formulas that a site's own MathJax has set stay as they are.

import type { Answer } from "./memory";
import { isWithin, readings } from "./typed-numbers";

/** `retry` is a wrong answer that may be changed; `shown` is a solution that was asked for. */
export type Result = "unanswered" | "correct" | "wrong" | "retry" | "shown";

export function part<T extends HTMLElement = HTMLElement>(root: Element, name: string): T {
  return root.querySelector(`.replay-quiz-${name}`) as T;
}

export abstract class Question {
  readonly key: string;
  abstract readonly graded: boolean;
  result: Result = "unanswered";
  answer: Answer | undefined;

  constructor(readonly root: HTMLElement) {
    this.key = root.dataset.key ?? "";
    // From here on the style sheet decides when it shows, and print always has it.
    part<HTMLDetailsElement>(root, "solution").open = true;
  }

  /** What the reader has entered. */
  abstract get value(): string;
  abstract judge(answer: Answer): Result;
  protected abstract fill(value: string | undefined): void;

  get settled(): boolean {
    return this.result !== "unanswered" && this.result !== "retry";
  }

  show(answer: Answer | undefined): void {
    this.result = answer ? this.judge(answer) : "unanswered";
    this.answer = this.result === "unanswered" ? undefined : answer;
    this.root.dataset.result = this.result;
    this.root.toggleAttribute("data-settled", this.settled);
    this.fill(this.answer?.value);
    this.say(this.result);
  }

  /** Show the template's words for `message`, or none if it has none. */
  say(message: Result | "unreadable"): void {
    const feedback = part(this.root, "feedback");
    feedback.textContent = feedback.dataset[message] ?? "";
  }
}

class ChoiceQuestion extends Question {
  readonly graded = true;
  private readonly radios = [...part(this.root, "options").querySelectorAll("input")];

  get value(): string {
    return this.radios.find((radio) => radio.checked)?.value ?? "";
  }

  judge({ value }: Answer): Result {
    if (!this.radios.some((radio) => radio.value === value)) return "unanswered";
    return value === this.root.dataset.answer ? "correct" : "wrong";
  }

  protected fill(value: string | undefined): void {
    for (const radio of this.radios) {
      radio.checked = radio.value === value;
      radio.disabled = this.settled;
      const isRight = this.settled && radio.value === this.root.dataset.answer;
      radio.closest("label")?.toggleAttribute("data-right", isRight);
    }
  }
}

abstract class TypedQuestion extends Question {
  protected readonly field = part<HTMLInputElement | HTMLTextAreaElement>(this.root, "field");

  get value(): string {
    return this.field.value;
  }

  protected fill(value: string | undefined): void {
    this.field.value = value ?? "";
  }
}

class NumericQuestion extends TypedQuestion {
  readonly graded = true;

  judge({ value, revealed }: Answer): Result {
    if (revealed) return "shown";
    const { answer, tolerance, unit } = this.root.dataset;
    const numbers = readings(value, unit ?? "");
    if (numbers.length === 0) return "unanswered";
    const isRight = numbers.some((number) => isWithin(number, Number(answer), Number(tolerance)));
    return isRight ? "correct" : "retry";
  }

  protected override fill(value: string | undefined): void {
    super.fill(value);
    this.field.readOnly = this.settled;
  }
}

class OpenQuestion extends TypedQuestion {
  readonly graded = false;

  judge({ revealed }: Answer): Result {
    return revealed ? "shown" : "retry";
  }
}

export function questionFor(root: HTMLElement): Question {
  if (root.dataset.kind === "numeric") return new NumericQuestion(root);
  return root.dataset.kind === "open" ? new OpenQuestion(root) : new ChoiceQuestion(root);
}
