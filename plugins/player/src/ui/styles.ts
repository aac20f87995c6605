/** Widgets live in shadow roots, where a theme's rules for tables and buttons do not reach. */

import { keepKeys } from "./keyboard";
import kitCss from "./kit.css?inline";

const sheets = new Map<string, CSSStyleSheet>();

/** One parsed sheet for each text, however many elements use it. */
export function sheetOf(css: string): CSSStyleSheet {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheet;
}

/** Gives `host` an open shadow root with the kit's styles, and then its own. */
export function attachStyles(host: HTMLElement, ...css: string[]): ShadowRoot {
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [kitCss, ...css].map(sheetOf);
  keepKeys(root);
  return root;
}
