// Bundles one of the page's scripts or styles with all that it imports.

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const PACKAGES = join(WEB, "../../node_modules");

/**
 * The npm packages that have gone into a bundle.
 * @type {Set<string>}
 */
export const bundled = new Set();

/**
 * @param {string} entry A path in `page/`.
 * @param {Record<string, unknown>} constants What it finds in `#build`.
 * @param {import("esbuild").Format} format A sandboxed frame can only start a classic worker.
 */
export async function bundle(entry, constants = {}, format = "iife") {
  const { outputFiles = [], metafile } = await build({
    entryPoints: [join(WEB, "page", entry)],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format,
    charset: "utf8",
    target: "es2022",
    loader: { ".py": "text" },
    // The runtimes have branches for Node, and find their files by their own address.
    external: ["node:*", "ws"],
    define: format === "iife" ? { "import.meta.url": '"file:///"' } : {},
    logOverride: { "direct-eval": "silent" },
    plugins: [
      {
        name: "constants",
        setup(build) {
          build.onResolve({ filter: /^#build$/ }, ({ path }) => ({ path, namespace: "build" }));
          build.onLoad({ filter: /.*/, namespace: "build" }, () => ({
            contents: JSON.stringify(constants),
            loader: "json",
          }));
        },
      },
    ],
  });
  for (const path of Object.keys(metafile?.inputs ?? {})) {
    const name = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1];
    if (name) bundled.add(name);
  }
  return outputFiles[0].text;
}
