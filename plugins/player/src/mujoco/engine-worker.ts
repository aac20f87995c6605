/** A worker with MuJoCo in it. Ending it frees all that the engine holds. */

import { loadArchive } from "./files";

/** What a worker posts: its program's report, or why it cannot go on. */
export type Envelope<Report> = { report: Report } | { crash: string };

export interface WorkerEvents<Report> {
  onReport(report: Report): void;
  onCrash(message: string): void;
}

const REFUSED =
  "The browser did not let it start. A Content-Security-Policy must allow blob: workers " +
  "and 'unsafe-eval'.";

export class EngineWorker<Command> {
  readonly #worker: Worker;

  /**
   * Fetches the engine from its folder, and runs `program` with it until `signal` aborts.
   *
   * @param program The text of a script that calls `serve`.
   */
  static async start<Command, Report>(
    engine: string | URL,
    program: string,
    signal: AbortSignal,
    events: WorkerEvents<Report>,
  ): Promise<EngineWorker<Command>> {
    if (typeof WebAssembly !== "object")
      throw new Error("This browser has WebAssembly turned off.");
    const [loader, wasm] = await Promise.all(
      ["mujoco.js.gz", "mujoco.wasm.gz"].map((name) => loadArchive(engine, name, signal)),
    );
    signal.throwIfAborted();
    const script = URL.createObjectURL(new Blob([loader, program], { type: "text/javascript" }));
    const worker = new Worker(script);
    worker.onmessage = ({ data }: MessageEvent<Envelope<Report>>) =>
      "crash" in data ? events.onCrash(data.crash) : events.onReport(data.report);
    worker.onerror = (event) => {
      event.preventDefault();
      events.onCrash(event.message || REFUSED);
    };
    signal.addEventListener("abort", () => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      URL.revokeObjectURL(script);
    });
    worker.postMessage(wasm, [wasm.buffer]);
    return new EngineWorker(worker);
  }

  private constructor(worker: Worker) {
    this.#worker = worker;
  }

  /** Commands are carried out in order, from when the engine is up. */
  send(command: Command): void {
    this.#worker.postMessage(command);
  }
}
