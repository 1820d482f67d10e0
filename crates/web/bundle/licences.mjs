// Gathers the licences of all that the site bundles.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PACKAGES, WEB } from "./scripts.mjs";

/**
 * @typedef {{ title: string, files: string[] }} Part
 * @typedef {{ id: string, name: string, version: string, license: string, repository: string | null,
 *   source: string | null, manifest_path: string, targets: { kind: string[] }[] }} Crate
 * @typedef {{ id: string, deps: { pkg: string, dep_kinds: { kind: string | null }[] }[] }} CrateNode
 * @typedef {{ packages: Crate[], resolve: { nodes: CrateNode[] } }} CargoMetadata
 */

/** The runtimes' packages come without the texts of their licences. */
const RUNTIMES = Object.entries({
  "Pyodide (MPL-2.0), unchanged; its source is at https://github.com/pyodide/pyodide":
    "pyodide.txt",
  "Python (PSF-2.0), in Pyodide; for the libraries in it, see https://docs.python.org/3/license.html":
    "python.txt",
  "Clang, LLD, libc++ and wasi-libc (Apache-2.0 WITH LLVM-exception), in @yowasp/clang": "llvm.txt",
  "musl and Emscripten (MIT), in Pyodide and wasi-libc": "musl.txt",
}).map(([title, file]) => ({ title, files: [join(WEB, "licences", file)] }));

/** @param {string} folder */
function licenceFiles(folder) {
  const names = readdirSync(folder).filter((name) =>
    /^(licen[cs]e|copying|copyright|notice)/i.test(name),
  );
  return names.map((name) => join(folder, name));
}

/** @type {(name: string) => Part} */
function npmPart(name) {
  const folder = join(PACKAGES, name);
  const { version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return { title: `${name} ${version} (${license})`, files: licenceFiles(folder) };
}

/** @type {(metadata: CargoMetadata) => Part[]} */
function crateParts({ packages, resolve }) {
  const linked = new Set(packages.filter(({ name }) => name === "web"));
  for (const crate of linked) {
    for (const { pkg, dep_kinds } of resolve.nodes.find(({ id }) => id === crate.id)?.deps ?? []) {
      const used = packages.find(({ id }) => id === pkg);
      const isMacro = used?.targets.some(({ kind }) => kind.includes("proc-macro"));
      if (used && !isMacro && dep_kinds.some(({ kind }) => kind === null)) linked.add(used);
    }
  }
  return [...linked]
    .filter(({ source }) => source)
    .map(({ name, version, license, repository, manifest_path }) => ({
      title: `${name} ${version} (${license}) ${repository ?? ""}`,
      files: licenceFiles(dirname(manifest_path)),
    }));
}

/**
 * A list of the parts, and then each text once, under the parts that it is for.
 * @param {Set<string>} npmPackages
 * @param {CargoMetadata} metadata
 */
export function licences(npmPackages, metadata) {
  const own = { title: "puzzles (MIT)", files: [join(WEB, "../../LICENSE")] };
  const parts = [
    own,
    ...RUNTIMES,
    ...[...npmPackages].sort().map(npmPart),
    ...crateParts(metadata),
  ];
  /** @type {Map<string, string[]>} */
  const titlesByText = new Map();
  for (const { title, files } of parts) {
    for (const text of files.map((file) => readFileSync(file, "utf8").trim())) {
      titlesByText.set(text, [...(titlesByText.get(text) ?? []), title]);
    }
  }
  const list = ["This site is made of:", ...parts.map(({ title }) => `- ${title}`)].join("\n");
  const texts = [...titlesByText].map(([text, titles]) => `${titles.join("\n")}\n\n${text}`);
  // The byte order mark stands in for a header that names the encoding.
  return `\ufeff${[list, ...texts].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}
