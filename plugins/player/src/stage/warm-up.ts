/** Has the GPU's process compile the shaders while a replay is still being fetched and read. */

import { DrawnActor } from "./drawn-actor";
import { Gpu } from "./gpu";
import { Layout } from "./layout";
import { Orbit } from "./orbit";
import { itemsOf, ViewRenderer } from "./view-renderer";

export function warmUp(): void {
  const gpu = !Gpu.isStarted && Gpu.shared();
  if (!gpu) return;
  // A driver may compile only when it first draws. Nothing waits for this one pixel.
  const geometry = { bodies: [], shapes: [{ kind: "sphere", size: [1, 0, 0] }] } as const;
  const drawn = new DrawnActor({ geometry, poses: new Float32Array() }, 0);
  const layout = new Layout([drawn], {});
  layout.resize(1, 1);
  const [pane] = layout.panes;
  const items = itemsOf(pane, () => true);
  new ViewRenderer(gpu).paint(pane, new Orbit(layout).cameraPose(pane), items, [0, 0, 1, 1], true);
  gpu.renderer.getContext().flush();
  drawn.dispose();
}
