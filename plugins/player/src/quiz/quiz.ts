import { type Answer, forget, recall, remember } from "./memory";
import { play, rewind, unveil } from "./prediction";
import { part, type Question, questionFor } from "./questions";

const SYNC_EVENTS = ["storage", "pageshow"];

export class ReplayQuiz extends HTMLElement {
  private questions: Question[] = [];
  /** What was in storage when this tab last looked. */
  private stored = new Map<string, Answer>();

  connectedCallback(): void {
    if (!this.questions.length) {
      const roots = this.querySelectorAll<HTMLElement>(".replay-quiz-question");
      this.questions = [...roots].map(questionFor);
      for (const question of this.questions) {
        question.show(undefined);
        this.listenTo(question);
      }
      part(this, "again").addEventListener("click", () => this.startAgain());
    }
    // A page that comes back from the browser's history has missed the storage events.
    for (const type of SYNC_EVENTS) addEventListener(type, this.sync);
    this.sync();
  }

  disconnectedCallback(): void {
    for (const type of SYNC_EVENTS) removeEventListener(type, this.sync);
  }

  /** Show the answers that were given elsewhere. What is being typed in other questions stays. */
  private readonly sync = (): void => {
    const [before, now] = [this.stored, recall(this.key)];
    this.stored = now;
    for (const question of this.questions) {
      const answer = now.get(question.key);
      if (JSON.stringify(answer) === JSON.stringify(before.get(question.key))) continue;
      question.show(answer);
      if (question.settled) unveil(question.root);
      else rewind(question.root);
    }
    this.showScore();
  };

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
      this.save(question.key, question.answer);
    });
  }

  private submit(question: Question, answer: Answer): void {
    if (question.settled) return;
    if (question.judge(answer) === "unanswered") {
      question.say("unreadable");
      return;
    }
    question.show(answer);
    this.save(question.key, answer);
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
    forget(this.key);
    this.stored = recall(this.key);
    this.showScore();
    this.querySelector<HTMLElement>(".replay-quiz-form :is(input, textarea)")?.focus();
  }

  private save(question: string, answer: Answer): void {
    remember(this.key, question, answer);
    const kept = recall(this.key).get(question);
    if (kept) this.stored.set(question, kept);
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
