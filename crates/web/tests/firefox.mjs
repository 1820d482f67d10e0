import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, YUT_SAMPLE } from "./programs.mjs";
import { launch, Learner } from "./site.mjs";

/** @param {import("./site.mjs").Server} server */
export function firefox(server) {
  test("a wrong Python program gets its cause and line, and C runs", async (context) => {
    const browser = await launch("firefox");
    context.after(() => browser.close());
    const learner = await Learner.at(browser, `${server.url}?lang=en`);
    assert.match(await learner.check(fixture("shark.py", [" and (nr, nc) != shark", ""])), /^WA /);
    const { causes, first_wrong_step: step } = await learner.report();
    assert.ok(causes.length > 0 && step?.line, "it has a cause and a line");

    await learner.choose("yut");
    assert.match(await learner.check(fixture("yut.c"), YUT_SAMPLE), /^AC /);
  });
}
