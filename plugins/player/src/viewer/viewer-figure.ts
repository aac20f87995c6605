/** All that the reader sees of the viewer, and the ways to hand it files. */

import { button, find, fromTemplate, make, setText } from "../kit";
import type { Stored } from "./drafts";
import { Editor } from "./editor";
import template from "./figure.html";
import { chosen, dropped, type InputFile } from "./file-input";
import { nameOf } from "./paths";

export interface ViewerFigureEvents {
  onFiles(given: Promise<InputFile[]> | InputFile[]): void;
  onExample(): void;
  onModel(path: string): void;
  onText(path: string): void;
  onEdit(text: string): void;
  onSave(): void;
  onDiscard(): void;
  onResume(stored: Stored): void;
}

export class ViewerFigure {
  readonly element = fromTemplate(template);
  readonly editor: Editor;
  readonly #events: ViewerFigureEvents;

  constructor(limit: number, signal: AbortSignal, events: ViewerFigureEvents) {
    const { element } = this;
    this.#events = events;
    this.editor = new Editor(signal, events.onEdit);
    setText(this.part(".limit"), `of up to ${limit} MB`);
    this.part(".welcome .openers").append(
      ...this.choosers("Choose"),
      button("action", events.onExample, "Try an example"),
    );
    this.part(".toolbar .openers").append(...this.choosers("Open"));
    this.part(".filebar").append(
      button("action discard", events.onDiscard, "Discard"),
      button("action", events.onSave, "Save"),
    );
    this.part(".source").append(this.editor.element);
    for (const input of element.querySelectorAll("input")) {
      input.onchange = () => {
        const given = chosen(input.files ?? []);
        input.value = ""; // Or the same file, mended, could not be chosen again.
        if (given.length) events.onFiles(given);
      };
    }
    const [models, texts] = [".models", ".texts"].map((name) => this.part<HTMLSelectElement>(name));
    models.onchange = () => events.onModel(models.value);
    texts.onchange = () => events.onText(texts.value);
    // A drop that misses the viewer would make the browser leave the page for the file.
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      const handle = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        const isFirst = !event.defaultPrevented;
        event.preventDefault();
        element.classList.toggle("dragged", type === "dragover" && isFirst);
        if (type === "drop" && isFirst) events.onFiles(dropped(event.dataTransfer));
      };
      for (const target of [element, document.documentElement])
        target.addEventListener(type, handle, { signal });
    }
  }

  part<Found extends Element = HTMLElement>(selector: string): Found {
    return find<Found>(this.element, selector);
  }

  /** Lists edits that were left unsaved in other tabs, or on earlier visits. */
  offer(drafts: Stored[]): void {
    const rows = drafts.map((stored) => {
      const when = new Date(stored.time).toLocaleString([], {
        dateStyle: "medium",
        timeStyle: "short",
      });
      const about = make(
        "p",
        "",
        make("b", "", nameOf(stored.model)),
        make("span", "aside", `Unsaved edits, ${when}`),
      );
      return make(
        "li",
        "",
        about,
        button("action", () => this.#events.onResume(stored), "Continue"),
      );
    });
    this.part(".drafts").replaceChildren(...rows);
  }

  /** Buttons that ask for files, and for a folder. */
  choosers(verb: string): HTMLElement[] {
    const chooser = (input: string, noun: string) =>
      button("action", () => this.part(input).click(), `${verb} ${noun}`);
    return [chooser(".files", "files"), chooser(".folder", "a folder")];
  }

  setChoices(which: ".models" | ".texts", paths: string[], current: string): void {
    const select = this.part<HTMLSelectElement>(which);
    if (`${[...select.options].map(({ value }) => value)}` !== `${paths}`) {
      select.replaceChildren(...paths.map((path) => new Option(path, path)));
    }
    select.value = current;
    select.disabled = paths.length < 2;
  }
}
