//! Some of the learner's own lines, with one of them marked.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::Serialize;
use tutor::{Lines, Source};

use crate::page::{escape, prose};
use crate::style::{self, BLUE, COLUMNS, clipped, paint, wrap};

/// How many lines are shown on each side of a single one.
const CONTEXT: usize = 2;
/// What is left of a terminal's line beside the line numbers and a `...` at each end.
const WIDEST_UNDERLINE: usize = 60;

/// Lines of the source to mark in an editor, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Mark {
    /// The first of them.
    pub first_line: usize,
    /// The last of them.
    pub last_line: usize,
    /// The one that matters most.
    pub focus: usize,
    /// What there is to see there.
    pub label: String,
}

#[derive(Clone)]
pub(crate) struct Excerpt {
    pub(crate) mark: Mark,
    file: String,
    /// The number and the text of each line that is shown.
    lines: Vec<(usize, String)>,
    /// The bytes to underline in the line of the focus, if not all of it.
    part: Option<Range<usize>>,
}

impl Excerpt {
    /// One line, with its neighbours. There is none if the source has no such line.
    pub(crate) fn around(source: &Source, line: usize, label: String) -> Option<Self> {
        let mut excerpt =
            Self::of(source, &(line.saturating_sub(CONTEXT)..=line + CONTEXT), line, label)?;
        (excerpt.mark.first_line, excerpt.mark.last_line) = (line, line);
        Some(excerpt)
    }

    pub(crate) fn of(source: &Source, range: &Lines, focus: usize, label: String) -> Option<Self> {
        let numbered = (1..).zip(source.text.lines()).filter(|(number, _)| range.contains(number));
        let shown = |(number, line): (_, &str)| (number, style::shown(&without_tabs(line)));
        let lines: Vec<_> = numbered.map(shown).collect();
        let mark = Mark { first_line: *range.start(), last_line: *range.end(), focus, label };
        let has_focus = lines.iter().any(|(number, _)| *number == focus);
        has_focus.then(|| Self { mark, file: style::escape(&source.name), lines, part: None })
    }

    /// `span` counts bytes in the line of the focus as `source` has it.
    pub(crate) fn underlining(self, source: &Source, span: &Range<usize>) -> Self {
        let line = source.text.lines().nth(self.mark.focus - 1).unwrap_or_default();
        let as_shown = |end| line.get(..end).map(|start| style::escape(&without_tabs(start)).len());
        let part = as_shown(span.start).zip(as_shown(span.end)).map(|(start, end)| start..end);
        Self { part, ..self }
    }

    /// The line of the focus alone.
    pub(crate) fn folded(&self) -> Self {
        let mut folded = self.clone();
        folded.lines.retain(|(number, _)| *number == self.mark.focus);
        folded
    }

    pub(crate) fn text(&self) -> String {
        let (mut code, mut underline) = (String::new(), 0..0);
        for (number, line) in self.dedented() {
            if number == self.mark.focus {
                let span = self.span(line);
                let length = clipped(&line[span.clone()], WIDEST_UNDERLINE).len();
                underline = code.len() + span.start..code.len() + span.start + length;
            }
            code.extend([line, "\n"]);
        }
        let snippet = Snippet::source(code).line_start(self.lines[0].0).fold(false);
        let snippet = snippet.annotation(AnnotationKind::Primary.span(underline));
        let group = Group::with_level(Level::ERROR).element(snippet);
        let rendered = Renderer::styled().term_width(COLUMNS).render(&[group]);
        // The empty lines round the source are left out, and the underline takes one.
        let lines: Vec<_> = rendered.lines().skip(1).take(self.lines.len() + 1).collect();
        let (label, arrow) = (wrap(&self.mark.label, 0), paint(BLUE, "-->"));
        format!("{label}\n  {arrow} {}:{}\n{}", self.file, self.mark.focus, lines.join("\n"))
    }

    pub(crate) fn html(&self) -> String {
        let lines = self.dedented().map(|(number, line)| {
            if number != self.mark.focus {
                return format!(r#"<span data-line="{number}">{}</span>"#, escape(line));
            }
            let Range { start, end } = self.span(line);
            let [before, marked, after] =
                [&line[..start], &line[start..end], &line[end..]].map(escape);
            format!(r#"<span data-line="{number}">{before}<mark>{marked}</mark>{after}</span>"#)
        });
        format!(
            r#"<figure class="excerpt"><figcaption><code>{}:{}</code> {}</figcaption><pre>{}</pre></figure>"#,
            escape(&self.file),
            self.mark.focus,
            prose(&self.mark.label),
            lines.collect::<Vec<_>>().join("\n"),
        )
    }

    /// The lines, less the indentation that they share.
    fn dedented(&self) -> impl Iterator<Item = (usize, &str)> {
        let shared = self.shared_indent();
        self.lines
            .iter()
            .map(move |(number, line)| (*number, line.get(shared..).unwrap_or("").trim_end()))
    }

    fn shared_indent(&self) -> usize {
        self.lines.iter().filter_map(|(_, line)| line.find(|c| c != ' ')).min().unwrap_or(0)
    }

    /// What to underline in `line`, which is that of the focus, dedented.
    fn span(&self, line: &str) -> Range<usize> {
        let indent = self.shared_indent();
        let part = self.part.as_ref().map(|part| part.start - indent..part.end - indent);
        // A very long line is shown only in part.
        let part = part.filter(|part| line.trim_end_matches('.').get(part.clone()).is_some());
        part.unwrap_or(line.len() - line.trim_start().len()..line.len())
    }
}

fn without_tabs(line: &str) -> String {
    line.replace('\t', "    ")
}
