/** Finds syntax errors and undefined names in a lab's code, without running it. */

import { type MemberExpression, type Node, parse } from "acorn";
import { analyze } from "eslint-scope";
import { asBlock, assignmentTo, SCOPE_NAMES, valueBodies } from "../code";
import type { LabSpec } from "../spec";

/** The names that there are. */
export interface KnownNames {
  globals: string[];
  /** Of `model`, `data` and the others whose members are fixed. */
  members: Record<string, string[]>;
}

/** Where some code stands in the lab's keys, such as ["controls", 0, "set"]. */
type Path = (string | number)[];

/** `line` counts from 0. A syntax error has a `text`; an undefined name has `name` and `choices`. */
export interface CodeMistake {
  path: Path;
  line: number;
  text?: string;
  name?: string;
  choices?: string[];
}

type Snippet = [path: Path, bodies: string[]];

function snippetsOf({ setup, controller, controls = [], readouts = [], plots = [] }: LabSpec) {
  const statements = (path: Path, code?: string): Snippet[] => (code ? [[path, [code]]] : []);
  const value = (path: Path, code: string): Snippet => [[...path, "expr"], valueBodies(code)];
  return [
    ...statements(["setup"], setup),
    ...statements(["controller"], controller),
    ...controls.flatMap(({ set, apply, run }, i) => [
      ...statements(["controls", i, "set"], set && assignmentTo(set)),
      ...statements(["controls", i, "apply"], apply),
      ...statements(["controls", i, "run"], run),
    ]),
    ...readouts.map(({ expr }, i) => value(["readouts", i], expr)),
    ...plots.flatMap(({ traces }, i) =>
      traces.map(({ expr }, k) => value(["plots", i, "traces", k], expr)),
    ),
    ...plots.flatMap(({ x }, i): Snippet[] => (x ? [[["plots", i, "x"], valueBodies(x)]] : [])),
  ];
}

function* nodesIn(node: unknown): Generator<Node & Record<string, unknown>> {
  if (typeof node !== "object" || !node) return;
  if ("type" in node) yield node as Node & Record<string, unknown>;
  for (const child of Object.values(node)) yield* nodesIn(child);
}

/** The first body that is valid, or else the mistake that lies furthest in. */
function parseSnippet([path, bodies]: Snippet) {
  const parameters = [...SCOPE_NAMES, ...(path[0] === "controls" ? ["value"] : [])];
  let worst: CodeMistake = { path, line: -1 };
  for (const body of bodies) {
    try {
      const text = `(function (${parameters}) {${asBlock(body)}})`;
      const tree = parse(text, { ecmaVersion: "latest", locations: true, ranges: true });
      const scopes = analyze(tree as never, { ecmaVersion: 2024 });
      return { path, parameters, tree, scopes };
    } catch (error) {
      const { loc, message } = error as SyntaxError & { loc: { line: number } };
      const text = message.replace(/ \(\d+:\d+\)$/, "");
      if (loc.line - 1 > worst.line) worst = { path, line: loc.line - 1, text };
    }
  }
  return worst;
}

export function mistakesIn(spec: LabSpec, known: KnownNames): CodeMistake[] {
  const results = snippetsOf(spec).map(parseSnippet);
  const parsed = results.filter((result) => "tree" in result);
  const mistakes = results.filter((result) => "line" in result);
  // Outside strict mode an assignment makes a global, which all of the lab's code then sees.
  const assigned = parsed
    .flatMap(({ scopes }) => scopes.globalScope?.through ?? [])
    .filter((reference) => reference.isWriteOnly());
  const globals = new Set([...known.globals, ...assigned.map(({ identifier }) => identifier.name)]);

  for (const { path, parameters, tree, scopes } of parsed) {
    const nodes = [...nodesIn(tree)];
    const probed = nodes.filter(({ operator }) => operator === "typeof").map((n) => n.argument);
    const found = new Map<string, CodeMistake>();
    const add = (
      node: { loc?: { start: { line: number } } | null },
      name: string,
      choices: string[],
    ) => {
      const line = (node.loc?.start.line ?? 1) - 1;
      if (!probed.includes(node) && !found.has(name))
        found.set(name, { path, line, name, choices });
    };
    for (const { identifier } of scopes.globalScope?.through ?? []) {
      if (!globals.has(identifier.name)) add(identifier, identifier.name, parameters);
    }
    const ours = new Set<unknown>(
      scopes.scopes[1].variables.flatMap(({ references }) => references.map((r) => r.identifier)),
    );
    for (const node of nodes.filter(({ type }) => type === "MemberExpression")) {
      const { object, property, computed } = node as unknown as MemberExpression;
      if (computed || object.type !== "Identifier" || property.type !== "Identifier") continue;
      const members = ours.has(object) && known.members[object.name];
      if (members && !members.includes(property.name)) {
        const choices = members.map((member) => `${object.name}.${member}`);
        add(node, `${object.name}.${property.name}`, choices);
      }
    }
    mistakes.push(...found.values());
  }
  return mistakes;
}
