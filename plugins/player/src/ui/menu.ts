/** The menu at the end of the control row. It is a popover, so no box of the page can clip it. */

import { make } from "./dom";
import { button, iconButton } from "./icons";
import { clamp } from "./numbers";

/** A heading (a string), a switch (with `checked`) or a command. */
export type MenuItem =
  | string
  | {
      label: string;
      run(checked: boolean): void;
      checked?: boolean;
      /** The key that does the same. */
      key?: string;
      /** For a command that is often repeated. */
      keepOpen?: boolean;
    };

const MARGIN = 8;

export class Menu {
  readonly button = iconButton("more", "More", () => {});
  readonly panel = make("div", "menu");

  /** `items` is asked each time the menu opens. */
  constructor(items: () => MenuItem[]) {
    const { panel } = this;
    panel.popover = "auto";
    panel.role = "group";
    panel.ariaLabel = "More";
    this.button.popoverTargetElement = panel;
    panel.addEventListener("beforetoggle", (event) => {
      if ((event as ToggleEvent).newState === "open") {
        panel.replaceChildren(...items().map((item) => this.#row(item)));
        this.#place();
      } else if (panel.matches(":focus-within")) {
        // Browsers do this themselves, but not inside a shadow root.
        this.button.focus({ preventScroll: true });
      }
    });
  }

  #row(item: MenuItem): HTMLElement {
    if (typeof item === "string") return make("p", "", item);
    const name = make("span", "", item.label);
    if (item.checked !== undefined) {
      const box = make("input");
      box.type = "checkbox";
      box.checked = item.checked;
      box.onchange = () => item.run(box.checked);
      return make("label", "", name, box);
    }
    const key = make("kbd", "", item.key ?? "");
    key.ariaHidden = "true";
    const run = () => {
      if (!item.keepOpen) this.panel.hidePopover();
      item.run(true);
    };
    return button("", run, name, key);
  }

  /** Under its button if it fits there, so that the scene stays in view; else on the freer side. */
  #place(): void {
    const { style } = this.panel;
    const anchor = this.button.getBoundingClientRect();
    style.display = "block";
    style.maxHeight = "";
    const { offsetWidth: width, offsetHeight: height } = this.panel;
    style.display = "";
    const below = innerHeight - anchor.bottom - MARGIN;
    const above = anchor.top - MARGIN;
    const down = below >= Math.min(height, above);
    const left = clamp(anchor.right - width, MARGIN, innerWidth - width - MARGIN);
    style.maxHeight = `${down ? below : above}px`;
    style.left = `${scrollX + left}px`;
    style.top = `${scrollY + (down ? anchor.bottom : anchor.top - Math.min(height, above))}px`;
  }
}
