import assert from "node:assert/strict";
import { before, test } from "node:test";
import { fixture, YUT_SAMPLE } from "./programs.mjs";

/** @param {string} body */
const c = (body) => `#include <stdio.h>\n#include <stdlib.h>\n${body}\n`;

/** @type {[title: string, verdict: RegExp, code: string][]} */
const RUNAWAYS = [
  ["a flood in Python", /^OLE /, "while True: print('9' * 999)"],
  [
    "recursion in Python",
    /^RE /,
    "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef go(n): go(n + 1)\ngo(0)",
  ],
  ["allocation in Python", /^MLE /, "kept = []\nwhile True: kept.append(bytes(10**8))"],
  ["a loop without end in C", /^TLE /, c("int main(void) { for (volatile int i = 0;; i = 1); }")],
  ["a flood in C", /^OLE /, c('int main(void) { for (;;) printf("%999d", 9); }')],
  [
    "recursion in C",
    /^RE /,
    c("volatile int n;\nvoid go(void) { go(); n++; }\nint main(void) { go(); }"),
  ],
  [
    "allocation in C",
    /^MLE /,
    c("char *volatile p;\nint main(void) { while ((p = malloc(1 << 20))); }"),
  ],
];

/** @param {import("./site.mjs").Learner} learner */
export function limits(learner) {
  before(() => learner.choose("yut"));

  for (const [title, verdict, code] of RUNAWAYS) {
    test(title, async () => assert.match(await learner.check(code, YUT_SAMPLE), verdict));
  }

  test("a loop without end in Python has its verdict before the check ends, and can be stopped", async () => {
    await learner.paste("while True: pass");
    await learner.page.click("#check");
    await learner.page.waitForSelector('[role="status"] b');
    assert.match(await learner.text('[role="status"]'), /^TLE /);
    await learner.page.$eval("button#stop", (stop) => stop.click());
    assert.match(await learner.outcome(), /^TLE /);
  });

  test("a program that loops for want of its file is given that file", async () => {
    const waits =
      'int main(void) { if (!freopen("in.txt", "r", stdin)) for (volatile int i;; i = 0);';
    const code = fixture("yut.c", ["int main(void) {", waits]);
    assert.match(await learner.check(code, YUT_SAMPLE), /^PE /);
  });

  test("after all that, the next checks work", async () => {
    assert.match(await learner.check(fixture("yut.py"), YUT_SAMPLE), /^AC /);
    assert.match(await learner.check(fixture("yut.c"), YUT_SAMPLE), /^AC /);
  });

  test("large global arrays compile, be they empty or not", async () => {
    const arrays = "int memo[50000000], seen[5000000] = {1};";
    const uses = "volatile int i = 1; memo[i] = seen[i]; seen[i] = memo[2 * i];";
    const code = fixture("yut.c", ["int main(void) {", `${arrays} int main(void) { ${uses}`]);
    assert.match(await learner.check(code, YUT_SAMPLE), /^AC /);
  });

  test("a check runs the earlier failures first", async () => {
    await learner.open("again.c", fixture("yut.c", ["13,16,19", "13,16,18"]));
    await learner.submit();
    assert.ok((await learner.report()).cases > 1);
    assert.match(await learner.submit(), /^WA /);
    assert.equal((await learner.report()).cases, 1);
  });

  test("what only a browser lacks gets no verdict", async () => {
    assert.match(
      await learner.check("import threading\nthreading.Thread(target=print).start()"),
      /^Threads do not work/,
    );
    const catches = "#include <cstdio>\nint main() { try { throw 1; } catch (int) {} }";
    assert.match(await learner.check(catches), /^C\+\+ exceptions/);
  });

  test("the width of long is remarked on", async () => {
    assert.match(
      await learner.check(fixture("yut.c", ["int best", "long best"]), YUT_SAMPLE),
      /^AC /,
    );
    assert.match(await learner.text("#remarks"), /long has 32 bits/);
  });
}
