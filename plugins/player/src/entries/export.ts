/** Saving pictures and video. A page fetches this when a reader first asks for one. */

import * as saving from "../export/saving";

Object.assign(globalThis, { [Symbol.for("mkdocs-replay.export")]: saving });
