/** Defines <replay-player>, and lends the kit to the other bundles. Its build makes it run once. */

import * as kit from "../kit";
import { ReplayPlayer } from "../player/element";
import pageCss from "../player/page.css?inline";
import "../player/page.css";
import { sheetOf } from "../ui/styles";

Object.assign(globalThis, { [Symbol.for("mkdocs-replay.kit")]: kit });
// On instant navigation a player connects before the page's own link to these has loaded.
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheetOf(pageCss)];
ReplayPlayer.define();
