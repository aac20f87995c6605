import { play, rewind, unveil } from "./figure";
import { type Answer, recall, remember } from "./memory";
import { part, type Question, questionFor } from "./questions";

export class ReplayQuiz extends HTMLElement {
  private questions: Question[] = [];

  // Every listener is on a descendant, so leaving the page needs no clean-up.
  connectedCallback(): void {
    if (this.questions.length) return;
    const roots = this.querySelectorAll<HTMLElement>(".replay-quiz-question");
    this.questions = [...roots].map(questionFor);
    const remembered = recall(this.key);
    for (const question of this.questions) {
      question.show(remembered.get(question.key));
      if (question.settled) unveil(question.root);
      this.listenTo(question);
    }
    part(this, "again").addEventListener("click", () => this.startAgain());
    this.showScore();
  }

  private get key(): string {
    return this.dataset.key ?? "";
  }

  private listenTo(question: Question): void {
    const form = part(question.root, "form");
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit(question, { value: question.value });
    });
    form.querySelector(".replay-quiz-reveal")?.addEventListener("click", () => {
      this.submit(question, { value: question.value, revealed: true });
    });
    form.addEventListener("input", () => {
      if (question.graded) return question.say("unanswered");
      question.answer = { value: question.value, revealed: question.settled };
      this.save();
    });
  }

  private submit(question: Question, answer: Answer): void {
    if (question.settled) return;
    if (question.judge(answer) === "unanswered") {
      question.say("unreadable");
      return;
    }
    question.show(answer);
    this.save();
    if (!question.settled) return;
    // The button that had the focus has gone.
    part(question.root, "outcome").focus({ preventScroll: true });
    void play(question.root);
  }

  private startAgain(): void {
    for (const question of this.questions) {
      question.show(undefined);
      rewind(question.root);
    }
    this.save();
    this.querySelector<HTMLElement>(".replay-quiz-form :is(input, textarea)")?.focus();
  }

  /** Answers to questions that have since changed are not written back. */
  private save(): void {
    const answers = new Map<string, Answer>();
    for (const { key, answer } of this.questions) if (answer) answers.set(key, answer);
    remember(this.key, answers);
    this.showScore();
  }

  private showScore(): void {
    const graded = this.questions.filter((question) => question.graded);
    const correct = graded.filter(({ result }) => result === "correct").length;
    const left = graded.filter(({ settled }) => !settled).length;
    const rest = left ? ` · ${left} to go` : "";
    const text = graded.length ? `${correct} of ${graded.length} correct${rest}` : "";
    for (const score of this.querySelectorAll(".replay-quiz-score")) {
      if (score.textContent !== text) score.textContent = text; // Or it is read out again.
    }
    part<HTMLButtonElement>(this, "again").disabled = !this.questions.some(({ answer }) => answer);
  }
}
