/** <replay-lab>: its attributes and methods. All that it holds lasts while it is in the page. */

import { attachStyles, messageOf, prefersStillness, watchSight } from "../kit";
import css from "./figure.css?inline";
import { LabFigure } from "./lab-figure";
import { layoutOf, type Opening } from "./lab-scene";
import { givenSource, type LabOptions, type LabSource, pageSource } from "./lab-source";
import { Session, type SessionEvent } from "./session";
import { linkedValues, type Values } from "./settings";

/** The opening scene is fetched when the lab is this near the screen. */
const NEAR_PX = 600;

export class ReplayLab extends HTMLElement {
  static readonly observedAttributes = ["wait"];

  readonly #root = attachStyles(this, css);
  #given: LabSource | null = null;
  #life = new AbortController();
  #live: { source: LabSource; session: Session; figure: LabFigure } | null = null;
  #opening: Promise<Opening> | null = null;
  #loadError: Error | null = null;
  #seen = false;
  /** Whether the reader has scrolled away since it was told to play. */
  #left = false;
  /** Whether a reader or a script has said to play or pause. Autoplay then keeps out. */
  #directed = false;

  /** Runs a model that a script has, in place of the one that the attributes name. */
  open(options: LabOptions): void {
    this.#given = givenSource(options);
    if (this.isConnected) this.connectedCallback();
  }

  /** Simulated seconds. It can be set to any time that the lab still remembers. */
  get currentTime(): number {
    return this.#live?.session.time ?? 0;
  }

  set currentTime(seconds: number) {
    if (!Number.isFinite(Number(seconds))) throw new TypeError("currentTime must be finite.");
    this.#live?.session.seek(Number(seconds));
  }

  get paused(): boolean {
    return !this.#live?.session.playing;
  }

  get ended(): boolean {
    return !!this.#live?.session.ended && !this.#live.session.isInPast;
  }

  get playbackRate(): number {
    return this.#live?.session.rate ?? 1;
  }

