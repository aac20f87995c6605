/** Why the reader's model is not shown: one mistake, or all the files that it lacks. */

import { make, messageOf } from "../kit";
import { MissingFiles } from "./locating";
import { SourceError, type SourceLocation } from "./xml";

/** @param adders Buttons that ask for more files. */
export function describe(
  error: unknown,
  linkTo: (where: SourceLocation) => HTMLElement,
  adders: () => HTMLElement[],
): HTMLElement {
  if (!(error instanceof MissingFiles)) {
    const place = error instanceof SourceError ? [linkTo(error.where), " "] : [];
    return make("div", "problem", make("p", "", ...place, messageOf(error)));
  }
  const items = error.missing.map(({ name, where, tried }) => {
    const places = tried.flatMap((path, i) => [i ? ", " : "", make("code", "", path)]);
    const sought = make("p", "aside", "Looked for at ", ...places);
    return make("li", "", make("p", "", make("code", "wanted", name), " ", linkTo(where)), sought);
  });
  const advice = " Add what is missing, or open the whole folder.";
  const lead = make(
    "div",
    "lead",
    make("p", "", make("b", "", error.message), advice),
    ...adders(),
  );
  return make("div", "problem", lead, make("ul", "", ...items));
}
