/** An inspector's worker. A model that is refused leaves the one before it open. */

import { errorText, serve } from "../../mujoco/worker";
import type { Command, Report } from "../protocol";
import { type CompiledModel, inspect } from "./compiled-model";

const NO_PLUGIN = /plugin \S+ not found/;

serve<Command, Report>((mj, post) => {
  const compiledModels = new Map<number, CompiledModel>();
  return (command) => {
    for (const [id, compiledModel] of compiledModels) {
      if (id !== command.shown && compiledModels.delete(id)) compiledModel.delete();
    }
    if (command.do === "pose") {
      const pose = compiledModels.get(command.shown)?.pose(command.request);
      if (pose) post({ is: "posed", pose });
      return;
    }
    const { id, files, key } = command;
    try {
      const [compiledModel, inspection] = inspect(mj, files, key);
      compiledModels.set(id, compiledModel);
      post({ is: "opened", id, inspection });
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      const message = errorText(error).replace(NO_PLUGIN, "$&, as MuJoCo for browsers lacks it");
      post({ is: "refused", id, message });
    }
  };
});
