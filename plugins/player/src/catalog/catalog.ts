/** <replay-catalog>: narrows its cards by words, kind and feature, and keeps those in the address. */

import { find, setText } from "../ui/dom";

/** So that "two-link" finds two_link, and "cafe" finds Café. */
const plain = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .toLowerCase();

export class ReplayCatalog extends HTMLElement {
  #listening = false;

  get #form(): HTMLFormElement {
    return find<HTMLFormElement>(this, "form");
  }

  get #words(): HTMLInputElement {
    return find<HTMLInputElement>(this, "input");
  }

  /** Each is named as its part of the address is: `kind` and `uses`. */
  get #choices(): HTMLSelectElement[] {
    return [...this.querySelectorAll("select")];
  }

  #chosen(name: string): string {
    return this.#choices.find((select) => select.name === name)?.value ?? "";
  }

  connectedCallback(): void {
    // The script is ahead of the element in the page, so the parser may not have reached the cards.
    if (document.readyState !== "loading") this.#begin();
    else document.addEventListener("DOMContentLoaded", () => this.#begin(), { once: true });
  }

  // Every listener is on a descendant, so leaving the page needs no clean-up.
  #begin(): void {
    if (this.#listening) return;
    this.#listening = true;
    this.#form.addEventListener("input", () => this.#change());
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    find(this, ".replay-catalog-empty button").addEventListener("click", () => {
      this.#fillIn("");
      this.#change();
      this.#words.focus();
    });
    for (const link of this.querySelectorAll<HTMLAnchorElement>(".replay-features a")) {
      link.addEventListener("click", (event) => this.#follow(link, event));
    }
    this.#fillIn(location.search);
    this.#narrow();
  }

  #fillIn(query: string): void {
    const asked = new URLSearchParams(query);
    this.#words.value = asked.get("find") ?? "";
    for (const select of this.#choices) {
      select.value = asked.get(select.name) ?? "";
      select.selectedIndex = Math.max(0, select.selectedIndex);
    }
  }

  #follow(link: HTMLAnchorElement, event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation(); // Or a theme's instant navigation would load the page again.
    this.#fillIn(link.search);
    this.#change();
    this.#form.scrollIntoView();
    this.#choices.at(-1)?.focus({ preventScroll: true });
  }

  #change(): void {
    this.#narrow();
    const address = new URL(location.href);
    const state = {
      find: this.#words.value,
      kind: this.#chosen("kind"),
      uses: this.#chosen("uses"),
    };
    for (const [name, value] of Object.entries(state)) {
      if (value) address.searchParams.set(name, value);
      else address.searchParams.delete(name);
    }
    history.replaceState(history.state, "", address);
  }

  #narrow(): void {
    const words = plain(this.#words.value).split(" ");
    const [kind, feature] = [this.#chosen("kind"), this.#chosen("uses")];
    const cards = [...this.querySelectorAll<HTMLElement>(".replay-card")];
    for (const card of cards) {
      // A word must start one of the card's: "arm" is not in "disarm".
      const text = ` ${plain(card.dataset.words ?? "")}`;
      const uses = !feature || card.dataset.features?.split(" ").includes(feature);
      const fits = uses && (!kind || card.dataset.kind === kind);
      card.hidden = !(fits && words.every((word) => text.includes(` ${word}`)));
    }
    const shown = cards.filter((card) => !card.hidden).length;
    const all = `${cards.length} ${cards.length === 1 ? "model" : "models"}`;
    setText(find(this, "output"), shown === cards.length ? all : `${shown} of ${all}`);
    find(this, ".replay-catalog-empty").hidden = shown > 0;
  }
}
