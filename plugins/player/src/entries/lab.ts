/** Defines <replay-lab>. A page may run this twice. */

import "../lab/page.css";

// It needs the kit in player.js, which on instant navigation may arrive after this does.
customElements.whenDefined("replay-player").then(async () => {
  if (customElements.get("replay-lab")) return;
  const { ReplayLab } = await import("../lab/element");
  if (!customElements.get("replay-lab")) customElements.define("replay-lab", ReplayLab);
});
