//! The notes of a report, with what a tool said and the line that it named.

use tutor::{BuildNote, ErrorSummary, Note, Puzzle, Verdict};

use super::checked::{Checked, Host};
use super::note_words;
use super::outline::{Outline, Remark, Weight};
use crate::block::Block;
use crate::excerpt::Excerpt;
use crate::say;
use crate::style::{escape, shown};

pub(super) fn add<P: Puzzle>(outline: &mut Outline, checked: &Checked<'_, P>) {
    let is_time_out = checked.report.verdict() == Verdict::TimeLimit;
    for note in &checked.report.notes {
        match note {
            Note::Slow if is_time_out => add_note(outline, note, true, checked),
            // A browser's speed says nothing of a judge's.
            Note::Slow if checked.setting.host == Host::Browser => {}
            Note::AmbiguousAnswer => add_note(outline, note, true, checked),
            _ => add_note(outline, note, note.explains_failure(), checked),
        }
    }
}

/// A note that `is_key` says what is wrong, and so belongs in the conclusion.
fn add_note<P: Puzzle>(outline: &mut Outline, note: &Note, is_key: bool, checked: &Checked<'_, P>) {
    let (report, lang) = (checked.report, checked.setting.lang);
    let (words, error) = (note_words::text(note, checked), error(note, checked));
    let what =
        error.as_ref().map(|(error, _)| format!("\n{}", shown(&error.what))).unwrap_or_default();
    let excerpt = error.and_then(|(error, label)| {
        Excerpt::around(report.source.as_ref()?, error.line?, label.to_owned())
    });

    let place = report.source.as_ref().zip(excerpt.as_ref()).map(|(source, excerpt)| {
        let (name, number) = (escape(&source.name), excerpt.mark.focus);
        let code = shown(source.line(number).unwrap_or_default());
        say!(lang, "\n{name}, line {number}: {code}", "\n{name} {number}번째 줄: {code}")
    });
    let text = format!("{words}{what}{}", place.unwrap_or_default());
    let is_repeat = outline.notes.last().is_some_and(|last| last.text.starts_with(&words));
    outline.notes.push(Remark { id: note.id(), text });
    if is_key || report.failure.is_none() && !matches!(note, Note::Build(BuildNote::OffPath(_))) {
        outline.reasons.push(format!("{}{what}", first_sentence(&words)));
    }

    let said = if is_repeat { what.trim_start().to_owned() } else { words + &what };
    let block = Block::labelled(lang.pick("Note", "참고"), said);
    if !is_key {
        return outline.add(Weight::Detail, [block].into_iter().chain(excerpt.map(Block::Excerpt)));
    }
    outline.add(Weight::Essential, [block]);
    if let Some(excerpt) = excerpt {
        outline.add_excerpt(excerpt);
    }
}

fn first_sentence(words: &str) -> &str {
    words.split_inclusive(". ").next().unwrap_or_default().trim_end()
}

/// What a tool said, and what its line is.
fn error<P: Puzzle>(note: &Note, checked: &Checked<'_, P>) -> Option<(ErrorSummary, &'static str)> {
    let (report, lang) = (checked.report, checked.setting.lang);
    let stopped = lang.pick(
        "The program stopped here. The mistake may lie earlier.",
        "여기서 멈췄습니다. 실수는 그 앞에 있을 수도 있습니다.",
    );
    match note {
        Note::UndefinedBehaviour(error) => Some((
            error.clone(),
            lang.pick("The compiler warns of this line.", "컴파일러가 경고한 줄입니다."),
        )),
        Note::Sanitizer(error) | Note::Exception(error) => Some((error.clone(), stopped)),
        // With no failure, this run's exception has a note of its own.
        Note::ExitStatus(_) if report.failure.is_some() => {
            Some((report.exception(report.form_fault.as_ref()?)?, stopped))
        }
        _ => None,
    }
}
