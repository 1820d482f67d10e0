//! Reports as one page to share.

use super::checked::Checked;
use super::text::{closing, opening};
use crate::draw::Draw;
use crate::lang::Lang;

/// A self-contained page for one program or several.
pub fn page<P: Draw>(checks: &[Checked<'_, P>], lang: Lang) -> String {
    let text: String = checks.iter().map(|checked| opening(checked) + &closing(checked)).collect();
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    format!(
        "<!doctype html><html lang=\"{}\"><meta charset=\"utf-8\"><pre>{text}</pre>",
        lang.code()
    )
}
