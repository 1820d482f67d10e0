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
    /// The index of the fork that scores most.
    pub(crate) best: usize,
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
    /// Where a program goes wrong.
    pub(crate) wrong: bool,
    /// Where the player opens, if not at the wrong frame or the first.
    pub(crate) opens: bool,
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

#[derive(PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) sprite: usize,
    pub(crate) pose: Pose,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pose {
    pub(crate) x: i32,
    pub(crate) y: i32,
    /// In degrees, clockwise.
    pub(crate) angle: i32,
    pub(crate) shown: bool,
}

impl Branch {
    /// The frames along the forks that are taken.
    pub(super) fn line(&self) -> Vec<&Frame> {
        let rest = self.forks.get(self.taken).map(|fork| fork.branch.line());
        self.frames.iter().chain(rest.into_iter().flatten()).collect()
    }

    /// The frame at `index` in that line.
    pub(super) fn frame_mut(&mut self, index: usize) -> Option<&mut Frame> {
        match index.checked_sub(self.frames.len()) {
            None => self.frames.get_mut(index),
            Some(further) => self.forks.get_mut(self.taken)?.branch.frame_mut(further),
        }
    }

    /// Marks that frame as wrong.
    pub(crate) fn flag(&mut self, index: usize, sentence: &str) {
        if let Some(frame) = self.frame_mut(index) {
            (frame.wrong, frame.minor) = (true, false);
            frame.sentences.push(sentence.to_owned());
        }
    }

    #[cfg(test)]
    pub(crate) fn flagged(&self) -> Option<&Frame> {
        self.line().into_iter().find(|frame| frame.wrong)
    }

    /// Takes each fork that begins as `line` does at that point.
    pub(super) fn follow(&mut self, line: &[&Frame]) {
        let Some(rest @ [next, ..]) = line.get(self.frames.len()..) else { return };
        let begins_so = |fork: &Fork| fork.branch.frames[0].title == next.title;
        let Some(taken) = self.forks.iter().position(begins_so) else { return };
        self.taken = taken;
        self.forks[taken].branch.follow(rest);
    }

    /// Whether every fork that is taken is the best.
    pub(super) fn is_best(&self) -> bool {
        self.taken == self.best && self.forks.get(self.taken).is_none_or(|it| it.branch.is_best())
    }

    /// The script's `Game`.
    pub(super) fn pack(&self) -> Value {
        let mut texts = Texts::default();
        let root = texts.branch(self);
        let line = self.line();
        let opening =
            line.iter().position(|frame| frame.opens).or(line.iter().position(|frame| frame.wrong));
        json!({ "root": root, "opening": opening.unwrap_or(0), "texts": texts.all })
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
        let forks: Vec<_> = forks.collect();
        json!({ "frames": frames, "forks": forks, "taken": branch.taken, "best": branch.best })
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
