/** Defines <replay-viewer>. A page may run this twice. */

import "../viewer/page.css";

// It needs the kit in player.js, which on instant navigation may arrive after this does.
customElements.whenDefined("replay-model").then(async () => {
  const { ReplayViewer } = await import("../viewer/element");
  if (!customElements.get("replay-viewer")) customElements.define("replay-viewer", ReplayViewer);
});
