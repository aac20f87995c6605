import "../quiz/quiz.css";
import { ReplayQuiz } from "../quiz/quiz";

// Instant navigation runs this script again on each page that has a quiz.
if (!customElements.get("replay-quiz")) customElements.define("replay-quiz", ReplayQuiz);
