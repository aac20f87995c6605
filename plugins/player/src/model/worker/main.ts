/** An inspector's worker. A model that is refused leaves the one before it open. */

import { serve, wordsOf } from "../../mujoco/guest";
import type { Command, Report } from "../protocol";
import { inspect, type Specimen } from "./specimen";

const NO_PLUGIN = /plugin \S+ not found/;

serve<Command, Report>((mj, post) => {
  const specimens = new Map<number, Specimen>();
  return (command) => {
    for (const [id, specimen] of specimens) {
      if (id !== command.shown && specimens.delete(id)) specimen.delete();
    }
    if (command.do === "pose") {
      const pose = specimens.get(command.shown)?.pose(command.posture);
      if (pose) post({ is: "posed", pose });
      return;
    }
    const { id, files, key } = command;
    try {
      const [specimen, inspection] = inspect(mj, files, key);
      specimens.set(id, specimen);
      post({ is: "opened", id, inspection });
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      const message = wordsOf(error).replace(NO_PLUGIN, "$&, as MuJoCo for browsers lacks it");
      post({ is: "refused", id, message });
    }
  };
});
