/**
 * A plain textarea, so that undo, search and a phone's keyboard are the browser's own. The lines
 * in view are drawn behind it, with their numbers and colours.
 */

import { make, type SizeReader, watchSize } from "../kit";

/** In pixels, as in editor.css. */
const LINE_HEIGHT = 20;
/** A longer line is an inline mesh, and is left uncoloured. */
const LONGEST_COLOURED = 2000;
const TOKEN = /(<!--.*?(?:-->|$))|("[^"]*"|'[^']*')|(<[/?]?[\w:.-]+|[/?]?>)/;
const TOKEN_CLASSES = ["", "comment", "string", "tag"];

const endsInComment = (text: string) => text.lastIndexOf("<!--") > text.lastIndexOf("-->");

function coloured(line: string, inComment: boolean): (Node | string)[] {
  if (line.length > LONGEST_COLOURED) return [line];
  const lead = inComment ? "<!--" : "";
  return (lead + line).split(TOKEN).flatMap((part, i) => {
    const text = i === 1 ? part?.slice(lead.length) : part;
    return text ? make("span", TOKEN_CLASSES[i % TOKEN_CLASSES.length], text) : [];
  });
}

export class Editor {
  readonly element = make("div", "editor");
  readonly #input = make("textarea");
  readonly #backdrop = make("div", "backdrop");
  readonly #note = make("p", "remark");
  readonly #readSize: SizeReader;
  #lines = [""];
  /** The line that is marked, from 1. */
  #marked = 0;

  constructor(signal: AbortSignal, onEdit: (text: string) => void) {
    const input = this.#input;
    Object.assign(input, {
      wrap: "off",
      spellcheck: false,
      autocapitalize: "off",
      autocomplete: "off",
    });
    input.setAttribute("autocorrect", "off");
    this.#backdrop.ariaHidden = this.#note.ariaHidden = "true";
    this.element.append(this.#backdrop, input, this.#note);
    input.oninput = () => {
      this.#lines = input.value.split("\n");
      this.#draw();
      onEdit(input.value);
    };
    input.onscroll = input.onkeyup = input.onclick = input.onblur = () => this.#draw();
    input.onkeydown = (event) => this.#press(event);
    this.#readSize = watchSize(input, signal, () => this.#draw());
  }

  show(name: string, text: string): void {
    const input = this.#input;
    input.ariaLabel = `The text of ${name}`;
    // Setting it would end the reader's undo.
    if (input.value === text) return;
    input.value = text;
    input.setSelectionRange(0, 0);
    input.scrollTo(0, 0);
    this.#lines = text.split("\n");
    this.#draw();
  }

  /** Puts a message at a line. Line 0 takes it away. */
  mark(line: number, message = ""): void {
    this.#marked = line;
    this.#note.textContent = message;
    this.#input.ariaInvalid = `${line > 0}`;
    this.#draw();
  }

  /** Scrolls to a line, and with `focus` puts the caret there. */
  goTo(line: number, focus: boolean): void {
    const input = this.#input;
    if (focus) {
      const before = this.#lines
        .slice(0, line - 1)
        .reduce((sum, { length }) => sum + length + 1, 0);
      const at = before + Math.max(this.#lines[line - 1]?.search(/\S/) ?? 0, 0);
      input.setSelectionRange(at, at);
      input.focus();
    }
    input.scrollTo(0, (line - 1) * LINE_HEIGHT - input.clientHeight / 3);
    this.#draw();
  }

  get #caretLine(): number {
    const { value, selectionStart } = this.#input;
    return this.#input.matches(":focus") ? value.slice(0, selectionStart).split("\n").length : 0;
  }

  #press(event: KeyboardEvent): void {
    // Themes turn pages and open their search on single letters.
    event.stopPropagation();
    if (event.key !== "Enter" || event.isComposing) return;
    const { value, selectionStart } = this.#input;
    const before = value.slice(0, selectionStart);
    const indent = /^[ \t]*/.exec(before.slice(before.lastIndexOf("\n") + 1))?.[0];
    // It is the one way to insert text that can be undone.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  }

  #draw(): void {
    const { scrollTop, scrollLeft } = this.#input;
    const [, height] = this.#readSize();
    const first = Math.max(0, Math.floor(scrollTop / LINE_HEIGHT) - 1);
    const [lines, caret] = [this.#lines, this.#caretLine];
    let inComment = endsInComment(lines.slice(0, first).join("\n"));
    const rows = lines.slice(first, first + 3 + height / LINE_HEIGHT).map((line, i) => {
      const number = first + i + 1;
      const row = make(
        "div",
        number === this.#marked ? "marked" : number === caret ? "current" : "",
        make("code", "", ...coloured(line, inComment)),
      );
      inComment = endsInComment((inComment ? "<!--" : "") + line);
      row.dataset.line = `${number}`;
      return row;
    });
    this.element.style.setProperty("--digits", `${Math.max(`${lines.length}`.length, 2)}`);
    this.#backdrop.style.cssText = `top:${first * LINE_HEIGHT - scrollTop}px;--scrolled:${-scrollLeft}px`;
    this.#backdrop.replaceChildren(...rows);

    const note = this.#note;
    note.hidden = !this.#marked;
    note.style.top = `${this.#marked * LINE_HEIGHT - scrollTop}px`;
    // It gives way to a reader who is typing under it.
    const covered = Math.ceil(note.offsetHeight / LINE_HEIGHT);
    note.hidden ||= caret > this.#marked && caret <= this.#marked + covered;
  }
}
