// Run by the site's build, in an embedded engine with no DOM. Readers get only the style sheet.
import "katex/dist/katex.css";
import "../maths/maths.css";
import { typeset } from "../maths/typeset";

Object.assign(globalThis, { typeset });
