/** Mesh readers and xacro. The viewer fetches this when a model first needs one. */

import { readPieces, toPng } from "../loaders/meshes";
import { expandXacro } from "../loaders/xacro";

const loaders = { readPieces, toPng, expandXacro };
export type ModelLoaders = typeof loaders;

Object.assign(globalThis, { [Symbol.for("mkdocs-replay.model-loaders")]: loaders });
