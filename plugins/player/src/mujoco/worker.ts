/** The worker's end of an `EngineWorker`. */

import type { MainModule as Mujoco } from "@mujoco/mujoco";
import type { Envelope } from "./engine-worker";

export type { MainModule as Mujoco, MjData, MjModel } from "@mujoco/mujoco";

/** Defined by the script that the host puts before the program. */
declare const loadMujoco: (options: object) => Promise<Mujoco>;

/** An error's message on one line, without the prefixes that the bindings pile on. */
export function errorText(error: unknown): string {
  const message = (error as Error | null)?.message ?? error;
  return `${message}`
    .replace(/^(?:(?:MuJoCo |Loading |XML )?[Ee]rror: |Could not create Spec[^:]*: )+/, "")
    .trim()
    .replace(/\.?\s*\n\s*/g, ". ");
}

/** Starts the engine, and hands commands to what `begin` returns. A throw goes to `onCrash`. */
export function serve<Command, Report>(
  begin: (mj: Mujoco, post: (report: Report) => void) => (command: Command) => void,
): void {
  const post = (envelope: Envelope<Report>) => self.postMessage(envelope);
  const crash = (error: unknown) => post({ crash: errorText(error) });
  const waiting: Command[] = [];
  self.onmessage = async ({ data: wasmBinary }) => {
    self.onmessage = ({ data }) => waiting.push(data);
    try {
      const mj = await loadMujoco({ wasmBinary, locateFile: String, printErr: console.warn });
      const handle = begin(mj, (report) => post({ report }));
      const take = (command: Command) => {
        try {
          handle(command);
        } catch (error) {
          crash(error);
        }
      };
      self.onmessage = ({ data }) => take(data);
      waiting.splice(0).forEach(take);
    } catch (error) {
      crash(error);
    }
  };
}
