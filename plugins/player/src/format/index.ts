/** Reads the replay files that `replay.format` writes. */

export type { GetAsset } from "./assets";
export { MAX_FILE_BYTES, MAX_FRAMES, MAX_VALUES, ReplayError } from "./limits";
export { checkReplay, parseReplay, readReplay } from "./reading";
export type { MarksTrack, Replay, Variant } from "./replay";
export { frameAt, sampler } from "./sampling";
export type { Claim, Fact, Note, Param, Quantity, ReplayFile, Setting } from "./schema";
