/** Links to a moment: `#t=1.5`, `#NAME&t=1.5`, `#NAME&t=1.5&mu=0.9`. */

import type { Values } from "./sweep";

export interface Moment {
  /** The id or run of a player; empty for the one nearest the link. */
  player: string;
  time: number;
  params: URLSearchParams;
}

export function parseMoment(hash: string): Moment | null {
  const params = new URLSearchParams(hash.slice(1));
  const time = Number.parseFloat(params.get("t") ?? "");
  if (!(time >= 0 && time < Infinity)) return null;
  params.delete("t");
  const [[name, value] = ["", ""]] = params;
  return { player: value ? "" : name, time, params };
}

export const playersInPage = () => [
  ...document.querySelectorAll<HTMLElement>("replay-player:not([thumbnail])"),
];

/** The player that `moment` is about: the named one, the last above `link`, or else the first. */
export function playerOf({ player: name }: Moment, link?: Element): HTMLElement | undefined {
  const players = playersInPage();
  if (!name) {
    const above = (player: Element) =>
      link && link.compareDocumentPosition(player) & Node.DOCUMENT_POSITION_PRECEDING;
    return players.findLast(above) ?? players[0];
  }
  return (
    players.find((player) => player.id === name) ??
    players.find((player) => player.getAttribute("run") === name) ??
    (/^\d+$/.test(name) ? players[Number(name) - 1] : undefined)
  );
}

/** The address of this page at that moment. A player with no id goes by its number in the page. */
export function linkTo(player: HTMLElement, time: number, values: Values): string {
  const url = new URL(location.href);
  const name = player.id || String(playersInPage().indexOf(player) + 1);
  const params = Object.entries(values).map(([key, value]) => [key, `${value}`]);
  // Rounded up, so that the link never opens on the frame before.
  const seconds = Math.ceil(time * 1e6 - 1e-4) / 1e6 + 0;
  const query = new URLSearchParams([["t", `${seconds}`], ...params]);
  url.hash = `${encodeURIComponent(name)}&${query}`;
  return url.href;
}

/** Calls `go` when the reader follows a link to a moment of this page. */
export function watchMoments(go: (player: HTMLElement, moment: Moment) => void): void {
  const follow = (hash: string, link?: Element) => {
    const moment = parseMoment(hash);
    const player = moment && playerOf(moment, link);
    if (player) go(player, moment);
    return player;
  };
  addEventListener("hashchange", () => follow(location.hash));
  // Before the theme's own handler, which would look for a heading with that id.
  const click = (event: MouseEvent) => {
    const link = (event.target as Element).closest?.("a");
    const here = link?.href?.split?.("#")[0] === location.href.split("#")[0];
    if (event.ctrlKey || event.metaKey || event.shiftKey || !link || !here) return;
    if (!follow(link.hash, link)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", click, true);
}
