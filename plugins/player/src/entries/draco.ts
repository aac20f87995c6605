/** The decoder of heavy meshes. A page fetches this when it first meets one. */

import { decodeDraco } from "../format/draco";

Object.assign(globalThis, { [Symbol.for("mkdocs-replay.draco")]: decodeDraco });
