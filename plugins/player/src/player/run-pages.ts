/** A replay with more views than a screen can hold is shown a few runs at a time. */

import type { Replay } from "../format";
import { selectField } from "../ui/fields";

const VIEWS_PER_PAGE = 8;

const slotsOf = ({ variants }: Replay) => [...new Set(variants.map(({ slot }) => slot))];

/** What each page is called, such as "9–16 of 20". Empty if all runs fit on one. */
export function pageNames(replay: Replay): string[] {
  const count = slotsOf(replay).length;
  const length = count > VIEWS_PER_PAGE ? Math.ceil(count / VIEWS_PER_PAGE) : 0;
  return Array.from({ length }, (_, page) => {
    const first = page * VIEWS_PER_PAGE + 1;
    const last = Math.min(first + VIEWS_PER_PAGE - 1, count);
    return `${first === last ? first : `${first}–${last}`} of ${count}`;
  });
}

/** With only the runs of one page, or of the last if there are fewer pages. */
export function onPage(replay: Replay, page: number): Replay {
  const first = Math.max(0, Math.min(page, pageNames(replay).length - 1)) * VIEWS_PER_PAGE;
  const slots = slotsOf(replay).slice(first, first + VIEWS_PER_PAGE);
  const variants = replay.variants.filter(({ slot }) => slots.includes(slot));
  const duration = Math.max(0, ...variants.map(({ times }) => times[times.length - 1]));
  return { ...replay, variants, duration };
}

export const pageField = (names: string[], turn: (page: number) => void) =>
  selectField("Runs", names, 0, turn).element;
