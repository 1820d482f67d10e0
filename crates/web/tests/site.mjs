// The built site on a plain static host, in a browser, as a learner uses it.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SITE = process.env.PUZZLES_SITE ?? join(ROOT, "target/site");
/** No wait is longer, so that a test fails and does not hang. */
const WAIT_MS = 240_000;
const FOLDER = "/some/folder/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** @param {string} path From the repository's root. */
export const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** Serves the site from a sub-path, with no header but the commonest media types. */
export class Server {
  /** @type {string[]} */
  requests = [];
  /** @type {(name: string) => "cut" | "garble" | "stall" | undefined} */
  fault = () => undefined;

  #http = createServer((request, response) => {
    const path = new URL(request.url ?? "", this.url).pathname;
    const name = path.replace(FOLDER, "") || "index.html";
    const fault = this.fault(name);
    this.requests.push(name);
    if (fault === "stall") return;
    if (fault === "cut") request.socket.destroy();
    else if (name.includes("/") || !existsSync(join(SITE, name))) response.writeHead(404).end();
    else {
      response.writeHead(200, {
        "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      });
      response.end(fault === "garble" ? "Please log in." : readFileSync(join(SITE, name)));
    }
  });

  get url() {
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#http.address());
    return `http://127.0.0.1:${port}${FOLDER}`;
  }

  async start() {
    await once(this.#http.listen(0, "127.0.0.1").unref(), "listening");
    return this;
  }
}

/** @param {"chromium" | "firefox"} name */
export function launch(name) {
  const commands = name === "firefox" ? ["firefox-esr", "firefox"] : ["chromium", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = commands
    .flatMap((command) => folders.map((folder) => join(folder, command)))
    .find(existsSync);
  if (!executablePath) throw new Error(`${name} is not on PATH`);
  if (name === "firefox")
    return puppeteer.launch({
      browser: name,
      executablePath,
      protocolTimeout: WAIT_MS,
      timeout: WAIT_MS,
    });
  // Chromium's own sandbox cannot start under root.
  const args = [
    "--disable-quic",
    "--disable-component-update",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  return puppeteer.launch({ executablePath, args, protocolTimeout: WAIT_MS, timeout: WAIT_MS });
}

/** One open tab. */
export class Learner {
  /**
   * What the page's scripts threw.
   * @type {unknown[]}
   */
  errors = [];

  /** @param {import("puppeteer-core").Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(WAIT_MS);
    page.on("pageerror", (error) => this.errors.push(error));
  }

  /**
   * @param {Pick<import("puppeteer-core").Browser, "newPage">} browser
   * @param {string} url
   */
  static async at(browser, url) {
    const learner = new Learner(await browser.newPage());
    await learner.page.setViewport({ width: 1360, height: 860 });
    await learner.page.goto(url);
    await learner.page.waitForSelector("#app:not([hidden])");
    return learner;
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("#app:not([hidden])");
  }

  /** @param {string} puzzle */
  async choose(puzzle) {
    await this.page.click(`#puzzles [href="#${puzzle}"]`);
    await this.page.waitForSelector(`#puzzles [href="#${puzzle}"][aria-current]`);
  }

  /** @param {string} code It replaces all that the editor holds. */
  async paste(code) {
    await this.page.select("#language", "");
    await this.page.focus(".cm-content");
    await this.withControl("a");
    await this.page.$eval(
      ".cm-content",
      (editor, code) => {
        const paste = new ClipboardEvent("paste", {
          clipboardData: new DataTransfer(),
          bubbles: true,
        });
        paste.clipboardData?.setData("text/plain", code);
        editor.dispatchEvent(paste);
      },
      code,
    );
  }

  /**
   * @param {string} name
   * @param {string | Buffer} contents
   */
  async open(name, contents) {
    await this.page.$eval(
      "input#file",
      (input, name, bytes) => {
        const chosen = new DataTransfer();
        chosen.items.add(new File([new Uint8Array(bytes)], name));
        input.files = chosen.files;
        input.dispatchEvent(new Event("change"));
      },
      name,
      [...Buffer.from(contents)],
    );
    // The page empties the field once it has read the file.
    await this.page.waitForFunction((input) => !input?.value, {}, await this.page.$("input#file"));
  }

  /** @param {import("puppeteer-core").KeyInput} key */
  async withControl(key) {
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press(key);
    await this.page.keyboard.up("Control");
  }

  /** @param {string} selector */
  text(selector) {
    return this.page.$eval(selector, (element) => element.textContent ?? "");
  }

  /** Waits for the check to end, and gives what the status region says. */
  async outcome() {
    await this.page.waitForSelector("#stop[hidden]");
    return this.text('[role="status"]');
  }

  /** @param {string} [input] Checks the code that is there: on this alone, if it is given. */
  async submit(input) {
    if (input) await this.enterInput(input);
    await this.page.click(input ? "#run" : "#check");
    return this.outcome();
  }

  /**
   * @param {string} code
   * @param {string} [input]
   */
  async check(code, input) {
    await this.paste(code);
    return this.submit(input);
  }

  /** @param {string} input */
  async enterInput(input) {
    await this.page.click("#input-tab");
    await this.page.$eval("textarea#input", (area, input) => void (area.value = input), input);
  }

  /** @returns {Promise<import("./binary.mjs").Report>} */
  async report() {
    return JSON.parse(await this.page.$eval("div#report", ({ dataset }) => dataset.json ?? ""));
  }
}
