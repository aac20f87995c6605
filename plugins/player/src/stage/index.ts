export { Stage } from "./stage";
export type * from "./types";
