import katex, { type KatexOptions } from "katex";
import { type MathNode, plainText } from "./plain-text";

/** What replay/site/maths/katex.py receives. */
export interface Typeset {
  html: string;
  /** The formula as one line of plain text. */
  text: string;
  /** Whether it may be too wide for a phone. */
  wide: boolean;
  error: string | null;
}

interface Tree extends MathNode {
  classes?: string[];
  children?: Tree[];
  toMarkup(): string;
}

// The tree behind renderToString. KaTeX does not declare it, but its version is pinned.
const { __renderToDomTree: renderToTree } = katex as unknown as {
  __renderToDomTree(tex: string, options: KatexOptions): Tree;
};

/** This many glyphs fit in the narrowest column, such as a callout's on a phone. */
const GLYPHS_THAT_FIT = { display: 12, inline: 20 };

function find(tree: Tree, wanted: (node: Tree) => boolean): Tree | undefined {
  if (wanted(tree)) return tree;
  for (const child of tree.children ?? []) {
    const found = find(child, wanted);
    if (found) return found;
  }
  return undefined;
}

function countGlyphs(tree: Tree): number {
  const own = (tree.text ?? "").replaceAll("\u200b", "").length;
  return (tree.children ?? []).reduce((sum, child) => sum + countGlyphs(child), own);
}

function isWide(drawn: Tree, display: boolean): boolean {
  if (display) return countGlyphs(drawn) > GLYPHS_THAT_FIT.display;
  // In a line of text a formula breaks between its pieces, so only the longest matters.
  return (drawn.children ?? []).some((piece) => countGlyphs(piece) > GLYPHS_THAT_FIT.inline);
}

/** Forbid a break after the last piece, or the comma that follows it may start the next line. */
function holdOnToPunctuation(drawn: Tree): void {
  const last = drawn.children?.at(-1);
  if (!last) return;
  const markup = `<span class="replay-maths-end">${last.toMarkup()}</span>`;
  last.toMarkup = () => markup;
}

function explain(error: unknown): string {
  if (error instanceof katex.ParseError) return error.rawMessage;
  return error instanceof RangeError ? "It is nested too deeply" : String(error);
}

export function typeset(tex: string, display: boolean): Typeset {
  // KaTeX would print these in red and carry on; an author should hear of them.
  const trust = ({ command }: { command: string }) => {
    throw new katex.ParseError(`${command} is not supported`);
  };
  try {
    const tree = renderToTree(tex, { displayMode: display, strict: false, trust });
    const mathml = find(tree, (node) => node.type === "math");
    const text = mathml ? plainText(mathml) : tex;
    const drawn = find(tree, (node) => node.classes?.includes("katex-html") ?? false) ?? tree;
    if (!display) holdOnToPunctuation(drawn);
    return { html: tree.toMarkup(), text, wide: isWide(drawn, display), error: null };
  } catch (error) {
    return { html: "", text: tex, wide: false, error: explain(error) };
  }
}
