/** <replay-viewer>: the inspector and an editor, for a model of the reader's own. */

import { attachStyles, button, download, make, setText } from "../kit";
import type { ReplayModel } from "../model/element";
import type { ElementRef } from "../model/facts";
import { Draft, type Stored, storedAt } from "./drafts";
import { locateError, locationOf } from "./error-location";
import example from "./example.xml";
import css from "./figure.css?inline";
import { checkSize, type Files, type InputFile, readInputs } from "./file-input";
import { MissingFiles } from "./locating";
import { ModelReader } from "./model-reader";
import { nameOf } from "./paths";
import { describe } from "./problems";
import { ViewerFigure } from "./viewer-figure";
import { Workspace } from "./workspace";
import { SourceError, type SourceLocation } from "./xml";

/** The model is compiled when the reader has stopped typing for this long (ms). */
const TYPING_PAUSE = 400;
const NO_MODEL =
  "There is no model among these files. Open an MJCF (.xml) or a URDF (.urdf, .xacro), with the files that it names.";

const PROGRESS = { empty: "", loading: "Compiling…", ready: "Compiled", error: "Does not compile" };

/** Edits outlast a theme's instant navigation, which asks the reader nothing. By page and id. */
const leftUnsaved = new Map<string, [Draft, model: string]>();

addEventListener("beforeunload", (event) => {
  if ([...leftUnsaved.values()].some(([draft]) => draft.isAtRisk)) event.preventDefault();
});

export class ReplayViewer extends HTMLElement {
  readonly #root = attachStyles(this, css);
  #life = new AbortController();
  #figure!: ViewerFigure;
  #inspector!: ReplayModel;
  #draft = new Draft(new Workspace(new Map()));
  /** The paths of the model, and of the file in the editor. */
  #model = "";
  #text = "";
  #texts: string[] = [];
  /** Whether the inspector holds some version of this model. */
  #isShown = false;
  #error: unknown = null;
  #address = "";
  #timer = 0;
  #turn = 0;

