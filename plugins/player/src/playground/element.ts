/** <replay-playground>: a model's text in an editor, beside a lab that runs it. */

import { attachStyles, download, find, fromTemplate, make, messageOf, setText } from "../kit";
import type { ReplayLab } from "../lab/element";
import { InspectorEngine, Refusal } from "../model/inspector-engine";
import { controlsOf, MAX_SLIDERS } from "../model/live";
import type { Inspection } from "../model/protocol";
import type { ModelFiles } from "../mujoco";
import { loadArchive } from "../mujoco/files";
import { Editor } from "../viewer/editor";
import { locateError } from "../viewer/error-location";
import { MissingFiles } from "../viewer/locating";
import { ModelReader } from "../viewer/model-reader";
import { nameOf } from "../viewer/paths";
import { Workspace } from "../viewer/workspace";
import { SourceError } from "../viewer/xml";
import { SCALES } from "./controls";
import css from "./figure.css?inline";
import template from "./figure.html";

/** For each body, which of the world's children it hangs from. */
function treesOf({ facts }: Inspection): number[] {
  const trees: number[] = [];
  let count = 0;
  for (const { parent } of facts.bodies) trees.push(parent < 0 ? count++ : trees[parent]);
  return trees;
}

export class ReplayPlayground extends HTMLElement {
  readonly #root = attachStyles(this, css);
  #life = new AbortController();
  #figure!: HTMLElement;
  #editor!: Editor;
  #engine!: InspectorEngine;
  #workspace = new Workspace(new Map());
  /** The path of the file in the editor. */
  #shown = "";
  #error: Error | null = null;
  #runs = 0;

  /** Why the text does not compile. */
  get error(): Error | null {
    return this.#error;
  }

  get #main(): string {
    return this.getAttribute("main") ?? "";
  }

  get #folder(): URL {
    return new URL(this.getAttribute("engine") ?? "", document.baseURI);
  }

  connectedCallback(): void {
    const { signal } = this.#life;
    const text = this.querySelector("pre")?.textContent ?? "";
    this.#workspace = new Workspace(new Map([[this.#main, new TextEncoder().encode(text)]]));
    this.#engine = new InspectorEngine(this.#folder, { onPose: () => {}, onLoss: () => {} });
    this.#figure = fromTemplate(template);
    this.#figure.classList.toggle("unopened", !this.querySelector("replay-lab"));
    this.#editor = new Editor(signal, (edited) => {
      this.#workspace.edit(this.#shown, edited);
      this.#part(".restore").hidden = false;
      setText(this.#part(".progress"), "Edited");
    });
    this.#part(".toolbar").before(this.#editor.element);
    this.#part(".run").onclick = () => this.run();
    this.#part(".save").onclick = () =>
      download(this.#workspace.save(this.#shown), nameOf(this.#shown));
    this.#part(".restore").onclick = () => this.#restore();
    this.#part("select").onchange = ({ target }) => this.#show((target as HTMLSelectElement).value);
    // The editor keeps its keys from the page, so this one is caught on the way down.
    this.#figure.addEventListener("keydown", (event) => this.#press(event), { capture: true });
    addEventListener("beforeunload", (e) => this.#workspace.hasEdits && e.preventDefault(), {
      signal,
    });
    this.#root.append(this.#figure);
    this.#show(this.#main);
    this.setAttribute("state", "ready");
  }

  disconnectedCallback(): void {
    this.#runs++;
    this.#engine.close();
    this.#life.abort();
    this.#life = new AbortController();
    this.#root.replaceChildren();
  }

  /** Compiles the text and plays it. If MuJoCo refuses it, the run before stays. */
  async run(): Promise<void> {
    const [run, reader] = [++this.#runs, new ModelReader(this.#workspace)];
    this.setAttribute("state", "loading");
    setText(this.#part(".progress"), "Compiling…");
    try {
      await this.#loadOthers();
      const files = await reader.read(this.#main);
      if (run !== this.#runs) return;
      const inspection = await this.#engine.open(Promise.resolve(files), null);
      if (run !== this.#runs) return;
      this.#play(files, inspection);
      this.#error = null;
    } catch (error) {
      if (run !== this.#runs) return;
      this.#error =
        error instanceof Refusal ? locateError(reader.origins, error.message) : (error as Error);
    }
    const select = find<HTMLSelectElement>(this.#figure, "select");
    select.replaceChildren(...[...reader.texts].map((path) => new Option(nameOf(path), path)));
    select.hidden = reader.texts.size < 2;
    this.#report();
  }

  #part(selector: string): HTMLElement {
    return find(this.#figure, selector);
  }

  /** The files that the model names are fetched when it is first run. */
  async #loadOthers(): Promise<void> {
    const { files } = this.#workspace;
    const published: Record<string, string> = JSON.parse(this.getAttribute("files") ?? "{}");
    const lacking = Object.entries(published).filter(([path]) => !files.has(path));
    await Promise.all(
      lacking.map(async ([path, address]) => {
        files.set(path, await loadArchive(this.#folder, address, this.#life.signal));
      }),
    );
  }

  #play(files: ModelFiles, inspection: Inspection): void {
    const { facts, actor, pose } = inspection;
    const lab = document.createElement("replay-lab") as ReplayLab;
    const drives = controlsOf(facts, pose.ctrl).slice(0, MAX_SLIDERS);
    lab.slot = "lab";
    lab.setAttribute("label", `Live simulation of ${nameOf(this.#main)}`);
    lab.open({
      engine: this.#folder,
      model: { ...files, balance: facts.balanced },
      scene: actor,
      trees: treesOf(inspection),
      spec: { controls: this.hasAttribute("compact") ? drives : [...SCALES, ...drives] },
    });
    this.querySelector("replay-lab")?.remove();
    this.#figure.classList.remove("unopened");
    this.append(lab);
    lab.play();
  }

  #report(): void {
    const error = this.#error;
    const place =
      error instanceof MissingFiles
        ? error.missing[0].where
        : error instanceof SourceError
          ? error.where
          : undefined;
    const words =
      error instanceof MissingFiles
        ? `${error.missing[0].name} is not among this model's files.`
        : messageOf(error);
    const where = place?.line ? `${nameOf(place.file)}:${place.line}: ` : "";
    this.#part(".problems").replaceChildren(error ? make("p", "problem", where, words) : "");
    setText(this.#part(".progress"), error ? "Does not compile" : "Compiled");
    this.#show(place?.file ?? this.#shown);
    this.#editor.mark(place?.line ?? 0, words);
    if (place?.line) this.#editor.goTo(place.line, false);
    this.setAttribute("state", error ? "error" : "ready");
  }

  #show(path: string): void {
    this.#shown = path;
    find<HTMLSelectElement>(this.#figure, "select").value = path;
    this.#editor.show(path, this.#workspace.text(path));
    this.#editor.mark(0);
  }

  #restore(): void {
    if (this.#workspace.hasEdits && !confirm("Go back to the page's model, and lose your edits?"))
      return;
    this.#workspace = new Workspace(this.#workspace.files);
    this.#part(".restore").hidden = true;
    this.#part(".run").focus();
    this.#show(this.#shown);
    this.run();
  }

  #press(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    this.run();
  }
}
