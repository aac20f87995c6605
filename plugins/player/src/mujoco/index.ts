/** MuJoCo as a page sees it. A worker imports guest.ts, compile.ts and poses.ts instead. */

export { loadModelFiles, type ModelFiles, type PublishedModel } from "./files";
export { EngineWorker } from "./host";
