import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Choice, Words } from "#core";
import { type Mark, marks, setMarks } from "./marks";

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--keyword)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--literal)" },
  { tag: [tags.string, tags.character], color: "var(--string)" },
  { tag: [tags.typeName, tags.function(tags.definition(tags.variableName))], color: "var(--name)" },
  { tag: tags.comment, color: "var(--soft)" },
]);
const GRAMMARS = { python: python(), braces: cpp() };

export class Editor {
  readonly #view: EditorView;
  readonly #grammar = new Compartment();
  readonly #extensions: Extension;

  constructor(parent: HTMLElement, words: Words, onEdit: () => void) {
    this.#extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      placeholder(words.placeholder),
      marks,
      // The page takes that key for a check.
      keymap.of([
        ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
        ...historyKeymap,
        indentWithTab,
      ]),
      this.#grammar.of([]),
      EditorView.contentAttributes.of({
        "aria-label": words.code,
        "aria-describedby": "editor-note",
      }),
      EditorView.domEventHandlers({
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
      }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
    ];
    this.#view = new EditorView({ parent });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Starts anew, with no marks and nothing to undo. */
  reset(text: string): void {
    this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
  }

  /** An edit, which can be undone. */
  replace(text: string): void {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({ changes, effects: setMarks.of([]) });
  }

  focus(): void {
    this.#view.focus();
  }

  highlightAs(language: Choice): void {
    const grammar = language === "python" ? GRAMMARS.python : GRAMMARS.braces;
    if (this.#grammar.get(this.#view.state) === grammar) return;
    this.#view.dispatch({ effects: this.#grammar.reconfigure(grammar) });
  }

  /** Marks these lines, and scrolls the editor alone to the first. */
  mark(marks: Mark[]): void {
    const view = this.#view;
    view.dispatch({ effects: setMarks.of(marks) });
    const line = marks[0]?.first_line;
    if (!line || line > view.state.doc.lines) return;
    const { top } = view.lineBlockAt(view.state.doc.line(line).from);
    view.scrollDOM.scrollTop = top - view.scrollDOM.clientHeight / 4;
  }
}
