/** A lab's worker as the page holds it, with a watch for code that never returns. */

import { messageOf } from "../kit";
import { EngineWorker } from "../mujoco";
import type { Command, Load, Report } from "./protocol";
import program from "./worker/main.ts?worker";

/** Beats of silence before the reader is told, and before the worker is ended. */
const WARN_AFTER = 2;
const STOP_AFTER = 8;
const BEAT_MS = 1000;

export interface ConnectionEvents {
  onReport(report: Report): void;
  /** What has not returned for a while; empty once it has. */
  onStall(source: string): void;
  /** The worker is gone: it could not start, or (`hung`) it had to be ended. */
  onLoss(message: string, hung: boolean): void;
}

export class Connection {
  readonly #life = new AbortController();
  readonly #events: ConnectionEvents;
  readonly #waiting: Command[] = [];
  readonly #suspect: string;
  #worker?: EngineWorker<Command>;
  #doing = "";
  #silence = 0;

  /** @param suspect What to blame for a silence when no one expression is known to be running. */
  constructor(engine: URL, load: Promise<Load>, suspect: string, events: ConnectionEvents) {
    const { signal } = this.#life;
    this.#events = events;
    this.#suspect = suspect;
    const starting = EngineWorker.start<Command, Report>(engine, program, signal, {
      onReport: (report) => this.#receive(report),
      onCrash: (message) => this.#lose(message),
    });
    Promise.all([starting, load]).then(
      ([worker, load]) => {
        this.#worker = worker;
        for (const command of [{ do: "load", load } as const, ...this.#waiting.splice(0)]) {
          worker.send(command);
        }
      },
      (error) => this.#lose(messageOf(error)),
    );
  }

  get isStalled(): boolean {
    return this.#silence >= WARN_AFTER;
  }

  send(command: Command): void {
    if (this.#worker) this.#worker.send(command);
    else this.#waiting.push(command);
  }

  close(): void {
    this.#life.abort();
  }

  #lose(message: string, hung = false): void {
    if (this.#life.signal.aborted) return;
    this.close();
    this.#events.onLoss(message, hung);
  }

  #receive(report: Report): void {
    if (this.isStalled) this.#events.onStall("");
    this.#silence = 0;
    if (report.is === "doing") this.#doing = report.source;
    // Compiling may rightly take long, so the watch begins after it.
    if (report.is === "loaded") {
      const timer = setInterval(() => this.#beat(), BEAT_MS);
      this.#life.signal.addEventListener("abort", () => clearInterval(timer));
    }
    this.#events.onReport(report);
  }

  /** Beats are counted, not timed, so a page that was frozen or asleep accuses nobody. */
  #beat(): void {
    const source = this.#doing || this.#suspect;
    if (!this.#silence++) this.send({ do: "ping" });
    if (this.#silence > STOP_AFTER) {
      this.#lose(`${source} did not return in ${STOP_AFTER} seconds, and was stopped`, true);
    } else if (this.isStalled) {
      this.#events.onStall(source);
    }
  }
}
