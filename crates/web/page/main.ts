// Loads the core, and wires up the page.

import "../../views/src/page/player.js";
import { CORE_URL, DOWNLOAD_URL } from "#build";
import startCore, { type Context, examples, type Locale, rules, words as wordsIn } from "#core";
import { say } from "./ui/banner";
import { Checks } from "./ui/checks";
import { element, label, withText } from "./ui/elements";
import { ownInput, showAnswered, solve } from "./ui/own-input";
import { languageName, Source } from "./ui/source";
import { showTab, startTabs } from "./ui/tabs";

function chosenLocale(): Locale {
  const wishes = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  return wishes.find((tag) => /^(ko|en)\b/.test(tag))?.startsWith("ko") ? "ko" : "en";
}

// Not `compileStreaming`, which needs the host to know WebAssembly's media type.
const core = await WebAssembly.compile(await (await fetch(CORE_URL)).arrayBuffer());
await startCore({ module_or_path: core });

const locale = chosenLocale();
const words = wordsIn(locale);
const context = (): Context => ({ puzzle: location.hash === "#yut" ? "yut" : "shark", locale });
const source: Source = new Source(words, {
  change: () => checks.noticeEdit(),
  unreadableFile: () => say("trouble", words.notOpened),
});
const checks = new Checks(core, words, source);

function showPuzzle(): void {
  const { puzzle } = context();
  const { input, programs } = examples(context());
  document.title = `${words[puzzle]} · puzzles`;
  for (const link of element("puzzles").querySelectorAll("a")) {
    link.ariaCurrent = link.hash === `#${puzzle}` ? "page" : null;
  }
  element<HTMLAnchorElement>("locale").href = `?lang=${locale === "ko" ? "en" : "ko"}#${puzzle}`;
  element("rules-panel").innerHTML = rules(context());
  element("examples").replaceChildren(
    ...programs.map(([language, text]) => {
      const button = withText("button", `${words.tryExample} (${languageName(language)})`);
      button.onclick = () => {
        source.showExample(`example in ${language}`, text);
        void checks.start(context());
      };
      return button;
    }),
  );
  source.switchTo(puzzle);
  checks.clear(context());
  ownInput.value = input.trim();
  showAnswered(undefined);
}

document.documentElement.lang = locale;
label(words);
startTabs();
showTab("result");
showPuzzle();
Object.assign(element("download"), { href: DOWNLOAD_URL, hidden: !DOWNLOAD_URL });
element("check").onclick = () => void checks.start(context());
element("run").onclick = () => void checks.start(context(), ownInput.value);
element("stop").onclick = () => checks.stop();
element("solve").onclick = () => solve(context());
window.addEventListener("hashchange", showPuzzle);
window.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
  event.preventDefault();
  element(event.target === ownInput ? "run" : "check").click();
});
element("loading").remove();
element("app").hidden = false;

// There is none without HTTPS, and the page then works online only.
if ("serviceWorker" in navigator) navigator.serviceWorker.register("offline.js").catch(() => {});
