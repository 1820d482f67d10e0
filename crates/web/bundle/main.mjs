// Writes the site's files, once `cargo xtask site` has made the core:
// node main.mjs FOLDER CRATES_JSON [DOWNLOAD_URL]

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { licences } from "./licences.mjs";
import { bundle, bundled, PACKAGES, WEB } from "./scripts.mjs";

const [site, crates, downloadUrl = ""] = process.argv.slice(2);
/** @type {Set<string>} */
const written = new Set();

/** @param {string | Buffer} contents */
const digest = (contents) => createHash("sha256").update(contents).digest();
/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path));

/**
 * @param {string} name
 * @param {string | Buffer} contents
 */
function write(name, contents) {
  writeFileSync(join(site, name), contents);
  written.add(name);
  return name;
}

/**
 * A name that changes with the contents, so that no cache can be stale.
 * @param {string} name
 * @param {string | Buffer} contents
 */
function named(name, contents) {
  return `${basename(name, extname(name))}-${digest(contents).toString("hex", 0, 5)}${extname(name)}`;
}

/** @type {(name: string, contents: string | Buffer) => string} */
const asset = (name, contents) => write(named(name, contents), contents);

/**
 * Gzips a runtime's files, as not every host would. A host might unpack a name that ends in `.gz`.
 * @param {Record<string, string | Buffer>} files
 */
function runtime(files) {
  const downloads = Object.entries(files).map(([name, contents]) => {
    const url = `${named(name, contents)}.bin`;
    const packed = existsSync(join(site, url)) ? read(site, url) : gzipSync(contents);
    return [name, { url: write(url, packed), bytes: packed.length }];
  });
  return Object.fromEntries(downloads);
}

/** @type {(folder: string, names: RegExp) => Record<string, Buffer>} */
function packaged(folder, names) {
  const wanted = readdirSync(join(PACKAGES, folder)).filter((name) => names.test(name));
  return Object.fromEntries(wanted.map((name) => [name, read(PACKAGES, folder, name)]));
}

mkdirSync(site, { recursive: true });
const RUNTIMES = {
  python: runtime({
    "runner.js": await bundle("sandboxed/python.ts"),
    ...packaged("pyodide", /\.(wasm|zip)$|-lock\.json$/),
  }),
  clang: runtime({
    "runner.js": await bundle("sandboxed/wasi.ts"),
    "compiler.js": await bundle("sandboxed/clang.ts"),
    ...packaged("@yowasp/clang/gen", /\.(wasm|tar)$/),
  }),
};

const core = asset("core.wasm", read(WEB, "generated/core_bg.wasm"));
const FRAME_SCRIPT = await bundle("host/frame.ts");
const CHECKER_SCRIPT = await bundle("checker.ts");
const constants = {
  RUNTIMES,
  FRAME_SCRIPT,
  CHECKER_SCRIPT,
  CORE_URL: core,
  DOWNLOAD_URL: downloadUrl,
};
const files = {
  core,
  main: asset("main.js", await bundle("main.ts", constants, "esm")),
  style: asset("style.css", await bundle("style.css")),
  icon: asset("icon.svg", read(WEB, "page/icon.svg")),
};

// The sandboxed frames inherit this, and add a stricter one. The editor writes its own styles.
const policy = [
  "default-src 'self'",
  `script-src 'self' 'wasm-unsafe-eval' 'sha256-${digest(FRAME_SCRIPT).toString("base64")}'`,
  "worker-src 'self' blob:",
  "style-src 'self' 'unsafe-inline'",
  "base-uri 'none'",
].join("; ");
/** @type {Record<string, string>} */
const blanks = { ...files, policy };
const page = String(read(WEB, "page/index.html")).replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
write("index.html", page);

const VERSION = digest(page).toString("hex", 0, 5);
write(
  "offline.js",
  await bundle("offline.ts", { RUNTIMES, VERSION, PAGE_FILES: Object.values(files) }),
);
write("licences.txt", licences(bundled, JSON.parse(String(read(crates)))));
for (const name of readdirSync(site))
  if (!written.has(name)) rmSync(join(site, name), { recursive: true });