  get #workspace(): Workspace {
    return this.#draft.workspace;
  }

  get #limit(): number {
    return Number(this.getAttribute("limit"));
  }

  connectedCallback(): void {
    const { signal } = this.#life;
    const workspace = () => this.#workspace;
    this.#figure = new ViewerFigure(this.#limit, signal, {
      onFiles: (given) => this.#receive(given),
      onExample: () => this.#receive([["pendulum.xml", new File([example], "")]]),
      onModel: (path) => this.#choose(path),
      onText: (path) => this.#showText(path),
      onEdit: (text) => {
        workspace().edit(this.#text, text);
        this.#keep();
        this.#turn++;
        this.#setState("loading");
        clearTimeout(this.#timer);
        this.#timer = window.setTimeout(() => this.#compile(true), TYPING_PAUSE);
      },
      onSave: () => {
        download(workspace().save(this.#text), nameOf(this.#text));
        this.#keep();
      },
      onDiscard: () => {
        if (!confirm("Go back to the files as you opened them, and lose your edits?")) return;
        this.#open(new Draft(new Workspace(workspace().files)), this.#model, this.#text);
      },
      onResume: (stored) => this.#resume(stored),
    });
    this.#inspector = document.createElement("replay-model") as ReplayModel;
    this.#inspector.setAttribute("engine", this.getAttribute("engine") ?? "");
    this.#figure.part(".inspector").append(this.#inspector);
    this.#root.append(this.#figure.element);
    addEventListener("beforeunload", (event) => this.#draft.isAtRisk && event.preventDefault(), {
      signal,
    });
    this.#setState("empty");
    this.#address = `${location.pathname}#${this.id}`;
    const earlier = leftUnsaved.get(this.#address);
    leftUnsaved.delete(this.#address);
    if (earlier) this.#open(...earlier);
    else this.#offerDrafts();
  }

  /** After a reload this tab's own edits are back. Those of other tabs are the reader's to pick. */
  async #offerDrafts(): Promise<void> {
    const { signal } = this.#life;
    const [stored, own] = await storedAt(this.#address);
    if (signal.aborted) return;
    if (own) this.#resume(own);
    else this.#figure.offer(stored);
  }

  async #resume(stored: Stored): Promise<void> {
    const before = this.#draft;
    try {
      const draft = await Draft.resume(stored);
      const isWanted = before === this.#draft && !before.workspace.files.size;
      if (isWanted) this.#open(draft, stored.model, stored.text);
    } catch (error) {
      this.#figure.part(".refusal").replaceChildren(this.#describe(error));
    }
  }

  #keep(): void {
    this.#figure.part(".discard").hidden = !this.#workspace.hasEdits;
    this.#draft.keep({ address: this.#address, model: this.#model, text: this.#text });
  }

  disconnectedCallback(): void {
    if (this.#workspace.hasEdits) leftUnsaved.set(this.#address, [this.#draft, this.#model]);
    clearTimeout(this.#timer);
    this.#turn++;
    this.#life.abort();
    this.#life = new AbortController();
    this.#draft = new Draft(new Workspace(new Map()));
    this.#error = null;
    this.#root.replaceChildren();
  }

  /** What is refused leaves the open model, and its edits, as they are. */
  async #receive(given: Promise<InputFile[]> | InputFile[]): Promise<void> {
    const [{ signal }, refusal] = [this.#life, this.#figure.part(".refusal")];
    refusal.replaceChildren();
    try {
      const files = await readInputs(await given, this.#limit);
      if (signal.aborted) return;
      if (this.#completes(files)) this.#add(files);
      else this.#replace(new Workspace(files));
    } catch (error) {
      refusal.append(this.#describe(error));
    }
  }

  /** Whether these are files that the open model lacks, rather than a model of their own. */
  #completes(files: Files): boolean {
    const key = (path: string) => nameOf(path).toLowerCase();
    const names = new Set([...files.keys()].map(key));
    const missing = this.#error instanceof MissingFiles ? this.#error.missing : [];
    return !names.has(key(this.#model)) && missing.some(({ name }) => names.has(key(name)));
  }

  #add(files: Files): void {
    const workspace = this.#workspace;
    const added = new Map([...files].filter(([path]) => !workspace.files.has(path)));
    checkSize(
      workspace.size + new Workspace(added).size,
      this.#limit,
      "With these, the files come to",
    );
    for (const [path, bytes] of added) workspace.files.set(path, bytes);
    this.#keep();
    this.#compile(false);
  }

  #replace(workspace: Workspace): void {
    const [model] = workspace.models;
    if (!model) throw new Error(NO_MODEL);
    if (
      this.#workspace.hasEdits &&
      !confirm("Open these files, and lose the edits that are not saved?")
    )
      return;
    this.#open(new Draft(workspace), model);
  }

  #open(draft: Draft, model: string, text = model): void {
    if (this.#workspace.hasEdits) this.#draft.keep();
    this.#draft = draft;
    this.#figure.setChoices(".models", [...new Set([...draft.workspace.models, model])], model);
    this.#choose(model, text);
    const next = this.#figure.part(".toolbar button");
    // The button that was pressed is gone.
    if (this.#root.activeElement?.closest(".welcome")) next.focus({ preventScroll: true });
  }

  #choose(path: string, text = path): void {
    [this.#model, this.#text] = [path, text];
    this.#keep();
    this.#isShown = false;
    this.#error = null;
    this.#texts = [];
    this.#inspector.setAttribute("label", nameOf(path));
    this.#figure.part(".problems").replaceChildren();
    this.#showText(text);
    this.#compile(false);
  }

  async #compile(isTyping: boolean): Promise<void> {
    const [turn, reader] = [++this.#turn, new ModelReader(this.#workspace)];
    const linkTo = (place: ElementRef) => {
      const tag = locationOf(reader.origins, place);
      return tag && this.#linkTo(tag);
    };
    let error: unknown = null;
    clearTimeout(this.#timer);
    this.#setState("loading");
    try {
      const files = await reader.read(this.#model);
      if (turn !== this.#turn) return;
      await this.#inspector.open({
        files,
        isEdit: this.#isShown,
        checks: reader.notes,
        repairs: reader.repairs,
        linkTo,
      });
    } catch (thrown) {
      const { name, message } = thrown as Error;
      error = name === "Refusal" ? locateError(reader.origins, message) : thrown;
    }
    if (turn !== this.#turn) return;
    this.#error = error;
    this.#isShown ||= !error;
    this.#inspector.outdated = !!error;
    this.#texts = [...reader.texts];
    const problem = error ? this.#describe(error) : "";
    if (problem && !this.#isModelAtFault) {
      problem.append(button("action", () => this.#compile(false), "Try again"));
    }
    this.#figure.part(".problems").replaceChildren(problem);
    this.#setState(error ? "error" : "ready");
    const where = isTyping ? undefined : this.#errorLocations[0]?.[0];
    this.#showText(where?.file ?? this.#text);
    if (where?.line) this.#figure.editor.goTo(where.line, false);
  }

  /** If not, MuJoCo or a loader could not be fetched, or has stopped. */
  get #isModelAtFault(): boolean {
    return this.#error instanceof SourceError || this.#error instanceof MissingFiles;
  }

  /** Where the model goes wrong, with what to say there. */
  get #errorLocations(): [SourceLocation, string][] {
    const error = this.#error;
    if (error instanceof SourceError) return [[error.where, error.message]];
    const missing = error instanceof MissingFiles ? error.missing : [];
    return missing.map(({ name, where }) => [where, `${name} is missing.`]);
  }

  #showText(path: string): void {
    const { editor } = this.#figure;
    const [where, message] = this.#errorLocations.find(([{ file }]) => file === path) ?? [];
    this.#text = path;
    this.#figure.setChoices(".texts", [...new Set([...this.#texts, path])], path);
    editor.show(path, this.#workspace.text(path));
    editor.mark(where?.line ?? 0, message);
  }

  #linkTo({ file, line }: SourceLocation): HTMLElement {
    if (!line) return make("b", "", `${nameOf(file)}:`);
    const go = () => {
      if (document.fullscreenElement) document.exitFullscreen();
      link.closest<HTMLElement>("[popover]")?.hidePopover();
      this.#showText(file);
      this.#figure.editor.goTo(line, true);
    };
    const link = button("place", go, `${nameOf(file)}:${line}`);
    return Object.assign(link, { title: `Edit ${file}` });
  }

  #describe(error: unknown): HTMLElement {
    return describe(
      error,
      (where) => this.#linkTo(where),
      () => this.#figure.choosers("Add"),
    );
  }

  #setState(state: keyof typeof PROGRESS): void {
    const figure = this.#figure;
    figure.element.classList.toggle("empty", state === "empty");
    // Another model's picture must not stand over this one's text.
    figure.part(".inspector").hidden = !this.#isShown && (state !== "loading" || !!this.#error);
    // Under the editor, a message does not move the line that the reader is typing.
    const [source, problems] = [figure.part(".source"), figure.part(".problems")];
    if (this.#isShown && source.nextSibling !== problems) source.after(problems);
    if (!this.#isShown && source.previousSibling !== problems) source.before(problems);
    const isUnchecked = state === "error" && !this.#isModelAtFault;
    setText(figure.part(".progress"), isUnchecked ? "Not checked yet" : PROGRESS[state]);
    this.setAttribute("state", state);
  }
}
