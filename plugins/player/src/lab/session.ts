/** A lab's run: whether it plays, what it has shown, and what has gone wrong. It has no DOM. */

import { clamp } from "../kit";
import { Connection } from "./connection";
import { History } from "./history";
import type { Grip, Load, Report } from "./protocol";
import { Settings } from "./settings";
import { type LabSpec, measuresOf, nameOf, type Value, windowOf } from "./spec";

export type SessionEvent =
  "play" | "pause" | "ended" | "timeupdate" | "error" | "problem" | "change";
export type Loaded = Extract<Report, { is: "loaded" }>;

export interface SessionSource {
  engine: URL;
  spec: LabSpec;
  load(): Promise<Load>;
}

export class Session {
  readonly history: History;
  readonly settings: Settings;
  /** What has gone wrong in this run, by where. */
  readonly problems = new Map<string, string>();
  /** What the worker said of the model, once it is up. */
  loaded: Loaded | null = null;
  /** Why the engine or the model cannot be had. */
  error: Error | null = null;
  playing = false;
  ended = false;
  pace = 1;
  stalled = "";
  #rate: number;
  readonly #source: SessionSource;
  readonly #emit: (event: SessionEvent) => void;
  #connection: Connection | null = null;
  /** The time that the reader has gone back to; null at the newest frame. */
  #past: number | null = null;
  #held = false;
  #sentRate = 0;
  #run = 0;
  /** The history is of an earlier run, and is shown until the first frame of this one comes. */
  #outdated = false;

  constructor(source: SessionSource, emit: (event: SessionEvent) => void) {
    const { spec } = source;
    this.#source = source;
    this.#emit = emit;
    this.#rate = spec.speed ?? 1;
    this.settings = new Settings(spec.controls ?? []);
    this.history = new History(
      (spec.plots ?? []).map((p) => ({ traces: measuresOf(p).length, window: windowOf(p, spec) })),
    );
  }

  get started(): boolean {
    return !!this.#connection;
  }

  get time(): number {
    return this.#outdated ? 0 : (this.#past ?? this.history.end);
  }

  get isInPast(): boolean {
    return this.#past !== null;
  }

  /** The index in the history of the frame to show. */
  get index(): number {
    return this.history.indexAt(this.#past ?? Infinity);
  }

  get rate(): number {
    return this.#rate;
  }

  set rate(rate: number) {
    this.#rate = rate;
    this.#sync();
  }

  /** Time stands still while nobody can see it, though the lab is playing. */
  get held(): boolean {
    return this.#held;
  }

  set held(held: boolean) {
    this.#held = held;
    this.#sync();
  }

  /** From the past, what has run is shown again, and then the simulation goes on. */
  play(): void {
    if (!this.#connection || (this.ended && !this.isInPast)) this.#restart();
    this.#setPlaying(true);
  }

  /** Loads the engine and shows the first frame, if that has not been done. */
  prepare(): void {
    if (!this.#run) this.#restart();
  }

  pause(): void {
    this.#setPlaying(false);
  }

  /** One step of the simulation, or one frame through what has run. */
  step(direction: 1 | -1): void {
    this.pause();
    if (direction < 0 || this.isInPast) {
      this.seek(this.history.frames[this.index + direction]?.time ?? this.time);
      return;
    }
    if (!this.#connection) this.#restart();
    this.#connection?.send({ do: "step" });
  }

  seek(time: number): void {
    const { start, end } = this.history;
    this.#past = time < end && start < end && !this.#outdated ? clamp(time, start, end) : null;
    this.#sync();
    this.#emit("timeupdate");
  }

  /** Moves on through the past, by real seconds. */
  tick(seconds: number): void {
    if (this.#past === null || !this.playing || this.#held) return;
    this.seek(this.#past + seconds * this.#rate);
    if (this.ended && !this.isInPast) this.pause();
  }

  /** Back to the start, with the controls as they are. A lab that has never run is there. */
  reset(): void {
    if (this.#run) this.#restart();
  }

  /** Sets controls, or presses a button. With `starts`, a lab that has not begun then plays. */
  operate(changes: [index: number, value: Value][], starts: boolean): void {
    const controls = this.#source.spec.controls ?? [];
    for (const [index, value] of changes) this.settings.values[index] = value;
    if (!this.#connection && starts) this.play();
    const isOver = this.ended;
    for (const [index] of changes) this.problems.delete(nameOf("control", controls[index]));
    const restarts = changes.some(([index]) => controls[index].reset);
    if (this.#connection && restarts) this.#restart();
    for (const [index, value] of changes) this.#connection?.send({ do: "control", index, value });
    if (restarts && isOver && starts) this.play();
    this.seek(Infinity);
  }

  grip(grip: Grip | null): void {
    if (grip) this.seek(Infinity);
    if (grip && !this.ended) this.#setPlaying(true);
    this.#connection?.send({ do: "grip", grip });
  }

  /** Ends the worker, and with it all that the engine holds. */
  close(): void {
    this.#connection?.close();
    this.#connection = this.loaded = null;
    this.stalled = "";
    this.#sentRate = 0;
  }

  #restart(): void {
    if (this.#connection?.isStalled) this.close();
    this.#connection ??= this.#connect();
    this.problems.clear();
    this.error = this.#past = null;
    this.ended = false;
    this.#outdated = true;
    this.#connection.send({ do: "reset", run: ++this.#run, values: [...this.settings.values] });
    this.#sync();
  }

  #connect(): Connection {
    const { engine, spec, load } = this.#source;
    const suspect = spec.controller ? "The controller, or another expression," : "An expression";
    return new Connection(engine, load(), suspect, {
      onReport: (report) => this.#receive(report),
      onStall: (source) => {
        this.stalled = source;
        this.#emit("change");
      },
      onLoss: (message, hung) => {
        this.close();
        this.#outdated = false;
        if (hung) this.problems.set("", message);
        else this.error = new Error(message);
        this.pause();
        this.#emit(hung ? "problem" : "error");
      },
    });
  }

  #receive(report: Report): void {
    if (report.is === "loaded") this.loaded = report;
    if (!("run" in report) || report.run !== this.#run) return;
    if (report.is === "frame") {
      if (this.#outdated) this.history.clear();
      this.#outdated = this.ended = false;
      this.pace = report.pace;
      this.history.add(report.snapshot, report.samples);
      this.#emit("timeupdate");
    } else if (report.is === "problem") {
      const key = report.source === "MuJoCo" ? report.text : report.source;
      this.problems.set(key, `${report.source} ${report.text}`);
      this.#emit("problem");
    } else {
      this.ended = true;
      if (!this.isInPast) this.pause();
      this.#emit("ended");
    }
  }

  #setPlaying(playing: boolean): void {
    if (playing === this.playing) return;
    this.playing = playing;
    this.#sync();
    this.#emit(playing ? "play" : "pause");
  }

  #sync(): void {
    const rate = this.playing && !this.#held && !this.isInPast ? this.#rate : 0;
    if (rate !== this.#sentRate && this.#connection) {
      this.#connection.send({ do: "pace", rate });
      this.#sentRate = rate;
      this.pace = 1;
    }
    this.#emit("change");
  }
}
