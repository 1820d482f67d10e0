import assert from "node:assert/strict";
import { test } from "node:test";
import { example, SHARK_SAMPLE } from "./programs.mjs";
import { Learner, Server } from "./site.mjs";

/** @param {string} name */
const isRuntime = (name) => name.endsWith(".bin");

/** @param {import("puppeteer-core").Browser} browser */
export function connection(browser) {
  test("a download can be stopped, can fail and be tried again, and then serves offline", async () => {
    // Another port is another origin, with nothing cached.
    const server = await new Server().start();
    const learner = await Learner.at(browser, `${server.url}?lang=en`);
    const { page } = learner;
    assert.deepEqual(server.requests.filter(isRuntime), []);

    server.fault = (name) => (isRuntime(name) ? "stall" : undefined);
    await learner.paste(example("shark_wrong.py"));
    await page.click("#check");
    await page.waitForSelector("#stage::-p-text(Downloading Python)");
    await page.click("#stop");
    assert.match(await learner.outcome(), /^Stopped/);

    for (const fault of /** @type {const} */ (["cut", "garble"])) {
      server.fault = (name) => (name.includes("stdlib") ? fault : undefined);
      assert.match(
        await learner.check(example("shark_wrong.py"), SHARK_SAMPLE),
        /^The download failed/,
      );
    }
    server.fault = () => undefined;
    await page.click("#retry");
    assert.match(await learner.outcome(), /^AC /);
    assert.ok(!server.requests.some((name) => name.includes("llvm")), "Python needs no compiler");

    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    server.fault = () => "cut";
    await page.setCacheEnabled(false);
    await learner.reload();
    assert.match(await learner.submit(SHARK_SAMPLE), /^AC /);
    assert.deepEqual(learner.errors, []);
    await page.close();
  });
}
