/** The tabs beside the scene. A tab is filled when it is first opened: a cloth has 3,000 joints. */

import { button, make } from "../kit";
import { Choices } from "./choices";
import { bodyCard, modelCard } from "./details";
import type { BodyOutline, Facts, Tab, View } from "./facts";
import { type JointEvents, Joints } from "./joints";
import { actuatorRows, checkRows, findingsOf } from "./lists";
import type { ModelOptions } from "./model-source";
import { reveal } from "./reveal";
import { Tree } from "./tree";

const TABS = { bodies: "Bodies", joints: "Joints", actuators: "Actuators", checks: "Checks" };

export interface PanelEvents extends JointEvents {
  onView(view: View): void;
  /** The reader wants what only the engine knows. */
  onNeed(): void;
}

export class ModelPanel {
  readonly element = make("div", "panel");
  readonly #events: PanelEvents;
  readonly #label: () => string;
  readonly #tabs: Choices<Tab>;
  readonly #tree: Tree;
  readonly #page = make("div", "page");
  readonly #card = make("div", "card");
  readonly #status = make("div", "status");
  readonly #badge = make("b", "flag");
  #tab: Tab = "bodies";
  #bodies: BodyOutline[] = [];
  #facts?: Facts;
  #linkTo: ModelOptions["linkTo"];
  #joints?: Joints;
  #pose: [key: number | null, values: number[]] = [null, []];
  #selected = -1;
  #inRadians = false;

  constructor(label: () => string, tab: Tab, events: PanelEvents) {
    this.#events = events;
    this.#label = label;
    this.#tree = new Tree(events.onSelect);
    this.#tabs = new Choices("tablist", "Parts of the model", TABS, (name) => {
      this.#open(name);
      events.onNeed();
    });
    this.#tabs.buttons.checks.append(this.#badge);
    this.#badge.hidden = true;
    this.#page.role = "tabpanel";
    this.#status.role = "status";
    this.element.append(this.#tabs.element, this.#page, this.#status);
    this.#open(tab);
  }

  get inRadians(): boolean {
    return this.#inRadians;
  }

  set inRadians(on: boolean) {
    this.#inRadians = on;
    this.#joints = undefined;
    this.#open(this.#tab);
  }

  /** Says why there is no more to see yet, with a button if the reader can do something. */
  say(text: string, action?: [label: string, run: () => void]): void {
    const offer = action ? [button("action", action[1], action[0])] : [];
    this.#status.replaceChildren(...(text ? [make("p", "", text), ...offer] : []));
  }

  showOutline(bodies: BodyOutline[]): void {
    this.#bodies = bodies;
    this.#tree.show(bodies);
    this.select(this.#selected);
  }

  showFacts(facts: Facts, linkTo: ModelOptions["linkTo"]): void {
    const findings = findingsOf(facts.checks).filter(({ level }) => level !== "note");
    const scrolled = this.#page.querySelector(".scroll")?.scrollTop ?? 0;
    this.#facts = facts;
    this.#linkTo = linkTo;
    this.#joints = undefined;
    this.#pose = [null, []];
    this.#selected = -1;
    this.#badge.textContent = `${findings.length}`;
    this.#badge.hidden = !findings.length;
    this.#badge.className = `flag ${findings[0]?.level ?? ""}`;
    this.say("");
    this.showOutline(facts.bodies);
    if (this.#tab !== "bodies") this.#open(this.#tab);
    this.#page.querySelector(".scroll")?.scrollTo(0, scrolled);
  }

  setPose(key: number | null, values: number[]): void {
    this.#pose = [key, values];
    this.#joints?.setPose(key, values);
  }

  select(body: number): void {
    const facts = this.#facts;
    this.#selected = body;
    this.#card.hidden = !facts && !this.#bodies.length;
    this.#card.replaceChildren(
      ...(facts && body >= 0
        ? bodyCard(facts, body, this.#linkTo)
        : modelCard(this.#label(), this.#bodies, facts)),
    );
    this.#tree.select(body);
    this.#joints?.select(body);
    const rows = [...this.#page.querySelectorAll<HTMLElement>(".actuator")];
    const own = rows.filter((row) =>
      row.classList.toggle("chosen", body >= 0 && row.dataset.body === `${body}`),
    );
    if (!own.some((row) => row.matches(":focus"))) reveal(own[0]);
  }

  #open(tab: Tab): void {
    this.#tab = tab;
    this.#tabs.set(tab);
    this.#page.ariaLabel = TABS[tab];
    this.#page.replaceChildren(...this.#content(tab));
    this.#joints?.setPose(...this.#pose);
    this.select(this.#selected);
  }

  #content(tab: Tab): HTMLElement[] {
    const [facts, events] = [this.#facts, this.#events];
    if (tab === "bodies") return [this.#tree.element, this.#card];
    if (!facts) return [];
    if (tab === "joints") {
      this.#joints ??= new Joints(facts, this.#inRadians, events);
      return [this.#joints.element];
    }
    if (tab === "actuators")
      return [make("div", "scroll", ...actuatorRows(facts.actuators, events.onSelect))];
    const rows = checkRows(
      facts.checks,
      ({ view }, { body }) => {
        if (view) events.onView(view);
        events.onSelect(body);
      },
      this.#linkTo,
    );
    // It may hold nothing else that takes the keyboard's focus.
    return [Object.assign(make("div", "scroll", ...rows), { tabIndex: 0 })];
  }
}
