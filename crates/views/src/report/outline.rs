//! A report in words, as data.

use serde::Serialize;

use super::checked::Checked;
use super::{causes, facts, next_step, notes, places, runs, steps, verdict};
use crate::block::Block;
use crate::draw::Draw;
use crate::excerpt::{Excerpt, Mark};

/// Its fields are those of the JSON, and what the other forms lay out.
#[derive(Default, Serialize)]
pub(super) struct Outline {
    verdict: &'static str,
    cases: u64,
    seed: u64,
    pub(super) counterexample: Option<runs::Counterexample>,
    pub(super) diagnosis: Option<causes::NamedMistake>,
    pub(super) causes: Vec<Remark>,
    pub(super) causes_exact: bool,
    pub(super) first_wrong_step: Option<steps::Step>,
    pub(super) places: Vec<places::Place>,
    pub(super) notes: Vec<Remark>,
    program: String,
    #[serde(skip)]
    pub(super) sections: Vec<Section>,
    /// What is wrong, in a sentence or two, for a table.
    #[serde(skip)]
    pub(super) reasons: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Remark {
    pub(super) id: &'static str,
    pub(super) text: String,
}

/// Blocks that stay together.
pub(super) struct Section {
    pub(super) weight: Weight,
    pub(super) blocks: Vec<Block>,
    /// What stands for them in a terminal's conclusion, if they must go above it.
    pub(super) brief: Vec<Block>,
}

/// A section's claim to the few lines of a terminal's conclusion, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// It is never there.
    Evidence,
    Aside,
    Detail,
    /// It is always there.
    Essential,
}

impl Outline {
    pub(super) fn of<P: Draw>(checked: &Checked<'_, P>) -> Self {
        let report = checked.report;
        let mut outline = Self {
            verdict: report.verdict().code(),
            cases: report.cases,
            seed: checked.setting.seed,
            program: checked.program.to_owned(),
            ..Self::default()
        };
        verdict::add(&mut outline, checked);
        runs::add(&mut outline, checked);
        causes::add(&mut outline, checked);
        // Places follow what they bear on: an exact cause, or else all that was seen.
        if report.has_exact_cause() {
            places::add(&mut outline, checked);
        }
        steps::add(&mut outline, checked);
        notes::add(&mut outline, checked);
        facts::add(&mut outline, checked);
        if !report.has_exact_cause() {
            places::add(&mut outline, checked);
        }
        next_step::add(&mut outline, checked);
        causes::add_plays(&mut outline, checked);
        outline
    }

    pub(super) fn add(&mut self, weight: Weight, blocks: impl IntoIterator<Item = Block>) {
        let blocks = blocks.into_iter().collect();
        self.sections.push(Section { weight, blocks, brief: Vec::new() });
    }

    /// Adds blocks that `brief` can stand for.
    pub(super) fn add_foldable(&mut self, blocks: Vec<Block>, brief: Vec<Block>) {
        self.sections.push(Section { weight: Weight::Detail, blocks, brief });
    }

    /// Adds lines of the source. Of the first such, the conclusion keeps one line at least.
    pub(super) fn add_excerpt(&mut self, excerpt: Excerpt) {
        let is_excerpt = |section: &Section| matches!(section.brief[..], [Block::Excerpt(_)]);
        let is_kept = !self.sections.iter().any(is_excerpt);
        let brief = Vec::from_iter(is_kept.then(|| Block::Excerpt(excerpt.folded())));
        self.add_foldable(vec![Block::Excerpt(excerpt)], brief);
    }

    pub(super) fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.sections.iter().flat_map(|section| &section.blocks)
    }
}

/// One object, on one line.
pub fn json<P: Draw>(checked: &Checked<'_, P>) -> String {
    serde_json::to_string(&Outline::of(checked)).unwrap_or_default()
}

/// Every part of the source that the report shows.
pub fn marks<P: Draw>(checked: &Checked<'_, P>) -> Vec<Mark> {
    let mark = |block: &Block| match block {
        Block::Excerpt(excerpt) => Some(excerpt.mark.clone()),
        _ => None,
    };
    Outline::of(checked).blocks().filter_map(mark).collect()
}
