// Answers kept in the browser, where it lets us.

export interface Answer {
  /** An option's index, or what was typed. */
  value: string;
  /** The reader asked to see the solution. */
  revealed?: boolean;
}

const PREFIX = "replay-quiz:";

export function recall(quiz: string): Map<string, Answer> {
  try {
    const stored: Record<string, Answer> = JSON.parse(localStorage.getItem(PREFIX + quiz) ?? "{}");
    return new Map(
      Object.entries(stored).filter(([, answer]) => typeof answer?.value === "string"),
    );
  } catch {
    return new Map();
  }
}

function store(quiz: string, answers: Map<string, Answer>): void {
  try {
    if (answers.size === 0) localStorage.removeItem(PREFIX + quiz);
    else localStorage.setItem(PREFIX + quiz, JSON.stringify(Object.fromEntries(answers)));
  } catch {
    // Storage is blocked or full. The quiz still works until the reader leaves.
  }
}

/** Change one answer, and leave the rest, which another tab may have given. */
export function remember(quiz: string, question: string, answer: Answer): void {
  store(quiz, recall(quiz).set(question, answer));
}

export function forget(quiz: string): void {
  store(quiz, new Map());
}
