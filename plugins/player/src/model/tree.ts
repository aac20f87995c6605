/** The body tree. Its rows lie flat, in MuJoCo's order, which is depth first. */

import { claimKey, isShortcut, make } from "../kit";
import type { BodyFacts, BodyOutline } from "./facts";
import { FAULTS, kilograms, ORIGINS } from "./labels";
import { reveal } from "./reveal";

/** In pixels: for one level, and for the deepest, so that a long chain leaves room for names. */
const INDENT = { level: 12, deepest: 66 };

type Body = BodyOutline & Partial<BodyFacts>;

function rowOf({ name, mass, origin, fault }: Body): HTMLElement {
  const label = Object.assign(make("span", "name", name), { title: name });
  const row = make("div", "row", make("i", "twisty"), label);
  row.role = "treeitem";
  if (fault) {
    const [flag, title] = [make("b", "flag", "!"), FAULTS[fault]];
    row.append(Object.assign(flag, { role: "img", ariaLabel: title, title }));
  }
  const weight = mass && origin !== "token" ? kilograms(mass, 3) : "–";
  row.append(
    make("span", "origin", origin ? ORIGINS[origin][0] : ""),
    make("span", "mass", weight),
  );
  return row;
}

export class Tree {
  readonly element = make("div", "tree scroll");
  readonly #choose: (body: number) => void;
  #bodies: Body[] = [];
  #rows: HTMLElement[] = [];
  #selected = -1;

  constructor(choose: (body: number) => void) {
    this.#choose = choose;
    Object.assign(this.element, { role: "tree", ariaLabel: "Bodies" });
    this.element.onkeydown = (event) => this.#press(event);
    this.element.onclick = ({ target }) => {
      const body = this.#indexOf(target);
      if (body < 0) return;
      if ((target as Element).matches("[aria-expanded] > .twisty")) this.#fold(body);
      else choose(body === this.#selected ? -1 : body);
    };
  }

  show(bodies: Body[]): void {
    const hadFocus = this.element.matches(":focus-within");
    const depths: number[] = [];
    for (const { parent } of bodies) depths.push((depths[parent] ?? -1) + 1);
    const deepest = depths.reduce((most, depth) => Math.max(most, depth), 1);
    const heaviest = bodies.reduce((most, { mass }) => Math.max(most, mass), 0);
    const indent = Math.min(INDENT.level, INDENT.deepest / deepest);
    this.#bodies = bodies;
    this.#rows = bodies.map((body, index) => {
      const row = rowOf(body);
      row.ariaLevel = `${depths[index] + 1}`;
      row.style.cssText = `--indent:${indent * depths[index]}px;--share:${body.mass / heaviest || 0}`;
      return row;
    });
    for (const { parent } of bodies) this.#rows[parent]?.setAttribute("aria-expanded", "true");
    this.element.replaceChildren(...this.#rows);
    this.element.hidden = !bodies.length;
    this.select(this.#selected);
    if (hadFocus) this.#rows[Math.max(this.#selected, 0)]?.focus({ preventScroll: true });
  }

  select(body: number): void {
    this.#selected = body;
    this.#rows.forEach((row, index) => {
      row.ariaSelected = `${index === body}`;
      row.tabIndex = index === Math.max(body, 0) ? 0 : -1;
    });
    for (let above = this.#bodies[body]?.parent; above >= 0; above = this.#bodies[above].parent) {
      this.#rows[above].ariaExpanded = "true";
    }
    this.#hideFolded();
    reveal(this.#rows[body]);
  }

  #indexOf(target: EventTarget | null): number {
    return this.#rows.indexOf((target as Element).closest(".row") as HTMLElement);
  }

  #fold(body: number): void {
    const row = this.#rows[body];
    row.ariaExpanded = `${row.ariaExpanded === "false"}`;
    this.#hideFolded();
    if (this.#rows[this.#selected]?.hidden) this.#choose(body);
  }

  #hideFolded(): void {
    this.#bodies.forEach(({ parent }, index) => {
      const above = this.#rows[parent];
      this.#rows[index].hidden = !!above && (above.hidden || above.ariaExpanded === "false");
    });
  }

  #press(event: KeyboardEvent): void {
    const body = this.#indexOf(event.target);
    if (body < 0 || isShortcut(event)) return;
    const shown = [...this.#rows.keys()].filter((index) => !this.#rows[index].hidden);
    const [at, { ariaExpanded }] = [shown.indexOf(body), this.#rows[body]];
    const go = (index = -1) => {
      if (index < 0) return;
      this.#choose(index);
      this.#rows[index].focus({ preventScroll: true });
    };
    const actions: Record<string, (() => void) | undefined> = {
      ArrowDown: () => go(shown[at + 1]),
      ArrowUp: () => go(shown[at - 1]),
      Home: () => go(shown[0]),
      End: () => go(shown.at(-1)),
      ArrowRight: () => (ariaExpanded === "false" ? this.#fold(body) : go(body + +!!ariaExpanded)),
      ArrowLeft: () => (ariaExpanded === "true" ? this.#fold(body) : go(this.#bodies[body].parent)),
      Enter: () => go(body),
      " ": () => go(body),
      Escape: () => this.#choose(-1),
    };
    if (!actions[event.key]) return;
    claimKey(event);
    actions[event.key]?.();
  }
}
