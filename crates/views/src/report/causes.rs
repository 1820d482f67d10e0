//! The cause of a failure, and the plays that show it.
//!
//! Answers are all that a diagnosis rests on. So a cause states how the program behaves, and only
//! suggests where in the code that comes from.

use serde::Serialize;
use tutor::cause::{Cause, Diagnosis, Rarity, Suspect};

use super::checked::Checked;
use super::outline::{Outline, Remark, Weight};
use super::steps;
use crate::block::Block;
use crate::description::Description;
use crate::page::prose;
use crate::style::counted;
use crate::{Draw, Lang, Line, Look, say};

/// More alternatives than this are counted, not listed.
const MOST_ALTERNATIVES: usize = 4;

#[derive(Serialize)]
pub(super) struct NamedMistake {
    id: &'static str,
    exact: bool,
    matched: usize,
    compared: usize,
}

pub(super) fn add<P: Draw>(outline: &mut Outline, checked: &Checked<'_, P>) {
    let Some(diagnosis) = checked.report.likely_diagnosis() else { return };
    let (&Diagnosis { exact, matched, compared, .. }, lang) = (diagnosis, checked.setting.lang);
    outline.diagnosis = diagnosis.mistake().map(|id| NamedMistake { id, exact, matched, compared });
    outline.causes_exact = exact;

    if exact {
        outline.add(Weight::Evidence, grounds(diagnosis, lang).map(Block::Prose));
    }
    let kind = if exact { lang.pick("Cause", "원인") } else { lang.pick("Guess", "추정") };
    for (number, cause) in (1..).zip(&diagnosis.causes) {
        let is_alone = diagnosis.causes.len() == 1;
        let label = if is_alone { kind.to_owned() } else { format!("{kind} {number}") };
        let behaviour = add_cause::<P>(outline, label, cause, checked.look());
        outline.reasons.push(if exact { behaviour } else { format!("{kind}: {behaviour}") });
    }
    if !exact {
        let doubt = Block::labelled(lang.pick("Caution", "주의"), doubt(diagnosis, lang));
        outline.add(Weight::Essential, [doubt]);
    }
}

/// Returns what the program does.
fn add_cause<P: Draw>(
    outline: &mut Outline,
    label: String,
    cause: &Cause<P::Slip>,
    look: Look,
) -> String {
    let (likeliest, lang) = (P::describe(&cause.suspect.slips, look), look.lang);
    let (alternatives, unlisted) = alternatives::<P>(cause, look);
    let advice = |code| Block::labelled(lang.pick("Check", "확인할 곳"), code);
    let or = lang.pick("Or", "또는");

    outline.add(Weight::Essential, [Block::Stressed(label, likeliest.behaviour.clone())]);
    outline.add(Weight::Aside, [Block::labelled(lang.pick("The rule", "규칙"), likeliest.rule)]);
    outline.add(Weight::Essential, [advice(likeliest.code)]);

    let (mut blocks, mut sentences) = (Vec::new(), vec![likeliest.behaviour.clone()]);
    let (also, mut last_advice) = (lang.pick("Also fits", "다른 후보"), likeliest.code);
    for Description { behaviour, code, .. } in &alternatives {
        blocks.push(Block::labelled(also, behaviour));
        blocks.extend((*code != last_advice).then(|| advice(code)));
        sentences.push(format!("{or}: {behaviour}"));
        last_advice = code;
    }
    if unlisted > 0 {
        let sentence = say!(
            lang,
            "Less likely slips that give the same answers: {unlisted}.",
            "가능성은 낮지만 같은 답을 내는 실수가 {unlisted}가지 더 있습니다."
        );
        blocks.push(Block::labelled(also, &sentence));
        sentences.push(sentence);
    }
    let (count, others) = (alternatives.len(), counted(alternatives.len(), "other mistake"));
    let pointer = say!(
        lang,
        "{others} with the same answers: see above.",
        "같은 답을 내는 실수 {count}가지가 위에 더 있습니다."
    );
    outline
        .add_foldable(blocks, Vec::from_iter((count > 0).then(|| Block::labelled(also, pointer))));
    // An id is made of English words, and tells a reader of Korean nothing.
    if cause.suspect.is_named && lang == Lang::En {
        outline.add(Weight::Aside, [Block::labelled("Known as", cause.suspect.id)]);
    }
    outline.causes.push(Remark { id: cause.suspect.id, text: sentences.join(" ") });
    likeliest.behaviour
}

