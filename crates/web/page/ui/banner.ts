// How the check stands. Only the verdict and its like go in the status region: a screen reader
// would otherwise read out each step of the progress.

import type { Shown } from "#core";
import { element, withText } from "./elements";

type Tone = "plain" | "passed" | "failed" | "trouble";

export function say(tone: Tone, ...content: (Node | string)[]): void {
  element("banner").dataset.tone = tone;
  element("status").replaceChildren(...content);
}

export function sayVerdict({ code, passed, headline }: Shown): void {
  if (element("status").textContent === `${code} ${headline}`) return;
  say(passed ? "passed" : "failed", withText("b", code), " ", withText("span", headline));
}

export function sayAside(text: string): void {
  element("aside").textContent = text;
}

/** With no `part`, the bar only shows that work goes on. */
export function showProgress(stage: string, count = "", part?: number): void {
  const bar = element("progress").querySelector("progress");
  element("stage").textContent = stage;
  element("count").textContent = count;
  if (part === undefined) bar?.removeAttribute("value");
  else bar?.setAttribute("value", String(part));
}

export function setBusy(isBusy: boolean): void {
  if (!isBusy && document.activeElement === element("stop"))
    element("check").focus({ preventScroll: true });
  element("progress").hidden = element("stop").hidden = !isBusy;
  element("retry").hidden = true;
}
