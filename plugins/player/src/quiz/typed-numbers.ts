// Numbers as readers type them.

const NUMBER = /^([+-]?[\d.,]+)(?:e([+-]?\d+)|[x×*·]10\^\(?([+-]?\d+)\)?)?$/i;
const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/;
const COMMAS_GROUP = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;
const POINTS_GROUP = /^[+-]?[1-9]\d{0,2}((\.\d{3})+,\d*|(\.\d{3}){2,})$/;

function tidy(text: string): string {
  return text
    .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, "^$&")
    .normalize("NFKC")
    .replace(/[−‐-―]/g, "-")
    .replaceAll("⁄", "/")
    .replace(/[\s'’]/g, "");
}

function readPlain(text: string): number[] {
  const [, digits, exponent, power] = NUMBER.exec(text) ?? [];
  if (!digits) return [];
  const spellings = [
    DECIMAL.test(digits) && digits.replace(",", "."),
    COMMAS_GROUP.test(digits) && digits.replaceAll(",", ""),
    POINTS_GROUP.test(digits) && digits.replaceAll(".", "").replace(",", "."),
  ];
  return spellings
    .filter(Boolean)
    .map((spelling) => Number(`${spelling}e${exponent ?? power ?? 0}`));
}

/** The unit may come with or without its signs for a power and a product: m/s², m/s2, N·m, Nm. */
function withoutUnit(text: string, unit: string): string {
  const letters = (written: string) => written.replace(/[\^*·⋅]/g, "");
  const start = [...Array(text.length).keys()].find(
    (index) => letters(text.slice(index)) === letters(unit),
  );
  return unit ? text.slice(0, start) : text;
}

/** What `typed` may mean: nothing if it is no number, and two things if it is like "1,250". */
export function readings(typed: string, unit: string): number[] {
  if (/\d\s*[¼-¾⅐-⅞]|\d\s+\d+\s*\//.test(typed)) return []; // "1 1/2" must not become 11/2.
  const bare = withoutUnit(tidy(typed), tidy(unit));
  const [above, below = [1], ...rest] = bare.split("/").map(readPlain);
  if (rest.length) return [];
  return above.flatMap((top) => below.map((bottom) => top / bottom)).filter(Number.isFinite);
}

/** The slack lets 0.4 pass for 0.3 ± 0.1, which it would not in binary. */
export function isWithin(value: number, answer: number, tolerance: number): boolean {
  const slack = 4 * Number.EPSILON * Math.max(Math.abs(value), Math.abs(answer));
  return Math.abs(value - answer) <= tolerance + slack;
}
