/** Defines <replay-playground>. A page may run this twice. */

import "../playground/page.css";

// It needs the kit in player.js, which on instant navigation may arrive after this does.
customElements.whenDefined("replay-lab").then(async () => {
  const { ReplayPlayground } = await import("../playground/element");
  if (!customElements.get("replay-playground")) {
    customElements.define("replay-playground", ReplayPlayground);
  }
});
