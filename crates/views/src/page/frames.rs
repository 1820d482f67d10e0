//! A game as frames, and their packing for the script.
//!
//! The shark's page holds its whole tree, so a frame lists only the sprites that move, and each
//! text is stored once.

use std::collections::HashMap;

use serde_json::{Value, json};
use tutor::Answer;

use crate::{Lang, say};

/// Frames that follow one another, up to a choice or to the end.
#[derive(Default)]
pub(crate) struct Branch {
    pub(crate) frames: Vec<Frame>,
    /// The ways on from the last frame.
    pub(crate) forks: Vec<Fork>,
    /// The index of the fork that is followed until the reader picks another.
    pub(crate) taken: usize,
}

/// One way on, which a click on its sprite or on its button takes.
pub(crate) struct Fork {
    pub(crate) sprite: usize,
    pub(crate) label: String,
    pub(crate) branch: Branch,
}

/// One moment of a game.
#[derive(Default)]
pub(crate) struct Frame {
    pub(crate) title: String,
    pub(crate) sentences: Vec<String>,
    pub(crate) score: i64,
    /// What has moved since the frame before. A sprite passes through each of its poses in turn.
    pub(crate) moves: Vec<Move>,
    /// SVG between the scenery and the sprites.
    pub(crate) marks: Vec<String>,
    /// Shown only when the reader asks for small steps.
    pub(crate) minor: bool,
    /// Where a program first goes wrong. The player opens here.
    pub(crate) wrong: bool,
}

impl Frame {
    /// The last frame of a game.
    pub(crate) fn end(score: Answer, best: Answer, lang: Lang) -> Self {
        let sentence = if score == best {
            say!(
                lang,
                "This play scores {score}, the best possible.",
                "{score}점으로, 최고 점수입니다."
            )
        } else {
            say!(
                lang,
                "This play scores {score}. The right answer is {best}.",
                "이 진행은 {score}점입니다. 정답은 {best}점입니다."
            )
        };
        let title = say!(lang, "The end", "게임 끝");
        Self { title, sentences: vec![sentence], score: score.0, ..Self::default() }
    }
}

pub(crate) struct Move {
    pub(crate) sprite: usize,
    pub(crate) pose: Pose,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Pose {
    pub(crate) x: i32,
    pub(crate) y: i32,
    /// In degrees, clockwise.
    pub(crate) angle: i32,
    pub(crate) shown: bool,
}

impl Branch {
    /// Marks the frame at `index`, counted along the forks that are taken, as the first wrong one.
    pub(crate) fn flag(&mut self, index: usize, sentence: &str) {
        let here = self.frames.len();
        if let Some(frame) = self.frames.get_mut(index) {
            (frame.wrong, frame.minor) = (true, false);
            frame.sentences.push(sentence.to_owned());
        } else if let Some(fork) = self.forks.get_mut(self.taken) {
            fork.branch.flag(index - here, sentence);
        }
    }

    #[cfg(test)]
    pub(crate) fn flagged(&self) -> Option<&Frame> {
        let own = self.frames.iter().find(|frame| frame.wrong);
        own.or_else(|| self.forks.get(self.taken)?.branch.flagged())
    }

    /// The script's `Game`.
    pub(super) fn pack(&self) -> Value {
        let mut texts = Texts::default();
        let root = texts.branch(self);
        json!({ "root": root, "texts": texts.all })
    }
}

#[derive(Default)]
struct Texts<'a> {
    all: Vec<&'a str>,
    indexes: HashMap<&'a str, usize>,
}

impl<'a> Texts<'a> {
    fn index(&mut self, text: &'a str) -> usize {
        *self.indexes.entry(text).or_insert_with(|| {
            self.all.push(text);
            self.all.len() - 1
        })
    }

    fn branch(&mut self, branch: &'a Branch) -> Value {
        let frames: Vec<_> = branch.frames.iter().map(|frame| self.frame(frame)).collect();
        let forks = branch.forks.iter().map(|Fork { sprite, label, branch }| {
            json!({ "sprite": sprite, "label": self.index(label), "branch": self.branch(branch) })
        });
        json!({ "frames": frames, "forks": forks.collect::<Vec<_>>(), "taken": branch.taken })
    }

    fn frame(&mut self, frame: &'a Frame) -> Value {
        let title = self.index(&frame.title);
        let [sentences, marks] = [&frame.sentences, &frame.marks]
            .map(|texts| texts.iter().map(|text| self.index(text)).collect::<Vec<_>>());
        let moves = frame.moves.iter().map(|Move { sprite, pose }| {
            json!([sprite, pose.x, pose.y, pose.angle, u8::from(pose.shown)])
        });
        let moves: Vec<_> = moves.collect();
        let [minor, wrong] = [frame.minor, frame.wrong].map(u8::from);
        json!([title, sentences, frame.score, moves, marks, minor, wrong])
    }
}
