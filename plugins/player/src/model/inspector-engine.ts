/** An inspector's worker as the page holds it. It starts when a model is first opened. */

import { messageOf } from "../kit";
import { EngineWorker, type ModelFiles } from "../mujoco";
import type { Command, Inspection, Pose, PoseRequest, Report } from "./protocol";
import program from "./worker/main.ts?worker";

/** Seconds of compiling after which a newer model does not wait, and after which none does. */
const SLOW_S = 3;
const TIMEOUT_S = 60;

/** MuJoCo's own words on a model that it does not compile. */
export class Refusal extends Error {
  override name = "Refusal";
}

export interface EngineEvents {
  onPose(pose: Pose): void;
  /** The worker is gone, and the model that was open with it. */
  onLoss(error: Error): void;
}

interface Request {
  id: number;
  resolve(inspection: Inspection): void;
  reject(error: Error): void;
}

export class InspectorEngine {
  readonly #folder: URL;
  readonly #events: EngineEvents;
  #life = new AbortController();
  #worker?: Promise<EngineWorker<Command>>;
  #request?: Request;
  #opened = 0;
  #shown = 0;
  #seconds = 0;
  /** One pose is worked out at a time, and only the newest waits its turn. */
  #posing = false;
  #next?: PoseRequest;

  constructor(folder: URL, events: EngineEvents) {
    this.#folder = folder;
    this.#events = events;
  }

  /** It rejects with an AbortError if another model is opened first, or the engine is closed. */
  open(files: Promise<ModelFiles>, key: number | null): Promise<Inspection> {
    if (this.#seconds >= SLOW_S) this.close();
    this.#settle()?.reject(new DOMException("Another model was opened.", "AbortError"));
    this.#next = undefined;
    this.#worker ??= this.#start();
    const id = ++this.#opened;
    const isWanted = () => this.#request?.id === id;
    Promise.all([this.#worker, files]).then(
      ([worker, files]) => {
        if (!isWanted()) return;
        worker.send({ do: "open", shown: this.#shown, id, files, key });
        this.#watch(isWanted);
      },
      (error) => isWanted() && this.#lose(messageOf(error)),
    );
    return new Promise((resolve, reject) => {
      this.#request = { id, resolve, reject };
    });
  }

  pose(request: PoseRequest): void {
    // Its coordinates are those of a model that is about to be replaced.
    if (this.#request || !this.#worker || !this.#shown) return;
    this.#next = this.#posing ? request : undefined;
    if (this.#posing) return;
    this.#posing = true;
    this.#worker.then((worker) => worker.send({ do: "pose", shown: this.#shown, request }));
  }

  /** Ends the worker, and with it all that the engine holds. */
  close(): void {
    this.#settle()?.reject(new DOMException("The inspector was closed.", "AbortError"));
    this.#life.abort();
    this.#life = new AbortController();
    this.#worker = this.#next = undefined;
    this.#shown = 0;
    this.#posing = false;
  }

  #start(): Promise<EngineWorker<Command>> {
    return EngineWorker.start<Command, Report>(this.#folder, program, this.#life.signal, {
      onReport: (report) => this.#onReport(report),
      onCrash: (message) => this.#lose(`MuJoCo has stopped: ${message}`),
    });
  }

  /** Seconds are counted, not timed, so a page that was asleep accuses nobody. */
  #watch(isWanted: () => boolean): void {
    const timer = setInterval(() => {
      if (!isWanted()) clearInterval(timer);
      else if (++this.#seconds >= TIMEOUT_S) {
        this.#lose(`MuJoCo had not compiled it after ${TIMEOUT_S} seconds, and was stopped.`);
      }
    }, 1000);
  }

  #settle(): Request | undefined {
    const request = this.#request;
    this.#request = undefined;
    this.#seconds = 0;
    return request;
  }

  #onReport(report: Report): void {
    if (report.is === "posed") {
      this.#posing = false;
      this.#events.onPose(report.pose);
      if (this.#next) this.pose(this.#next);
    } else if (report.id === this.#request?.id) {
      if (report.is === "opened") this.#shown = report.id;
      if (report.is === "opened") this.#settle()?.resolve(report.inspection);
      else this.#settle()?.reject(new Refusal(report.message));
    }
  }

  #lose(message: string): void {
    const [request, error] = [this.#settle(), new Error(message)];
    this.close();
    this.#events.onLoss(error);
    request?.reject(error);
  }
}
