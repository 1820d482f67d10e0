//! Korean particles, whose form depends on how the word before them ends.

/// The last sound of a word.
#[derive(Clone, Copy)]
enum Sound {
    Vowel,
    Rieul,
    OtherConsonant,
}

/// As written, then after a vowel, after ㄹ, and after any other consonant.
const PARTICLES: [(&str, [&str; 3]); 7] = [
    ("이(가)", ["가", "이", "이"]),
    ("을(를)", ["를", "을", "을"]),
    ("은(는)", ["는", "은", "은"]),
    ("과(와)", ["와", "과", "과"]),
    ("(으)로", ["로", "로", "으로"]),
    ("(이)라", ["라", "이라", "이라"]),
    ("(이)나", ["나", "이나", "이나"]),
];

/// Keeps the form of each particle that fits. After a word whose sound is unknown, such as a
/// file's name, both forms stay, as is the custom.
pub(crate) fn settle(sentence: &str) -> String {
    let (mut settled, mut rest) = (String::new(), sentence);
    while let Some(next) = rest.chars().next() {
        let particle = PARTICLES.iter().find(|(written, _)| rest.starts_with(written));
        let (taken, put) = match particle {
            Some((written, forms)) => (
                written.len(),
                last_sound(&settled).map_or(*written, |sound| forms[sound as usize]),
            ),
            None => (next.len_utf8(), &rest[..next.len_utf8()]),
        };
        settled.push_str(put);
        rest = &rest[taken..];
    }
    settled
}

fn last_sound(text: &str) -> Option<Sound> {
    // A gloss in brackets is not read out: `칸(C25)으로`.
    let glossed = text.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let word =
        glossed.map(|(word, _)| word).filter(|word| word.ends_with(|c| ('가'..='힣').contains(&c)));
    let text = word.unwrap_or(text);
    // A number that ends in 0 is read 영, 십, 백, 천 or 만.
    match text.trim_end_matches([')', ']', '`', '"', '\'']).chars().next_back()? {
        '2' | '4' | '5' | '9' => Some(Sound::Vowel),
        '1' | '7' | '8' => Some(Sound::Rieul),
        '0' | '3' | '6' => Some(Sound::OtherConsonant),
        syllable @ '가'..='힣' => Some(match (u32::from(syllable) - u32::from('가')) % 28 {
            0 => Sound::Vowel,
            8 => Sound::Rieul,
            _ => Sound::OtherConsonant,
        }),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_follows_the_sound_before_it() {
        for (written, settled) in [
            ("2이(가) 3을(를) 10은(는) 15과(와)", "2가 3을 10은 15와"),
            ("7(으)로 16(으)로 C25(으)로 (1, 0)(으)로", "7로 16으로 C25로 (1, 0)으로"),
            ("도착 칸(으)로 말(으)로 `상어`이(가)", "도착 칸으로 말로 `상어`가"),
            ("25점 칸(C25)(으)로", "25점 칸(C25)으로"),
            ("sol.py을(를)", "sol.py을(를)"),
        ] {
            assert_eq!(settle(written), settled);
        }
    }
}
