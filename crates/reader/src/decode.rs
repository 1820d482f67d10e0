//! The one place where bytes become text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{GBK, WINDOWS_1252};

/// The text of `bytes`, in whichever encoding an editor or a console left them: UTF-8, CP949,
/// Windows-1252, or UTF-16 with a byte-order mark. A character that is cut short becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    let guess = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    // Digits between Windows-1252's no-break spaces pass for GBK, which would swallow them.
    let encoding = if guess == GBK { WINDOWS_1252 } else { guess };
    encoding.decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use encoding_rs::EUC_KR;

    use super::*;

    #[test]
    fn reads_what_korean_editors_save() {
        for text in
            ["답", "답 33", "예제 입력 1", "１　２　３", "-> 190 →", "int a; // 상어의 방향"]
        {
            let marked = format!("\u{FEFF}{text}");
            let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
            let (little, big): (Vec<_>, Vec<_>) =
                (utf16(u16::to_le_bytes), utf16(u16::to_be_bytes));
            for bytes in [text.as_bytes(), marked.as_bytes(), &EUC_KR.encode(text).0, &little, &big]
            {
                assert_eq!(decode(bytes), text);
            }
        }
    }

    #[test]
    fn output_may_be_cut_in_a_character() {
        assert_eq!(decode(&"답답".as_bytes()[..5]), "답\u{FFFD}");
        assert_eq!(decode(&EUC_KR.encode("정답은").0[..5]), "정답\u{FFFD}");
    }

    #[test]
    fn no_break_spaces_keep_their_digits() {
        assert_eq!(decode(b"1\xA02\xA03 4"), "1\u{A0}2\u{A0}3 4");
    }
}
