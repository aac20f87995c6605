/** The actuators, and the checks. A row of either leads to its body. */

import { button, formatNumber, make } from "../kit";
import type { ActuatorFacts, Check, Finding } from "./facts";
import { span } from "./labels";
import type { ModelOptions } from "./model-source";

const LEVELS = ["error", "warning", "note"];
/** A pile of bricks has hundreds of contacts, and the first few make the point. */
const MAX_CASES = 30;

function describe({ gear, force, controls }: ActuatorFacts): string {
  const ranges = controls.map(({ range }) => (range ? span(range) : "unlimited"));
  const parts = [`control ${ranges.join(", ") || "none"}`, force && `force ${span(force)}`];
  return [...parts, gear !== 1 && `gear ${formatNumber(gear)}`].filter(Boolean).join(" · ");
}

export function actuatorRows(actuators: ActuatorFacts[], select: (body: number) => void) {
  if (!actuators.length) return [make("p", "empty", "This model has no actuators.")];
  return actuators.map((actuator) => {
    const { name, kind, target, body } = actuator;
    const title = make("span", "lead", make("b", "", name), " ", make("span", "aside", kind));
    const lines = [`on ${target}`, describe(actuator)].map((text) => make("span", "aside", text));
    const row = button("actuator", () => select(body), title, ...lines);
    row.dataset.body = `${body}`;
    return row;
  });
}

/** Those that have found something, the worst first. */
export const findingsOf = (checks: Check[]) =>
  checks
    .filter(({ cases }) => cases.length)
    .sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));

export function checkRows(
  checks: Check[],
  show: (check: Check, found: Finding) => void,
  linkTo: ModelOptions["linkTo"],
) {
  const findings = findingsOf(checks).map((check) => {
    const { level, title, advice, cases } = check;
    const items = cases.slice(0, MAX_CASES).map((found) => {
      const text =
        found.body < 0
          ? make("span", "case", found.text)
          : button("case", () => show(check, found), found.text);
      return make("li", "", text, (found.place && linkTo?.(found.place)) ?? "");
    });
    const more = cases.length - items.length;
    if (more) items.push(make("li", "aside", `and ${more} more`));
    const flag = Object.assign(make("b", "flag", level === "note" ? "i" : "!"), {
      role: "img",
      ariaLabel: level,
    });
    const heading = make("p", "lead", flag, make("b", "", title));
    return make(
      "div",
      `finding ${level}`,
      heading,
      make("ul", "", ...items),
      make("p", "aside", advice),
    );
  });
  const passed = checks.filter(({ cases, passed }) => passed && !cases.length);
  return [
    ...findings,
    make("ul", "passed", ...passed.map((check) => make("li", "", check.passed))),
  ];
}
