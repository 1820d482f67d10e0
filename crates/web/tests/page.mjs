import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fixture, SHARK_SAMPLE } from "./programs.mjs";
import { Learner, SITE } from "./site.mjs";

/** As the first version of the page wrote it. Every later one must read it. */
const DRAFT_V1 = ["puzzles/draft/v1/yut", '{"text":"int 점수;","language":"c"}'];

/** @param {Learner} learner */
export function page(learner) {
  const { page } = learner;
  const folder = mkdtempSync(join(tmpdir(), "puzzles-site-"));
  const code = () => learner.text(".cm-content");
  const language = () => page.$eval("select#language", (select) => select.selectedOptions[0].text);
  after(() => rmSync(folder, { recursive: true }));

  test("each puzzle keeps its draft, and a first-version draft is read", async () => {
    await learner.paste("print(33)");
    await page.evaluate(([key, draft]) => localStorage.setItem(key, draft), DRAFT_V1);
    await learner.reload();
    assert.deepEqual([await code(), await language()], ["print(33)", "Python (detected)"]);
    await learner.choose("yut");
    assert.deepEqual([await code(), await language()], ["int 점수;", "C"]);

    await page.evaluate(([key]) => localStorage.setItem(key, "{broken"), DRAFT_V1);
    await learner.reload();
    assert.match(await code(), /^Paste your/);
    await learner.choose("shark");
  });

  test("an example gives a report with marked lines and two plays, and spares the draft", async () => {
    await page.click("#examples button::-p-text(C++)");
    assert.match(await learner.outcome(), /^WA /);
    assert.match(
      await page.$$eval(".marked", (lines) => lines.map((line) => line.textContent).join()),
      /best = max/,
    );
    assert.equal((await page.$$("#report play-viewer")).length, 2);

    const session = await page.createCDPSession();
    await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: folder });
    await page.click("#save");
    const saved = join(folder, "shark-report.html");
    for (let tries = 0; tries < 300 && !existsSync(saved); tries++) await setTimeout(100);
    assert.match(readFileSync(saved, "utf8"), /^<!doctype html>[^]*play-viewer/);

    await page.setViewport({ width: 340, height: 700 });
    assert.ok(
      await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
      "it fits a phone",
    );
    await page.setViewport({ width: 1360, height: 860 });
    await page.click("#restore");
    assert.equal(await code(), "print(33)");
  });

  test("a file is read in its own encoding, and Java is sent to the download", async () => {
    await learner.open("Main.java", Buffer.from("2f2f20c3bbbcd2b3e220bbf3beee", "hex"));
    assert.deepEqual([await code(), await language()], ["// 청소년 상어", "Java"]);

    await learner.paste(fixture("yut.java"));
    await learner.withControl("Enter");
    assert.match(await learner.outcome(), /^Java cannot run in this page/);
  });

  test("an input gets its answer and best play, or its fault", async () => {
    await learner.enterInput(SHARK_SAMPLE);
    await page.click("#solve");
    assert.equal(await learner.text("#answer"), "The answer is 33.");
    await page.click("#play .next");
    assert.notEqual(await learner.text("#play .score"), "0");

    await learner.enterInput(SHARK_SAMPLE.replace("15", "17"));
    await page.click("#solve");
    assert.match(await learner.text("#answer pre"), /17/);
    await page.focus("#input-tab");
    await page.keyboard.press("ArrowRight");
    assert.match(await learner.text('[role="tabpanel"]:not([hidden])'), /counter-clockwise/);
  });

  test("a Korean browser gets Korean, and every request stays on the site", async () => {
    const korean = new Learner(await page.browser().newPage());
    const site = new URL(".", page.url()).href;
    /** @type {string[]} */
    const requests = [];
    korean.page.on("request", (request) => requests.push(request.url()));
    await (
      await korean.page.createCDPSession()
    ).send("Network.setUserAgentOverride", { userAgent: "", acceptLanguage: "ko-KR" });
    await korean.page.goto(`${site}#yut`);
    await korean.page.waitForSelector("#app:not([hidden])");
    assert.deepEqual(
      [await korean.text("#check"), await korean.page.title()],
      ["채점하기", "주사위 윷놀이 · puzzles"],
    );
    assert.deepEqual(
      requests.filter((url) => !url.startsWith(site) && !url.startsWith("data:")),
      [],
    );
    await korean.page.close();
  });

  test("the licences cover the runtimes, the editor and the crates", () => {
    const licences = readFileSync(join(SITE, "licences.txt"), "utf8");
    for (const part of [
      "Mozilla Public License",
      "PYTHON SOFTWARE FOUNDATION",
      "LLVM Exceptions",
      "@codemirror/view",
      "tree-sitter-cpp",
    ]) {
      assert.ok(licences.includes(part), part);
    }
  });
}
