//! The parts that a text is made of, each drawn for a terminal and for a page.

use crate::excerpt::Excerpt;
use crate::layout::numbered;
use crate::page::{escape, prose};
use crate::style::{COLUMNS, STRONG, pad, paint, width, wrap};

/// Where the text after a label begins.
const LABEL_COLUMNS: usize = 11;

/// The user's own text in a block has been through [`crate::style::escape`].
#[derive(Clone)]
pub(crate) enum Block {
    Title(String),
    Prose(String),
    /// Sentences after a label. Any further lines are quoted as they are.
    Labelled(String, String),
    /// Sentences after a label, which stand out.
    Stressed(String, String),
    Numbered(Vec<&'static str>),
    /// Lines that stand bare, so that they can be copied.
    Quote(String),
    /// Names, each with its value.
    Fields(Vec<(&'static str, String)>),
    Excerpt(Excerpt),
    /// What a terminal and a page each draw in their own way. Either may be empty.
    Figure {
        text: String,
        html: String,
    },
}

impl Block {
    pub(crate) fn labelled(label: &str, text: impl Into<String>) -> Self {
        Self::Labelled(label.to_owned(), text.into())
    }

    pub(crate) fn has_label(&self) -> bool {
        matches!(self, Self::Labelled(..) | Self::Stressed(..))
    }

    pub(crate) fn text(&self) -> String {
        match self {
            Self::Title(title) => paint(STRONG, wrap(title, 0)),
            Self::Prose(sentences) => wrap(sentences, 0),
            Self::Labelled(label, text) => {
                let mut lines = text.lines();
                let sentences = wrap(lines.next().unwrap_or_default(), LABEL_COLUMNS);
                let quoted = lines.map(|line| format!("\n  {line}"));
                row(label, [sentences], LABEL_COLUMNS) + &quoted.collect::<String>()
            }
            Self::Stressed(label, text) => {
                row(label, [paint(STRONG, wrap(text, LABEL_COLUMNS))], LABEL_COLUMNS)
            }
            Self::Numbered(items) => numbered(items),
            Self::Quote(lines) => lines.trim_end().to_owned(),
            Self::Fields(fields) => fields_text(fields),
            Self::Excerpt(excerpt) => excerpt.text(),
            Self::Figure { text, .. } => text.clone(),
        }
    }

    pub(crate) fn html(&self) -> String {
        let pre = |lines: &str| format!("<pre>{}</pre>", escape(lines.trim_end()));
        let row = |label: &str, html: String| {
            format!(r#"<div class="labelled"><span>{label}</span><div>{html}</div></div>"#)
        };
        match self {
            Self::Title(title) => format!("<h3>{}</h3>", escape(title)),
            Self::Prose(sentences) => format!("<p>{}</p>", prose(sentences)),
            Self::Labelled(label, text) => match text.split_once('\n') {
                Some((sentences, quoted)) => row(label, prose(sentences) + &pre(quoted)),
                None => row(label, prose(text)),
            },
            Self::Stressed(label, text) => row(label, format!("<strong>{}</strong>", prose(text))),
            Self::Numbered(items) => {
                let items = items.iter().map(|item| format!("<li>{}</li>", prose(item)));
                format!("<ol>{}</ol>", items.collect::<String>())
            }
            Self::Quote(lines) => pre(lines),
            Self::Fields(fields) => {
                let field = |(name, value): &(_, String)| {
                    format!("<div><dt>{name}</dt><dd>{}</dd></div>", pre(value))
                };
                format!("<dl>{}</dl>", fields.iter().map(field).collect::<String>())
            }
            Self::Excerpt(excerpt) => excerpt.html(),
            Self::Figure { html, .. } => html.clone(),
        }
    }
}

/// Blocks as a part of a page.
pub(crate) fn article<'a>(blocks: impl IntoIterator<Item = &'a Block>) -> String {
    let parts: Vec<_> = blocks.into_iter().map(Block::html).collect();
    format!("<article class=\"report\">\n{}\n</article>", parts.join("\n"))
}

/// `lines`, one below another, with `label` in the first `columns`.
fn row(label: &str, lines: impl IntoIterator<Item = String>, columns: usize) -> String {
    let lines: Vec<_> = lines.into_iter().collect();
    pad(&paint(STRONG, label), columns) + &lines.join(&format!("\n{:columns$}", ""))
}

/// All on one line, if they fit.
fn fields_text(fields: &[(&str, String)]) -> String {
    let brief = fields.iter().map(|(name, value)| format!("{} {value}", paint(STRONG, name)));
    let line = brief.collect::<Vec<_>>().join("    ");
    if !line.contains('\n') && width(&line) <= COLUMNS {
        return line;
    }
    let columns = fields.iter().map(|(name, _)| width(name) + 2).max().unwrap_or(0);
    let rows = fields.iter().map(|(name, value)| row(name, value.lines().map(Into::into), columns));
    rows.collect::<Vec<_>>().join("\n")
}
