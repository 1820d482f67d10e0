//! What holds for every input to either puzzle's reader.

use std::io::{self, Cursor, Read};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use reader::{BadInput, Cause, Error};
use tutor::{Kind, Puzzle, Shark, Yut};

/// Hands over a byte at a time, which also keeps the fast path from ever seeing a whole case.
struct Trickle(Cursor<Vec<u8>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

/// The cases as text, or why there are none. Both ways of reading must agree.
fn read<P: Puzzle>(bytes: &[u8]) -> Result<Vec<String>, BadInput> {
    let show = |input: &mut dyn Read| match P::reader(input).read_all() {
        Ok(cases) => Ok(cases.iter().map(ToString::to_string).collect()),
        Err(Error::Bad(bad)) => Err(bad),
        Err(Error::Io(error)) => panic!("{error}"),
    };
    let whole = show(&mut &*bytes);
    assert_eq!(whole, show(&mut Trickle(Cursor::new(bytes.to_vec()))));
    whole
}

fn clean<P: Puzzle>(seed: u64) -> Vec<String> {
    (0..8).map(|index| P::seeded(Kind::Uniform, seed, index).to_string()).collect()
}

#[derive(Clone, Debug)]
struct Habits {
    label: &'static str,
    gap: &'static str,
    line_break: &'static str,
    answer: &'static str,
    full_width: bool,
}

prop_compose! {
    fn habits()(
        label in select(&["", "\n", "\u{FEFF}", "예제 입력 2\n", "Case #3:\n", "```\n", "rolls = [", "- ", "3. ", "### 2\n"][..]),
        gap in select(&[" ", " 0", "\t", ", ", ";", "\u{A0}", "\u{3000}", " \u{200B}", "], [", "\n"][..]),
        line_break in select(&["\n", "\r\n", "\r", " \n\n"][..]),
        answer in select(&["", " -> 7", "\n답 12", "\n예제 출력 1\n120", "\nOutput: 3", "\x1a"][..]),
        full_width in any::<bool>(),
    ) -> Habits {
        Habits { label, gap, line_break, answer, full_width }
    }
}

fn saved(cases: &[String], habits: &[Habits], utf16: bool) -> Vec<u8> {
    let save = |(case, habits): (&String, &Habits)| {
        let body = case.trim_end().replace(' ', habits.gap);
        let body =
            if habits.full_width { body.replace('1', "１").replace('4', "４") } else { body };
        [habits.label, &body, habits.answer, "\n"].concat().replace('\n', habits.line_break)
    };
    let text: String = cases.iter().zip(habits).map(save).collect();
    if utf16 {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else {
        text.into()
    }
}

fn fragments() -> impl Strategy<Value = Vec<u8>> {
    let known = [
        "1", "5", "16", " ", "\n", "\r", "-", ">", "#", "/", ":", "=", "답", "out", "ab", "１",
        "\u{FEFF}",
    ];
    let fragment = prop_oneof![
        9 => select(known.to_vec()).prop_map(Vec::from),
        1 => any::<u8>().prop_map(|byte| vec![byte]),
    ];
    prop::collection::vec(fragment, 0..80).prop_map(|fragments| fragments.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), cases: 1000, ..Default::default() })]

    #[test]
    fn harmless_changes_keep_the_cases(seed: u64, habits in prop::collection::vec(habits(), 8), utf16: bool) {
        let (boards, rolls) = (clean::<Shark>(seed), clean::<Yut>(seed));
        prop_assert_eq!(read::<Shark>(&saved(&boards, &habits, utf16)), Ok(boards));
        prop_assert_eq!(read::<Yut>(&saved(&rolls, &habits, utf16)), Ok(rolls));
    }

    #[test]
    fn any_bytes_give_cases_or_a_place_in_them(bytes in fragments()) {
        let lines = bytes.split(|byte| b"\r\n".contains(byte)).count() as u64;
        for result in [read::<Shark>(&bytes), read::<Yut>(&bytes)] {
            match result {
                Ok(cases) => prop_assert!(!cases.is_empty()),
                Err(BadInput { cause, places, .. }) => {
                    prop_assert_eq!(places.is_empty(), matches!(cause, Cause::Empty | Cause::NoCase));
                    prop_assert!(places.iter().all(|place| (1..=lines).contains(&place.line())));
                }
            }
        }
    }

    #[test]
    fn a_spoilt_number_is_always_refused(
        seed: u64,
        place in 0..80_usize,
        typo in select(&["", "l", "x", "ab", "-1", "1.", "1 1", "#", "답", "->", "1a", "17", "ㅂ"][..]),
    ) {
        let mut text = clean::<Yut>(seed).concat();
        text.replace_range(2 * place..=2 * place, typo);
        prop_assert!(read::<Yut>(text.as_bytes()).is_err(), "{}", text);
    }

    #[test]
    fn the_fast_path_agrees_on_damaged_input(seed: u64, place in 0..568_usize, byte in 9..64_u8) {
        let mut bytes = clean::<Shark>(seed).concat().into_bytes();
        bytes[place] = byte;
        prop_assert!(read::<Shark>(&bytes).map_or(true, |cases| cases.len() == 8));
    }
}
