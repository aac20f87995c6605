// A formula as plain text, such as "Ṁ − 2C", for the table of contents, titles and search.

/** A node of KaTeX's MathML tree. A leaf has no type. */
export interface MathNode {
  type?: string;
  text?: string;
  character?: string | null;
  children?: MathNode[];
}

function pairUp(from: string, to: string): Map<string, string> {
  const targets = [...to];
  return new Map([...from].map((letter, index) => [letter, targets[index]]));
}

const RAISED = pairUp("0123456789+−()niT⊤′∘∗", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱᵀᵀ′°*");
const LOWERED = pairUp("0123456789+−()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ");
const ACCENTS = pairUp("˙¨^~ˉ‾\u20d7", "\u0307\u0308\u0302\u0303\u0304\u0304\u20d7");
const BETWEEN_SPACES = /^[=≠≈≡∝<>≤≥→⇒∈+−±×]$/;

function grouped(text: string): string {
  return /^[\p{L}\p{N}\p{M}.∂]+$/u.test(text) ? text : `(${text})`;
}

function script(text: string, small: Map<string, string>, sign: string): string {
  const letters = [...text].map((letter) => small.get(letter));
  return letters.every(Boolean) ? letters.join("") : sign + grouped(text);
}

const raised = (text: string) => script(text, RAISED, "^");
const lowered = (text: string) => script(text, LOWERED, "_");

/** Space the operators of a row, except a sign, which follows nothing or another operator. */
function row(parts: string[]): string {
  const spaced = parts.map((part, index) => {
    if (part === ",") return ", ";
    const follows = index > 0 && !BETWEEN_SPACES.test(parts[index - 1]);
    return BETWEEN_SPACES.test(part) && follows && !/[(,[]$/.test(parts[index - 1])
      ? ` ${part} `
      : part;
  });
  return spaced.join("");
}

function flatten(node: MathNode): string {
  const parts = (node.children ?? []).map(flatten);
  const [first = "", second = "", third = ""] = parts;
  switch (node.type) {
    case undefined:
      return node.text ?? node.character ?? row(parts);
    case "annotation":
    case "mphantom":
      return "";
    case "mspace":
      return " ";
    case "mover":
      return first + (ACCENTS.get(second) ?? raised(second));
    case "msup":
      return first + raised(second);
    case "msub":
    case "munder":
      return first + lowered(second);
    case "msubsup":
    case "munderover":
      return first + lowered(second) + raised(third);
    case "mfrac":
      return `${grouped(first)}/${grouped(second)}`;
    case "msqrt":
      return `√${grouped(row(parts))}`;
    case "mroot":
      return `${raised(second)}√${grouped(first)}`;
    case "mtable":
      return parts.join("; ");
    case "mtr":
      return parts.join(" ");
    default:
      return row(parts);
  }
}

export function plainText(math: MathNode): string {
  return flatten(math)
    .replace(/\u2061(?![(_^\p{No}])/gu, " ") // The invisible mark after a function's name.
    .replace(/[\u2061-\u2064]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize();
}
