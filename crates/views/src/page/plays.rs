//! A program's play beside the true game. Both open on the moment where they part.

use std::collections::{BTreeMap, BTreeSet};

use super::frames::{Frame, Pose};
use super::player::Player;
use crate::Lang;

/// Two plays of one case, with the wrong move marked.
pub struct Plays {
    pub(crate) right: Player,
    pub(crate) found: Player,
}

/// One of the two plays.
#[derive(Clone, Copy)]
pub(crate) enum Side {
    Right,
    Found,
}

impl Plays {
    /// `wrong` is the frame at which the program first leaves the rules.
    pub(crate) fn new(
        mut right: Player,
        mut found: Player,
        wrong: Option<(Side, usize)>,
        lang: Lang,
    ) -> Self {
        match wrong {
            Some((Side::Found, index)) => {
                // With the same choices up to there, only the broken rule parts the two.
                let line = found.game.line();
                right.game.follow(line.get(..=index).unwrap_or(&line));
                let sentence = lang.pick("This is against the rules.", "여기가 규칙과 다릅니다.");
                found.game.flag(index, sentence);
            }
            Some((Side::Right, index)) => right.game.flag(
                index,
                lang.pick(
                    "Your program gets this step wrong.",
                    "내 코드는 이 단계를 잘못 처리합니다.",
                ),
            ),
            None => {}
        }
        let mut plays = Self { right, found };
        plays.open_where_they_part(lang);
        plays
    }

    pub(crate) fn html(&self, lang: Lang) -> String {
        let found = lang.pick("<h3>Your program's play</h3>", "<h3>내 코드의 진행</h3>");
        let right = if self.right.game.is_best() {
            lang.pick("<h3>The best play</h3>", "<h3>최적의 진행</h3>")
        } else {
            lang.pick("<h3>The same choices, by the rules</h3>", "<h3>같은 경우의 올바른 진행</h3>")
        };
        let (found, right) = (self.found.html(found, lang), self.right.html(right, lang));
        format!("<div class=\"pair\">\n{found}{right}</div>")
    }

    fn open_where_they_part(&mut self, lang: Lang) {
        let [right, found] = [&self.right, &self.found].map(|player| player.game.line());
        let difference = self.right.board.difference;
        let parts = |(one, other): (&&Frame, &&Frame)| {
            let poses_differ = difference.is_some() && one.moves != other.moves;
            one.wrong
                || other.wrong
                || one.title != other.title
                || one.score != other.score
                || poses_differ
        };
        let Some(index) = right.iter().zip(&found).position(parts) else { return };
        // After two different choices all differs, and nothing is wrong with that.
        let is_comparable = found[index].wrong || right[index].title == found[index].title;
        let [right, found] = [right, found].map(|line| poses(&line[..=index]));
        let differing = right.symmetric_difference(&found).filter(|_| is_comparable);
        let marks: BTreeSet<_> =
            differing.filter_map(|&(_, pose)| Some(difference?(pose))).collect();

        for player in [&mut self.right, &mut self.found] {
            let Some(frame) = player.game.frame_mut(index) else { continue };
            (frame.opens, frame.minor) = (true, false);
            frame.marks.extend(marks.iter().cloned());
            if !frame.wrong {
                let sentence = lang.pick("The two plays part here.", "두 진행이 여기서 갈립니다.");
                frame.sentences.push(sentence.to_owned());
            }
            if !marks.is_empty() {
                let meaning = lang.pick("another fish or direction", "물고기나 방향이 다른 칸");
                player.board.legend.push(("differs", meaning));
            }
        }
    }
}

/// Each sprite that is shown after `line`, with its pose.
fn poses(line: &[&Frame]) -> BTreeSet<(usize, Pose)> {
    let moves = line.iter().flat_map(|frame| &frame.moves);
    let mut poses = BTreeMap::new();
    poses.extend(
        moves.map(|it| (it.sprite, Pose { angle: it.pose.angle.rem_euclid(360), ..it.pose })),
    );
    poses.into_iter().filter(|(_, pose)| pose.shown).collect()
}

#[cfg(test)]
mod tests {
    use tutor::{Puzzle, Shark, Yut};

    use super::*;
    use crate::Draw;

    /// The index of the frame that each play opens on.
    fn openings(Plays { right, found }: &Plays) -> [Option<usize>; 2] {
        [right, found].map(|player| player.game.line().iter().position(|frame| frame.opens))
    }

    fn assert_plays_part_together<P: Draw>() {
        for (id, slips) in P::named_mistakes() {
            let rules = P::rules(slips);
            let mut cases = P::suite().into_iter().chain(P::rare_cases());
            let case = cases.find(|case| P::answer_under(&rules, case).0 != P::answer(case));
            let [right, found] = openings(&P::plays(&case.unwrap(), &rules, Lang::En));
            assert!(right.is_some() && right == found, "{id}");
        }
    }

    #[test]
    fn plays_part_at_one_moment_and_only_if_the_rules_differ() {
        assert_plays_part_together::<Shark>();
        assert_plays_part_together::<Yut>();
        for case in Shark::suite() {
            assert_eq!(openings(&Shark::plays(&case, &Shark::rules(&[]), Lang::En)), [None; 2]);
        }
    }

    #[test]
    fn a_fish_that_only_faces_wrongly_is_marked() {
        let mistakes = Shark::named_mistakes();
        let (_, slips) = mistakes.iter().find(|(id, _)| *id == "turn-not-kept").unwrap();
        let plays = Shark::plays(&Shark::samples()[0], &Shark::rules(slips), Lang::En);
        let marks = [&plays.right, &plays.found].map(|player| {
            let line = player.game.line();
            let marks = &line.iter().find(|frame| frame.opens).unwrap().marks;
            marks.iter().filter(|mark| mark.contains("differs")).cloned().collect::<Vec<_>>()
        });
        assert!(marks[0].len() == 1 && marks[0] == marks[1], "{marks:?}");
    }
}
