/**
 * All that other entries share with the player.
 *
 * In player.js this module is what it seems. In every other bundle the build replaces it with a
 * reference to that one, so a page holds one copy of three.js, one renderer and one uPlot.
 */

export { Chart } from "./charts/chart";
export type { Axis } from "./charts/scale";
export { axesOf, type ChartEvents, type ChartSpec, type Line } from "./charts/spec";
export * from "./format";
export * from "./stage";
export * from "./ui/controls";
export * from "./ui/dom";
export * from "./ui/fields";
export * from "./ui/fullscreen";
export * from "./ui/icons";
export { claimKey, isShortcut } from "./ui/keyboard";
export * from "./ui/loader";
export { Menu, type MenuItem } from "./ui/menu";
export * from "./ui/numbers";
export { attachStyles } from "./ui/styles";
export * from "./ui/theme";
export * from "./ui/viewport";
