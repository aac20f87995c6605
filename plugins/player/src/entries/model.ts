/** Defines <replay-model>. A page may run this twice. */

import "../model/page.css";

// It needs the kit in player.js, which on instant navigation may arrive after this does.
customElements.whenDefined("replay-lab").then(async () => {
  const { ReplayModel } = await import("../model/element");
  if (!customElements.get("replay-model")) customElements.define("replay-model", ReplayModel);
});
