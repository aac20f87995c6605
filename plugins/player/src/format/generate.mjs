// Turns the JSON Schema on standard input into TypeScript on standard output:
//   python -m replay.format | node src/format/generate.mjs > src/format/schema.ts
import { text } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

/** The generator knows tuples only in their older spelling. */
function withOldTuples(_key, node) {
  if (!node?.prefixItems) return node;
  const { prefixItems, ...rest } = node;
  return { ...rest, items: prefixItems };
}

const { $defs } = JSON.parse(await text(process.stdin), withOldTuples);
const root = { title: "Root", anyOf: [{ $ref: "#/$defs/ReplayFile" }], $defs };
process.stdout.write(
  await compile(root, "Root", {
    additionalProperties: false,
    bannerComment:
      "// Generated from plugins/replay/format/schema.py by generate.mjs. Do not edit.",
    style: { printWidth: 100 },
  }),
);