  set playbackRate(rate: number) {
    if (!(rate > 0 && rate < Infinity)) throw new RangeError("playbackRate must be above 0.");
    if (this.#live) this.#live.session.rate = Number(rate);
  }

  /** Why the lab cannot run, or what has gone wrong in this run. */
  get error(): Error | null {
    const { error, problems = [] } = this.#live?.session ?? {};
    const texts = [...problems.values()];
    return this.#loadError ?? error ?? (texts.length ? new Error(texts.join("\n")) : null);
  }

  /** The sliders' and selects' values, by the names that links use. */
  get values(): Values {
    return this.#live?.session.settings.named ?? {};
  }

  /** The readouts of the frame that is shown, unrounded, by their labels. */
  get readouts(): Record<string, number | string> {
    if (!this.#live) return {};
    const { session, source } = this.#live;
    const values = session.history.frames[session.index]?.readouts ?? [];
    return Object.fromEntries(
      (source.spec.readouts ?? []).map(({ label }, i) => [label, values[i] ?? NaN]),
    );
  }

  play(): void {
    this.#directed = true;
    this.removeAttribute("wait");
    this.#live?.session.play();
  }

  pause(): void {
    this.#directed = true;
    this.#live?.session.pause();
  }

  step(): void {
    this.#directed = true;
    this.#live?.session.step(1);
  }

  reset(): void {
    this.#live?.session.reset();
  }

  /** Sets controls by name. A slider's value is kept within its range. */
  setValues(values: Values): void {
    const { settings } = this.#live?.session ?? {};
    const unfit = Object.entries(values).find((entry) => !settings?.parse([entry]).length);
    if (unfit) throw new RangeError(`No control called "${unfit[0]}" takes ${unfit[1]}.`);
    this.#set(Object.entries(values));
  }

  connectedCallback(): void {
    this.disconnectedCallback();
    const source = this.#given ?? pageSource(this);
    if (!source || !this.isConnected) return;
    const { signal } = this.#life;
    const { engine, spec } = source;
    const load = async () => {
      const [opening, files] = await Promise.all([this.#show(source), source.files(signal)]);
      return { files, spec, layout: layoutOf(opening) };
    };
    this.setAttribute("state", "loading");
    const session = new Session({ engine, spec, load }, (event) => this.#relay(event));
    const figure = new LabFigure(this, spec, session, signal);
    this.#live = { source, session, figure };
    this.#root.append(figure.element);
    figure.scene.viewport.say("Loading…", "loading");

    // The figure says why it has no scene.
    watchSight(this, signal, (near) => near && this.#show(source).catch(() => {}), NEAR_PX);
    watchSight(this, signal, (seen) => {
      this.#left = this.#seen && !seen;
      this.#seen = seen;
      this.#hold();
      // The build could not work out its opening scene, so the engine must.
      if (seen && this.getAttribute("opening") === "live") session.prepare();
      this.#autoplay();
    });
    document.addEventListener("visibilitychange", () => this.#hold(), { signal });
    addEventListener("hashchange", () => this.#follow(location.hash), { signal });
    // Before the theme's own handler, which would look for a heading with that id.
    addEventListener("click", (event) => this.#intercept(event), { signal, capture: true });
    this.#follow(location.hash);
  }

  disconnectedCallback(): void {
    this.#live?.session.close();
    this.#life.abort();
    this.#life = new AbortController();
    this.#live = this.#opening = this.#loadError = null;
    this.#seen = this.#left = this.#directed = false;
    this.#root.replaceChildren();
  }

  attributeChangedCallback(_: string, __: string | null, wait: string | null): void {
    if (wait === null) this.#autoplay();
    else this.#live?.session.pause();
    this.#live?.figure.schedule();
  }

  /** Loads and shows the opening scene, once. */
  #show(source: LabSource): Promise<Opening> {
    const { signal } = this.#life;
    const { scene } = this.#live?.figure ?? {};
    const drawn = () => this.getAttribute("state") === "loading" && this.#setState("ready");
    this.#opening ??= source.opening(signal).then(
      (opening) => {
        signal.throwIfAborted();
        this.#loadError = null;
        scene?.open(opening, signal, drawn);
        return opening;
      },
      (error) => {
        if (!signal.aborted) {
          this.#opening = null;
          this.#loadError = new Error(messageOf(error));
          scene?.viewport.say(`The lab could not be loaded. ${messageOf(error)}`, "error");
          this.#setState("error");
        }
        throw error;
      },
    );
    return this.#opening;
  }

  #setState(state: "ready" | "error"): void {
    if (this.getAttribute("state") === state) return;
    this.setAttribute("state", state);
    this.#live?.figure.schedule();
    this.dispatchEvent(new Event(state));
  }

  #relay(event: SessionEvent): void {
    this.#live?.figure.schedule();
    if (event === "play") {
      this.#directed = true;
      this.#left = false;
      this.#hold();
    }
    if (event === "timeupdate" && this.getAttribute("state") === "error") {
      if (this.#live?.session.loaded) this.#setState("ready");
    }
    if (event === "error") this.#setState("error");
    else if (event === "problem") this.dispatchEvent(new Event("error"));
    else if (event !== "change") this.dispatchEvent(new Event(event));
  }

  #hold(): void {
    const isFull = this.#live?.figure.element.matches(".full");
    if (this.#live) this.#live.session.held = document.hidden || (this.#left && !isFull);
  }

  #autoplay(): void {
    const held = this.#directed || this.hasAttribute("wait") || prefersStillness();
    if (!held && this.#seen && this.#live?.source.spec.autoplay) this.#live.session.play();
  }

  #set(values: [string, unknown][]): void {
    if (!this.#live) return;
    const { session, figure } = this.#live;
    session.operate(session.settings.parse(values), false);
    figure.panel.setValues(session.settings.values);
  }

  /** Takes the settings in a link, and says whether it was one to this lab. */
  #follow(hash: string): boolean {
    const values = linkedValues(this.id, hash);
    if (!values) return false;
    this.#set(values);
    // After a theme has put a newly opened page at its top.
    requestAnimationFrame(() => this.scrollIntoView({ block: "nearest" }));
    return true;
  }

  #intercept(event: MouseEvent): void {
    const link = (event.target as Element).closest?.("a");
    const isHere = link?.href?.split?.("#")[0] === location.href.split("#")[0];
    if (event.ctrlKey || event.metaKey || event.shiftKey || !link || !isHere) return;
    if (!this.#follow(link.hash)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!this.hasAttribute("wait")) this.play();
  }
}
