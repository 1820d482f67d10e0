import assert from "node:assert/strict";
import { before, test } from "node:test";
import { fixture, YUT_SAMPLE } from "./programs.mjs";

const LEAVES_TRACES = `
import builtins, math, os, sys
assert not any(hasattr(module, "seen") for module in (builtins, math, sys))
assert "SEEN" not in os.environ and not os.path.isdir("/tmp/seen") and sys.getrecursionlimit() < 5000
builtins.seen = math.seen = sys.seen = True
os.environ["SEEN"] = "1"
os.mkdir("/tmp/seen")
sys.setrecursionlimit(5000)
`;

/**
 * @param {import("./site.mjs").Learner} learner
 * @param {import("./site.mjs").Server} server
 */
export function sandbox(learner, server) {
  before(() => learner.choose("yut"));

  test("no case sees state from another", async () => {
    // More cases than there are workers.
    const input = YUT_SAMPLE.repeat(9);
    assert.match(await learner.check(LEAVES_TRACES + fixture("yut.py"), input), /^AC /);
    const counts = fixture("yut.c", [
      "int main(void) {",
      "int runs;\nint main(void) { if (runs++) return 1;",
    ]);
    assert.match(await learner.check(counts, input), /^AC /);
  });

  test("a program's text and output stay text", async () => {
    const markup = "<img id=injected src=x></pre></script>";
    assert.match(
      await learner.check(`print("${markup}")\nraise ValueError("${markup}")`, YUT_SAMPLE),
      /^RE /,
    );
    assert.ok((await learner.text("#report")).includes(markup));
    assert.equal(await learner.page.$("#injected"), null);
  });

  test("Python has no way into JavaScript", async () => {
    assert.match(await learner.check("import js", YUT_SAMPLE), /^RE /);
    assert.match(await learner.text("#report"), /ModuleNotFoundError/);
  });

  test("a worker reaches neither the page's storage nor the network", async () => {
    const workers = learner.page
      .workers()
      .filter((worker) => worker.url().startsWith("blob:null/"));
    assert.ok(workers.length >= 3, "Python, the compiler and compiled programs have workers");
    for (const worker of workers) {
      const reached = await worker.evaluate(async (url) => {
        const attempts = {
          fetch: () =>
            Object.getPrototypeOf(Object.getPrototypeOf(self)).fetch.call(self, url, {
              mode: "no-cors",
            }),
          script: () => import(url),
          database: () => indexedDB.open("any"),
          cache: () => caches.keys(),
        };
        const refusals = Object.entries(attempts).map(
          async ([name, attempt]) => (await attempt(), name),
        );
        const results = await Promise.allSettled(refusals);
        return [
          origin,
          ...results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : [])),
        ];
      }, `${server.url}from-a-worker`);
      assert.deepEqual(reached, ["null"]);
    }
    assert.ok(!server.requests.includes("from-a-worker"));
    assert.ok(
      await learner.page.$$eval("iframe", (frames) =>
        frames.every((frame) => frame.contentDocument === null),
      ),
    );
  });
}
