// Solutions written for Baekjoon read /dev/stdin, often only if they find themselves on Linux.
"use strict";
const fs = require("fs");
const readFileSync = fs.readFileSync;

Object.defineProperty(process, "platform", { value: "linux" });
Object.defineProperty(fs, "readFileSync", {
  /** @type {(...args: Parameters<typeof readFileSync>) => string | Buffer} */
  value: (path, options) => readFileSync(/^\.?\/?dev\/stdin$/.test(String(path)) ? 0 : path, options),
});
