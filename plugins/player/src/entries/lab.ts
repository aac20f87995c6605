/** Defines <replay-lab>. It needs player.js before it, and a page may run it twice. */

import "../lab/page.css";
import { ReplayLab } from "../lab/element";

if (!customElements.get("replay-lab")) customElements.define("replay-lab", ReplayLab);
