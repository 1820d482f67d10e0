// Times the page beside the binary, and weighs its first screen: `cargo xtask site --bench`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { checkWithBinary } from "./binary.mjs";
import { example } from "./programs.mjs";
import { launch, Learner, Server, SITE } from "./site.mjs";

const ROUNDS = 5;

/** @param {() => Promise<unknown>} work */
async function seconds(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** @param {number[]} times */
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
/** @param {boolean} isMet */
const met = (isMet) => (isMet ? "met" : "**missed**");

/**
 * The median times of a whole report, from the page and from the binary.
 * @param {Learner} learner
 * @param {string} name
 */
async function compare(learner, name) {
  const code = example(name);
  const [page, binary] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  // The first loads the runtime.
  await learner.check(code);
  for (let round = 0; round < ROUNDS; round++) {
    page.push(await seconds(() => learner.check(code)));
    const { seed } = await learner.report();
    binary.push(await seconds(() => checkWithBinary("shark", name, code, seed)));
  }
  return [median(page), median(binary)];
}

const server = await new Server().start();
const browser = await launch("chromium");
try {
  const learner = await Learner.at(browser, server.url);
  const firstScreen = [...new Set(server.requests)].map((name) =>
    gzipSync(readFileSync(join(SITE, name))),
  );
  const megabytes = Buffer.concat(firstScreen).length / 1e6;
  const [python, pythonBinary] = await compare(learner, "shark_wrong.py");
  const [cpp, cppBinary] = await compare(learner, "shark_wrong.cpp");
  const [ratio, delay] = [python / pythonBinary, cpp - cppBinary];
  console.log(`| row | the page | the binary | comparison | target |
|---|--:|--:|--:|---|
| first screen, gzipped | ${megabytes.toFixed(2)} MB | | | under 2 MB: ${met(megabytes < 2)} |
| shark, Python | ${python.toFixed(2)} s | ${pythonBinary.toFixed(2)} s | ${ratio.toFixed(2)}× the time | 2× or less: ${met(ratio <= 2)} |
| shark, C++ | ${cpp.toFixed(2)} s | ${cppBinary.toFixed(2)} s | ${Math.abs(delay).toFixed(2)} s ${delay < 0 ? "less" : "more"} | at most 4 s more: ${met(delay <= 4)} |`);
} finally {
  await browser.close();
}
