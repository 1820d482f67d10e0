// The code that is kept for each puzzle. A draft's key holds the version of its form, so no
// version of the page writes over a form that it does not know.

import type { Choice, PuzzleName } from "#core";

export interface Draft {
  text: string;
  /** Unless it is left to be detected. */
  language?: Choice | undefined;
}

const CHOICES: unknown[] = ["python", "c", "cpp", "java", "other"] satisfies Choice[];
const key = (puzzle: PuzzleName) => `puzzles/draft/v1/${puzzle}`;

export function loadDraft(puzzle: PuzzleName): Draft {
  try {
    const { text, language } = JSON.parse(
      localStorage.getItem(key(puzzle)) ?? "{}",
    ) as Partial<Draft>;
    if (typeof text === "string") return CHOICES.includes(language) ? { text, language } : { text };
  } catch {
    // Storage is forbidden, or holds something else.
  }
  return { text: "" };
}

/** Says whether the browser kept it. */
export function saveDraft(puzzle: PuzzleName, draft: Draft): boolean {
  try {
    localStorage.setItem(key(puzzle), JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}
