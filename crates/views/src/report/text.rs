//! A report for a terminal: the evidence first, and last a conclusion that fits the screen.

use std::cmp::Reverse;

use super::checked::Checked;
use super::outline::{Outline, Section, Weight};
use crate::block::Block;
use crate::draw::Draw;
use crate::style::{COLUMNS, FAINT, paint, width};

/// A usual terminal's lines, less one for the prompt.
const CONCLUSION_LINES: usize = 23;

/// The whole report.
pub fn text<P: Draw>(checked: &Checked<'_, P>) -> String {
    let sections = Outline::of(checked).sections;
    let stays = what_stays(&sections);
    let above = sections.iter().zip(&stays).filter(|(_, stays)| !**stays);
    let evidence = join(above.map(|(section, _)| &section.blocks[..]));
    let conclusion = conclusion(&sections, &stays);
    if evidence.is_empty() {
        return conclusion + "\n";
    }
    format!("{evidence}\n\n{}\n{conclusion}\n", paint(FAINT, "-".repeat(COLUMNS)))
}

/// Which sections stand whole in the conclusion: the weightiest, for as long as there is room.
fn what_stays(sections: &[Section]) -> Vec<bool> {
    let weight = |index: usize| sections[index].weight;
    let mut stays: Vec<_> = sections.iter().map(|it| it.weight == Weight::Essential).collect();
    let mut optional: Vec<_> = (0..sections.len())
        .filter(|&index| !stays[index] && weight(index) > Weight::Evidence)
        .collect();
    optional.sort_by_key(|&index| Reverse(weight(index)));
    for index in optional {
        stays[index] = true;
        stays[index] = height(&conclusion(sections, &stays)) <= CONCLUSION_LINES;
    }
    stays
}

fn conclusion(sections: &[Section], stays: &[bool]) -> String {
    join(
        sections
            .iter()
            .zip(stays)
            .map(|(section, &stays)| if stays { &section.blocks[..] } else { &section.brief[..] }),
    )
}

/// An empty line parts the sections, but labelled blocks make one list.
fn join<'a>(sections: impl Iterator<Item = &'a [Block]>) -> String {
    let (mut text, mut follows_label) = (String::new(), false);
    for (index, block) in sections.flat_map(|blocks| blocks.iter().enumerate()) {
        let lines = block.text();
        if lines.is_empty() {
            continue;
        }
        let begins = index == 0 || matches!(block, Block::Title(_));
        if !text.is_empty() {
            text += if begins && !(follows_label && block.has_label()) { "\n\n" } else { "\n" };
        }
        text += &lines;
        follows_label = block.has_label();
    }
    text
}

/// The lines that `text` takes once a terminal has broken those that are too long.
fn height(text: &str) -> usize {
    text.lines().map(|line| width(line).div_ceil(COLUMNS + 1).max(1)).sum()
}
