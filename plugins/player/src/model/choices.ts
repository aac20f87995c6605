/** A row of buttons of which one is chosen: tabs, or a switch between views. */

import { button, claimKey, isShortcut, make } from "../kit";

const ROLES = {
  tablist: { role: "tab", state: "aria-selected" },
  radiogroup: { role: "radio", state: "aria-checked" },
};

export class Choices<Name extends string> {
  readonly element = make("div");
  readonly buttons: Record<Name, HTMLButtonElement>;
  readonly #state: string;

  constructor(
    kind: keyof typeof ROLES,
    label: string,
    texts: Record<Name, string>,
    choose: (name: Name) => void,
  ) {
    const names = Object.keys(texts) as Name[];
    const all = names.map((name) => button("", () => choose(name), texts[name]));
    for (const each of all) each.role = ROLES[kind].role;
    this.buttons = Object.fromEntries(
      names.map((name, i) => [name, all[i]]),
    ) as typeof this.buttons;
    this.#state = ROLES[kind].state;
    Object.assign(this.element, { role: kind, ariaLabel: label }).append(...all);
    this.element.onkeydown = (event) => {
      const at = all.indexOf(event.target as HTMLButtonElement);
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined || isShortcut(event)) return;
      claimKey(event);
      const next = all.at(to % all.length);
      next?.focus();
      next?.click();
    };
  }

  set(chosen: Name): void {
    for (const [name, each] of Object.entries<HTMLButtonElement>(this.buttons)) {
      each.setAttribute(this.#state, `${name === chosen}`);
      each.tabIndex = name === chosen ? 0 : -1;
    }
  }
}
