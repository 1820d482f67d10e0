// Leads the files that a solution opens to its working folder, as `source::opened` describes.
"use strict";
const fs = require("fs");
const { fileURLToPath } = require("url");

const OWN = require("path").resolve(".puzzles-");
const { appendFileSync } = fs;
/** @type {string[]} */
const written = [];

/**
 * @typedef {"r" | "w" | ""} Use Empty for a mere look at whether the file is there.
 * @param {unknown} file
 * @param {Use} use
 * @returns {unknown}
 */
function place(file, use) {
  const path = file instanceof URL ? fileURLToPath(file) : file;
  if (typeof path !== "string") return file;
  if (/^\.?\/?dev\/stdin$/.test(path)) return `${OWN}stdin`;
  // Node reads its modules through the same functions.
  if (path.startsWith(OWN) || /^\/(dev|proc)\/|\.[cm]?js$/.test(path)) return file;
  if (use && !written.includes(path)) {
    appendFileSync(`${OWN}log`, `${use} ${path}\n`);
    if (use === "w") written.push(path);
  }
  return written.includes(path) ? `${OWN}written-${written.indexOf(path)}` : `${OWN}input`;
}

/**
 * @param {string[]} names Functions that take a path first.
 * @param {(flags: unknown) => Use} use
 */
function redirect(names, use) {
  for (const module of [fs, fs.promises]) {
    for (const name of names.filter((name) => name in module)) {
      /** @type {(...rest: unknown[]) => unknown} */
      const real = Reflect.get(module, name);
      /** @type {typeof real} */
      const redirected = (file, ...rest) => real(place(file, use(rest[0])), ...rest);
      Reflect.set(module, name, redirected);
    }
  }
}

redirect(["readFile", "readFileSync", "createReadStream"], () => "r");
redirect(["writeFile", "writeFileSync", "appendFile", "appendFileSync", "createWriteStream"], () => "w");
redirect(["open", "openSync"], (flags) => (typeof flags === "string" && /[wa]/.test(flags) ? "w" : "r"));
redirect(["existsSync", "access", "accessSync"], () => "");
require("module").syncBuiltinESMExports();

// Solutions written for Baekjoon often read /dev/stdin only if they find themselves on Linux.
Object.defineProperty(process, "platform", { value: "linux" });
