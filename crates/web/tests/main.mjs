// The site's tests: `node main.mjs`, after `cargo xtask site` and `cargo build`.
//
// Starting a runtime takes seconds, so most tests share one tab.

import assert from "node:assert/strict";
import { after, afterEach, describe } from "node:test";
import { connection } from "./connection.mjs";
import { firefox } from "./firefox.mjs";
import { limits } from "./limits.mjs";
import { page } from "./page.mjs";
import { parity } from "./parity.mjs";
import { sandbox } from "./sandbox.mjs";
import { launch, Learner, Server } from "./site.mjs";

const server = await new Server().start();
const browser = await launch("chromium");
const learner = await Learner.at(browser, `${server.url}?lang=en`);

describe("in Chromium", () => {
  afterEach(() => assert.deepEqual(learner.errors.splice(0), []));
  after(() => browser.close());
  describe("the page", () => page(learner));
  describe("the same findings as the binary", () => parity(learner));
  describe("the sandbox", () => sandbox(learner, server));
  describe("limits", () => limits(learner));
  describe("the connection", () => connection(browser));
});
describe("in Firefox", () => firefox(server));
