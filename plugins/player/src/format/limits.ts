/** How large a replay may be, as in `replay.format.limits`, and what is said when one is refused. */

export const VERSION = 2;
export const MAX_FILE_BYTES = 200 * 2 ** 20;
export const MAX_VALUES = 100_000_000;
export const MAX_FRAMES = 1_000_000;

/** Its message is fit to show to the reader. */
export class ReplayError extends Error {}

export function damaged(why: string): ReplayError {
  return new ReplayError(`This replay is damaged: ${why}.`);
}

export function tooLarge(why: string): ReplayError {
  return new ReplayError(`This replay is too large: ${why}.`);
}

export function ensure(holds: unknown, why: string): asserts holds {
  if (!holds) throw damaged(why);
}
