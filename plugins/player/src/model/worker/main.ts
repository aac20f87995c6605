/** An inspector's worker. A model that is refused leaves the one before it open. */

import { serve, wordsOf } from "../../mujoco/guest";
import type { Command, Report } from "../protocol";
import { inspect, type Specimen } from "./specimen";

serve<Command, Report>((mj, post) => {
  let current: Specimen | undefined;
  return (command) => {
    if (command.do === "pose") {
      if (current) post({ is: "posed", pose: current.pose(command.posture) });
      return;
    }
    const { id, files, key } = command;
    try {
      const [specimen, inspection] = inspect(mj, files, key);
      current?.delete();
      current = specimen;
      post({ is: "opened", id, inspection });
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      post({ is: "refused", id, message: wordsOf(error) });
    }
  };
});
