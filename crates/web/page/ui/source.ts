// The learner's code: the editor, its language, files and examples, and the draft behind them.

import { type Choice, languageOf, open, type PuzzleName, type Words } from "#core";
import { type Draft, loadDraft, saveDraft } from "./drafts";
import { Editor } from "./editor";
import { element } from "./elements";

const MOST_FILE_BYTES = 1 << 20;
const DETECT_AFTER_MS = 150;

export function languageName(language: Choice): string {
  return element("language").querySelector(`[value="${language}"]`)?.textContent ?? language;
}

export class Source {
  readonly editor: Editor;
  /** That of the file or example that the code came from, if any. */
  name = "";
  readonly #select = element<HTMLSelectElement>("language");
  #puzzle: PuzzleName = "shark";
  /** The learner's own code, while an example stands in its place. */
  #setAside: Draft | undefined;
  #isUntouchedExample = false;
  #detection = 0;

  constructor(
    private readonly words: Words,
    private readonly on: { change(): void; unreadableFile(): void },
  ) {
    const file = element<HTMLInputElement>("file");
    this.editor = new Editor(element("editor"), words, () => this.#edited());
    this.#select.onchange = () => this.#edited();
    element("open").onclick = () => file.click();
    element("restore").onclick = () => this.#restore();
    file.onchange = () => void this.#open(file.files?.[0]).then(() => (file.value = ""));
    window.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    window.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void this.#open(event.dataTransfer.files[0]);
    });
  }

  get draft(): Draft {
    return { text: this.editor.text, language: (this.#select.value as Choice | "") || undefined };
  }

  switchTo(puzzle: PuzzleName): void {
    this.#puzzle = puzzle;
    this.#show(loadDraft(puzzle), undefined);
  }

  /** An example becomes the draft only once it is edited, and the way back stays open. */
  showExample(name: string, text: string): void {
    const own = this.#setAside ?? this.draft;
    this.#show({ text }, own.text.trim() && !this.#isUntouchedExample ? own : this.#setAside);
    this.name = name;
    this.#isUntouchedExample = true;
  }

  async #open(file: File | undefined): Promise<void> {
    if (!file) return;
    const bytes =
      file.size <= MOST_FILE_BYTES && (await file.arrayBuffer().catch(() => false as const));
    if (!bytes) return this.on.unreadableFile();
    const { text, language } = open(file.name, new Uint8Array(bytes));
    if (this.#setAside) this.#restore();
    this.name = file.name;
    this.#select.value = language ?? "";
    this.editor.replace(text);
  }

  #restore(): void {
    this.#show(this.#setAside ?? this.draft, undefined);
    this.editor.focus();
    this.#edited();
  }

  #show({ text, language }: Draft, setAside: Draft | undefined): void {
    this.name = "";
    this.#setAside = setAside;
    this.#isUntouchedExample = false;
    element("restore").hidden = !setAside;
    this.#select.value = language ?? "";
    this.editor.reset(text);
    this.#detect();
  }

  #edited(): void {
    this.#isUntouchedExample = false;
    if (!saveDraft(this.#puzzle, this.draft)) {
      element("editor-note").dataset.say = "notKept";
      element("editor-note").textContent = this.words.notKept;
    }
    clearTimeout(this.#detection);
    this.#detection = setTimeout(() => this.#detect(), DETECT_AFTER_MS);
    this.on.change();
  }

  #detect(): void {
    const { text, language } = this.draft;
    const guess = languageOf(text);
    const { detect, detected } = this.words;
    element("detected").textContent = text.trim() ? `${languageName(guess)} (${detected})` : detect;
    this.editor.highlightAs(language ?? guess);
  }
}
