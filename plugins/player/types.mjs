// Writes the TypeScript types of what Python defines: `node types.mjs PYTHON [--check]`.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const [python, check] = process.argv.slice(2);

/** The generator knows tuples only in their older spelling. */
function withOldTuples(node) {
  if (!node?.prefixItems) return node;
  const { prefixItems, ...rest } = node;
  return { ...rest, items: prefixItems };
}

/** A page leaves out the options that are None. */
function withoutNull(node) {
  if (node?.default !== null || !node.anyOf) return node;
  return { anyOf: node.anyOf.filter(({ type }) => type !== "null") };
}

const OUTPUTS = [
  { file: "src/format/schema.ts", module: "replay.format", adapt: withOldTuples },
  { file: "src/keys.ts", module: "replay.site", adapt: (node) => withoutNull(withOldTuples(node)) },
];

for (const { file, module, adapt } of OUTPUTS) {
  const json = execFileSync(python, ["-m", module], { encoding: "utf8" });
  const { $defs, $ref, items = [{ $ref }] } = JSON.parse(json, (_key, node) => adapt(node));
  const types = await compile({ title: "Root", anyOf: items, $defs }, "Root", {
    additionalProperties: false,
    bannerComment: `// Generated from \`python -m ${module}\` by \`make types\`. Do not edit.`,
    style: { printWidth: 100 },
  });
  const path = new URL(file, import.meta.url);
  if (!check) writeFileSync(path, types);
  else if (readFileSync(path, "utf8") !== types) {
    console.error(`${file} is out of date. Run: make types`);
    process.exitCode = 1;
  }
}
