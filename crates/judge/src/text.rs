//! Text in whichever encoding an editor or a console left it.

use encoding_rs::{EUC_KR, UTF_8};

/// Follows a byte-order mark; otherwise reads UTF-8, or failing that CP949.
pub(crate) fn decode(bytes: &[u8]) -> String {
    // Output that was cut off may end in half a character.
    let is_utf8 = str::from_utf8(bytes).err().is_none_or(|error| error.error_len().is_none());
    let encoding = if is_utf8 { UTF_8 } else { EUC_KR };
    encoding.decode(bytes).0.into_owned()
}

/// The last two kilobytes or so of `text`, from the start of a line if there is one.
pub(crate) fn tail(text: &str) -> String {
    const KEPT: usize = 2048;
    if text.len() <= KEPT {
        return text.to_owned();
    }
    let start = (text.len() - KEPT..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let end = &text[start..];
    match end.split_once('\n') {
        Some((_, lines)) if !lines.trim().is_empty() => format!("...\n{lines}"),
        _ => format!("...{end}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decodes_what_korean_editors_save() {
        for bytes in
            [&b"\xEB\x8B\xB5"[..], b"\xEF\xBB\xBF\xEB\x8B\xB5", b"\xB4\xE4", b"\xFF\xFE\xF5\xB2"]
        {
            assert_eq!(decode(bytes), "답");
        }
        assert_eq!(decode(&"답답".as_bytes()[..5]), "답\u{FFFD}");
    }

    #[test]
    fn a_tail_keeps_whole_characters_and_the_last_line() {
        let end = tail(&("답".repeat(5000) + "\n33\n"));
        assert_eq!(end, "...\n33\n");
        assert!(tail(&"답".repeat(5000)).starts_with("...답"));
    }
}
