// The panel for an input of the learner's own.

import { answer, type Answered, type Context } from "#core";
import { element, withText } from "./elements";
import { showTab } from "./tabs";

export const ownInput = element<HTMLTextAreaElement>("input");

export function showAnswered(answered: Answered | undefined): void {
  const isSolved = answered?.kind === "solved";
  element("answer").replaceChildren(
    answered ? withText(isSolved ? "p" : "pre", answered.text) : "",
  );
  element("play").innerHTML = isSolved ? answered.html : "";
  ownInput.ariaInvalid = String(answered?.kind === "badInput");
  if (answered) showTab("input");
}

export function solve(context: Context): void {
  showAnswered(answer(context, ownInput.value));
}
