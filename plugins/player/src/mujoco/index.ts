/** MuJoCo as a page sees it. A worker imports worker.ts, compile.ts and scene/ instead. */

export { EngineWorker } from "./engine-worker";
export { loadModelFiles, type ModelFiles, type PublishedModel } from "./files";
