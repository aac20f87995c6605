/** A replay on the stage, with a caption on each view. */

import { frameAt, sampler, type Variant } from "../format";
import type { Frame, Hit, View } from "../stage";
import { make, setText, swatch, watchSight } from "../ui/dom";
import { formatLength } from "../ui/numbers";
import { stageColor } from "../ui/theme";
import { Viewport } from "../ui/viewport";
import type { Options } from "./options";
import { SceneLabels } from "./scene-labels";
import { colorOf, type ReplaySelection, solidUnder } from "./selection";
import { SlotNames } from "./slot-names";

/** In a lower view, a second line of caption would cover the action. */
const TALL_VIEW_PX = 220;

/** The tint of a sleeping body, as in the vertex shader. */
const ASLEEP = "rgb(56% 62% 72%)";

const hasPicture = ({ geometry, deformables, marks }: Variant) =>
  geometry.shapes.length + deformables.length + marks.length > 0;

export class PlayerScene {
  readonly viewport: Viewport;
  readonly #captions = make("div", "captions");
  readonly #slotNames = new SlotNames();
  readonly #labels = new SceneLabels();
  readonly #signal: AbortSignal;
  readonly #drawn: () => void;
  #selection: ReplaySelection | null = null;
  #samplers: ((time: number) => Frame)[] = [];
  #frames: Frame[] = [];
  #drifts: ((time: number) => void)[] = [];
  #time = 0;
  #seen = true;

  /** `drawn` is called after each picture, and at once where there can be none. */
  constructor(label: string, signal: AbortSignal, drawn: () => void) {
    this.viewport = new Viewport(label);
    this.viewport.canvas.after(this.#captions);
    this.#signal = signal;
    this.#drawn = drawn;
  }

  show(selection: ReplaySelection, options: Options, keepView: boolean): void {
    const { variants } = selection.replay;
    const { viewport } = this;
    const drawable = variants.some(hasPicture);
    const first = drawable && !viewport.stage;
    this.#selection = selection;
    this.#samplers = variants.map(sampler);
    this.#slotNames.show(options.arrangement.layout === "row" ? variants : []);
    if (first) this.#start();
    const { stage } = viewport;
    if (!drawable) viewport.say("This run has nothing to draw.");
    else if (stage) viewport.say("");
    if (stage) {
      const actors = variants.map((variant, index) => {
        const first = selection.initial.variants[index];
        // One camera serves all settings of a sweep, so that sizes and places compare.
        const framedAs = first === variant ? undefined : first;
        const outline = selection.fixed ? null : variant.outline;
        return { ...variant, color: this.#color(index), framedAs, outline };
      });
      stage.setActors(actors, options.arrangement, keepView && !first);
      if (first || !keepView) for (const overlay of options.overlays) stage.setLayer(...overlay);
    }
    this.showHidden();
    this.#feed();
    // In a closed tab nothing is drawn now, and the stage draws once it has a size.
    if (stage) stage.draw();
    else this.#drawn();
  }

  /** Follows `hidden` of the selection. */
  showHidden(): void {
    const { stage } = this.viewport;
    this.#selection?.replay.variants.forEach((_, index) => {
      stage?.setVisible(index, !this.#selection?.hidden.has(index));
    });
    this.#caption();
  }

  /** With `now`, the caller is in an animation frame, and the picture must not lag a frame. */
  setTime(time: number, now = false): void {
    this.#time = time;
    if (now && !this.#seen) return;
    this.#feed();
    if (now) this.viewport.stage?.draw();
  }

  #feed(): void {
    this.#frames = this.#samplers.map((sample) => sample(this.#time));
    this.viewport.stage?.setFrames(this.#frames);
    for (const show of this.#drifts) show(this.#time);
  }

  #color(index: number) {
    const variant = (this.#selection as ReplaySelection).replay.variants[index];
    return variant.color ?? stageColor(this.viewport.element, colorOf(variant, index));
  }

  #start(): void {
    const signal = this.#signal;
    const stage = this.viewport.start(signal, {
      onDraw: () => {
        if (stage && this.#selection) {
          this.#slotNames.place(stage);
          this.#labels.place(stage, this.#selection, this.#frames);
        }
        this.#drawn();
      },
      onViews: () => this.#caption(),
      onTheme: () => {
        for (const index of this.#samplers.keys()) stage?.setColor(index, this.#color(index));
        this.#feed();
      },
      describe: (hit) => this.#describe(hit),
    });
    // The charts can be in sight, and playing, while the scene is not.
    let missed = false;
    watchSight(this.viewport.element, signal, (seen) => {
      this.#seen = seen;
      if (seen && missed) this.#feed();
      missed = !seen;
    });
  }

  #describe({ actor, name }: Hit): string {
    const variants = this.#selection?.replay.variants ?? [];
    return name && variants.length > 1 ? `${name} · ${variants[actor].label}` : name;
  }

  #caption(): void {
    if (!this.#selection) return;
    const { replay, hidden } = this.#selection;
    const { stage } = this.viewport;
    const { clientWidth, clientHeight } = this.viewport.canvas;
    const all = { actors: [...replay.variants.keys()] };
    const views: readonly (Partial<View> & typeof all)[] = stage ? stage.views : [all];
    this.#drifts = [];
    const captions = views.map(({ x: left, y: top, width, height, actors }) => {
      const caption = make("div", (height ?? 0) > TALL_VIEW_PX ? "caption tall" : "caption");
      for (const [side, pixels] of Object.entries({ left, top, width, height })) {
        // As shares, which still hold when the picture is scaled for paper.
        const whole = side === "left" || side === "width" ? clientWidth : clientHeight;
        if (pixels !== undefined) caption.style.setProperty(side, `${(100 * pixels) / whole}%`);
      }
      for (const index of actors) {
        const variant = replay.variants[index];
        if (!variant || (views.length === 1 && !variant.drift)) continue;
        const name = make("span", "", variant.label);
        const line = make(
          "p",
          hidden.has(index) ? "off" : "",
          swatch(colorOf(variant, index)),
          name,
        );
        if (variant.drift) line.append(this.#driftReadout(variant, variant.drift));
        caption.append(line);
      }
      return caption;
    });
    const sleeps = replay.variants.some(({ awake }) => awake?.includes(0));
    const key = stage && sleeps ? [make("p", "asleep", swatch(ASLEEP), "Asleep")] : [];
    this.#captions.replaceChildren(
      ...captions,
      this.#labels.element,
      this.#slotNames.element,
      ...key,
    );
    for (const show of this.#drifts) show(this.#time);
  }

  #driftReadout(ghost: Variant, { identical, distance }: NonNullable<Variant["drift"]>) {
    const readout = make("b", "drift");
    const solid = solidUnder((this.#selection as ReplaySelection).replay, ghost)?.label;
    readout.title = `Compared with ${solid}, before any rounding`;
    this.#drifts.push((time) => {
      const apart = distance[frameAt(ghost.times, time)];
      const text = Number.isFinite(apart) ? `${formatLength(apart)} apart` : "–";
      setText(readout, identical ? "bit-identical" : text);
    });
    return readout;
  }
}