/// The other ways in which the code could be so, and how many more there are.
fn alternatives<P: Draw>(cause: &Cause<P::Slip>, look: Look) -> (Vec<Description>, usize) {
    let is_arbitrary = |suspect: &Suspect<_>| suspect.prior::<P>().is_arbitrary();
    let mut seen = vec![P::describe(&cause.suspect.slips, look).behaviour];
    let mut listed = Vec::new();
    for suspect in &cause.alike {
        let description = P::describe(&suspect.slips, look);
        if seen.contains(&description.behaviour) {
            continue;
        }
        seen.push(description.behaviour.clone());
        // Many entries of a table merely spoil a move, and would bury the likely ways.
        let is_far_fetched = is_arbitrary(suspect) && !is_arbitrary(&cause.suspect);
        if !is_far_fetched && listed.len() < MOST_ALTERNATIVES {
            listed.push(description);
        }
    }
    let unlisted = seen.len() - 1 - listed.len();
    (listed, unlisted)
}

/// Why an exact cause is believed, and why a judge may have missed it.
fn grounds<P: Draw>(diagnosis: &Diagnosis<P>, lang: Lang) -> impl Iterator<Item = String> {
    let compared = diagnosis.compared;
    let fit = say!(
        lang,
        "The cause below gives your program's answer on all {compared} cases compared.",
        "아래 실수를 가정하면 비교한 입력 {compared}개의 내 출력이 모두 설명됩니다."
    );
    [fit]
        .into_iter()
        .chain(diagnosis.rarity.could_pass_a_judge().then(|| rarity(diagnosis.rarity, lang)))
}

/// Why a guess is no more than that.
fn doubt<P: Draw>(diagnosis: &Diagnosis<P>, lang: Lang) -> String {
    let Diagnosis { matched, compared, .. } = diagnosis;
    match diagnosis.rarity.wrong_in_all {
        Some(wrong) => say!(
            lang,
            "Of all inputs this changes the answer on only {wrong}, too few to be sure. Your \
             program gives just that wrong answer on each.",
            "이 실수로 답이 달라지는 입력은 전체에서 {wrong}개뿐이라 확정할 수는 없지만, 내 출력은 \
             그 모두에서 예상한 오답과 같습니다."
        ),
        None if matched == compared => say!(
            lang,
            "The guess fits all {compared} answers, but that does not confirm it.",
            "내 출력 {compared}개가 모두 설명되지만, 확정하기에는 부족합니다."
        ),
        None => say!(
            lang,
            "The guess fits only {matched} of {compared} answers: it is wrong, or not all.",
            "내 출력 {compared}개 중 {matched}개만 설명됩니다. 다른 원인도 찾아보세요."
        ),
    }
}

fn rarity(Rarity { wrong, tried, .. }: Rarity, lang: Lang) -> String {
    let shown = match wrong {
        0 => {
            say!(lang, "none of {tried} random inputs", "무작위 입력 {tried}개에서도 드러나지 않아")
        }
        _ => say!(
            lang,
            "only {wrong} of {tried} random inputs",
            "무작위 입력 {tried}개 중 {wrong}개에서만 드러나"
        ),
    };
    say!(
        lang,
        "This mistake passes the samples and showed on {shown}, so an online judge may well have \
         accepted it. It is wrong all the same.",
        "이 실수는 예제를 통과하고 {shown}, 온라인 저지에서는 정답을 받았을 수도 있습니다. 그래도 \
         틀린 풀이입니다."
    )
}

/// Both plays where the program's is known, else the branch of its wrong step, else the best play.
pub(super) fn add_plays<P: Draw>(outline: &mut Outline, checked: &Checked<'_, P>) {
    let (report, lang) = (checked.report, checked.setting.lang);
    let Some(trial) = report.counterexample().filter(|trial| !trial.is_right) else { return };
    let gives_the_answer = |diagnosis: &&Diagnosis<P>| {
        diagnosis.exact
            && trial.answer.filter(|&it| it != trial.expected)
                == Some(diagnosis.answer(&trial.case))
    };
    let known = report.diagnosis.as_ref().filter(gives_the_answer);
    let players = |rules| P::plays(&trial.case, rules, lang).html(lang);
    let page_only = |html| vec![Block::Figure { text: String::new(), html }];
    let blocks = match (known, report.wrong_step()) {
        (Some(diagnosis), None) => {
            let comparison = P::compare(&diagnosis.rules, &trial.case, checked.look());
            let blame =
                comparison.sentence.map(|it| format!("<p class=\"blame\">{}</p>", prose(&it)));
            let html = blame.unwrap_or_default() + &players(&diagnosis.rules);
            let title = say!(lang, "Both plays of the counterexample", "반례에서의 두 진행");
            vec![Block::Title(title), Block::Figure { text: comparison.text, html }]
        }
        // A step that was seen in the program itself is the only one to be blamed.
        (Some(diagnosis), Some(_)) => page_only(players(&diagnosis.rules)),
        (None, Some(step)) => page_only(steps::true_game(step, lang)),
        (None, None) => page_only(Line::<P>::best(&trial.case).html(lang)),
    };
    outline.add(Weight::Evidence, blocks);
}
