/** Links to a moment or a setting: `#t=1.5`, `#NAME&t=1.5&mu=0.9`, `#NAME&mu=0.9&OTHER&k=2`. */

import type { Values } from "./sweep";

export interface DeepLink {
  /** The id or run of a player; empty for the one nearest the link. */
  player: string;
  /** NaN where the link only chooses a setting. */
  time: number;
  params: URLSearchParams;
}

/** What the reader has done to the picture. A link holds it as `_camera=30_-5_1` and `_hide=0_2`. */
export interface LinkedView {
  /** The stage's `viewState`. */
  camera: number[];
  /** The indices of variants. */
  hidden: number[];
}

/** Nothing for a link that leaves the picture as the reader has it, as an author's does. */
export function viewIn({ params }: DeepLink): LinkedView | undefined {
  if (!params.has("_camera") && !params.has("_hide")) return;
  const [camera, hidden] = ["_camera", "_hide"].map((name) => {
    const numbers = (params.get(name) || "none").split("_").map(Number);
    return numbers.every(Number.isFinite) ? numbers : [];
  });
  return { camera, hidden };
}

/** A last word with no value is an ordinary anchor, such as a heading's. */
const ANCHOR = /[#&]([^=&]+)$/;
/** A theme must be done scrolling to an anchor before the address changes again. */
const ANCHOR_WAIT_MS = 500;

export const anchorIn = (hash: string) => ANCHOR.exec(hash)?.[1];

/** Any other word with no value names a player, and what follows is about that one. */
export function parseDeepLinks(hash: string): DeepLink[] {
  return hash
    .replace(ANCHOR, "")
    .slice(1)
    .split(/&(?=[^=&]+&)/)
    .flatMap((part) => {
      const pairs = [...new URLSearchParams(part)];
      const player = /^[^=&]+&/.test(part) ? (pairs.shift()?.[0] ?? "") : "";
      // A second `t` is a parameter of that name.
      const at = pairs.findIndex(([name]) => name === "t");
      const given = at < 0 ? NaN : Number.parseFloat(pairs.splice(at, 1)[0][1]);
      const time = given >= 0 && given < Infinity ? given : NaN;
      const params = new URLSearchParams(pairs);
      return time >= 0 || (player && pairs.length) ? { player, time, params } : [];
    });
}

export const playersInPage = () => [
  ...document.querySelectorAll<HTMLElement>("replay-player:not([thumbnail])"),
];

/** The player that `deepLink` is about: the named one, the last above `link`, or else the first. */
export function playerOf({ player: name }: DeepLink, link?: Element): HTMLElement | undefined {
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

/** A player with no id goes by its number in the page. */
function fragment(player: HTMLElement, time: string, values: Values): string {
  const name = player.id || String(playersInPage().indexOf(player) + 1);
  const params = Object.entries(values).map(([key, value]) => [key, `${value}`]);
  if (time || "t" in values) params.unshift(["t", time]);
  return `${encodeURIComponent(name)}&${new URLSearchParams(params)}`;
}

/** The players that are off their default, with the values that differ. */
export type Changes = [HTMLElement, Values][];

const fragments = (changes: Changes) => changes.map(([each, values]) => fragment(each, "", values));

function addressWith(parts: string[]): string {
  const url = new URL(location.href);
  url.hash = parts.join("&");
  return url.href;
}

/** The address of this page at that moment. */
export function linkTo(
  player: HTMLElement,
  time: number,
  values: Values,
  view: LinkedView,
): string {
  // Rounded up, so that the link never opens on the frame before.
  const seconds = Math.ceil(time * 1e6 - 1e-4) / 1e6 + 0;
  const parts = Object.entries({ _camera: view.camera, _hide: view.hidden })
    .filter(([, numbers]) => numbers.length)
    .map(([name, numbers]) => `${name}=${numbers.map((each) => +each.toPrecision(5)).join("_")}`);
  return addressWith([fragment(player, `${seconds}`, values), ...parts]);
}

/** Makes the address that of the settings on show, with no new entry in the history. */
export function showInAddress(changes: Changes): void {
  if (!changes.length && !parseDeepLinks(location.hash).length) return;
  const anchor = anchorIn(location.hash);
  try {
    history.replaceState(history.state, "", addressWith(fragments(changes).concat(anchor ?? [])));
  } catch {
    // A sandboxed frame has no address of its own, and Safari limits how often it may change.
  }
}

/** Calls `go` when the reader follows a link to a moment of this page, `moved` after others. */
export function watchDeepLinks(
  go: (player: HTMLElement, deepLink: DeepLink, clicked: boolean) => void,
  moved: () => void,
): void {
  const follow = (hash: string, link?: Element) => {
    if (hash.slice(1) === anchorIn(hash)) setTimeout(moved, ANCHOR_WAIT_MS);
    return parseDeepLinks(hash).filter((deepLink) => {
      const player = playerOf(deepLink, link);
      if (player) go(player, deepLink, !!link);
      return player;
    }).length;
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
