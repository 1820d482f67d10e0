// Solutions written for Baekjoon read /dev/stdin, which Windows does not have.
const fs = require("fs");
const readFileSync = fs.readFileSync;
fs.readFileSync = (path, ...rest) =>
  readFileSync(/^\.?\/?dev\/stdin$/.test(path) ? 0 : path, ...rest);
