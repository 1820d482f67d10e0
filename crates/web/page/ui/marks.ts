// The lines that a report points at, which follow the text as it is edited.

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Shown } from "#core";
import { withText } from "./elements";

export type Mark = Shown["marks"][number];

class Label extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }

  toDOM(): HTMLElement {
    return Object.assign(withText("div", this.text), { className: "mark-label" });
  }
}

function decorations({ first_line, last_line, focus, label }: Mark, text: Text) {
  const count = Math.min(last_line, text.lines) - first_line + 1;
  const lines = Array.from({ length: count }, (_, index) => text.line(first_line + index));
  const heading = Decoration.widget({ widget: new Label(label), block: true, side: -1 });
  return lines.flatMap(({ number, from }) => [
    Decoration.line({ class: number === focus ? "marked focus" : "marked" }).range(from),
    ...(number === first_line ? [heading.range(from)] : []),
  ]);
}

export const setMarks = StateEffect.define<Mark[]>();

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { changes, effects, newDoc }) {
    const wanted = effects.find((effect) => effect.is(setMarks))?.value as Mark[] | undefined;
    if (!wanted) return old.map(changes);
    return Decoration.set(
      wanted.flatMap((mark) => decorations(mark, newDoc)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});
