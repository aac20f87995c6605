import { copyFileSync, mkdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

/** Every browser that we support reads WOFF2, so KaTeX's other two formats stay behind. */
const woff2Only = {
  name: "woff2-only",
  setup(bundler) {
    bundler.onLoad({ filter: /katex\.css$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(
        /,\s*url\([^)]+\.(woff|ttf)\) format\("\w+"\)/g,
        "",
      ),
      loader: "css",
    }));
  },
};

export default ({ options, outdir, root }) => {
  mkdirSync(join(outdir, "katex"), { recursive: true });
  copyFileSync(join(root, "node_modules", "katex", "LICENSE"), join(outdir, "katex", "LICENSE"));
  return {
    plugins: [...options.plugins, woff2Only],
    loader: { ...options.loader, ".woff2": "file" },
    assetNames: "katex/[name]",
  };
};
