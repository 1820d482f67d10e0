//! An account, as the report has it.

use tutor::cause::{Account, Rarity};

use crate::finding::Finding;
use crate::style::{FAINT, NOTICE, STRONG, pad, paint, wrap};
use crate::{Draw, Lang, Look, say};

/// Where the text after a label begins.
const INDENT: usize = 10;

/// The whole account, wrapped and styled, with no line feed at its end.
pub fn paragraph<P: Draw>(account: &Account<P>, look: Look) -> String {
    let lang = look.lang;
    let mut lines = vec![wrap(&certainty(account, lang), 0)];
    for (number, cause) in (1..).zip(&account.causes) {
        let Finding { habit, alike, rule, code } = Finding::of::<P>(cause, look);
        let label = match (account.exact, account.causes.len()) {
            (true, 1) => say!(lang, "Cause", "원인"),
            (true, _) => say!(lang, "Cause {number}", "원인 {number}"),
            (false, 1) => say!(lang, "Guess", "추정"),
            (false, _) => say!(lang, "Guess {number}", "추정 {number}"),
        };
        let style = if account.exact { STRONG } else { NOTICE };
        lines.push(String::new());
        lines.push(labelled(&paint(style, label), &paint(style, habit)));
        lines.extend(alike.iter().map(|other| labelled("", other)));
        lines.push(labelled(lang.pick("The rule", "규칙"), rule));
        lines.push(labelled(lang.pick("The code", "확인할 곳"), code));
        if cause.suspect.is_named {
            lines.push(labelled(lang.pick("Known as", "이름"), &paint(FAINT, cause.suspect.id)));
        }
    }
    if let Some(rarity) = rarity(account, lang) {
        lines.extend([String::new(), wrap(&rarity, 0)]);
    }
    lines.join("\n")
}

fn labelled(label: &str, text: &str) -> String {
    pad(label, INDENT) + &wrap(text, INDENT)
}

/// Whether the account is exact or a guess, and on how many cases it matched.
pub fn certainty<P: Draw>(account: &Account<P>, lang: Lang) -> String {
    let Account { matched, compared, .. } = account;
    if account.exact {
        say!(
            lang,
            "On all {compared} cases compared, your program answers exactly as one that does the \
             following.",
            "비교한 입력 {compared}개 모두에서, 다음과 같이 동작하는 프로그램과 답이 정확히 같습니다."
        )
    } else if matched == compared {
        say!(
            lang,
            "This is only a guess. It gives your answers on all {compared} cases compared, but \
             that was too little to confirm it.",
            "다음은 추정일 뿐입니다. 비교한 입력 {compared}개 모두에서 답이 같지만, 확정하기에는 \
             근거가 부족합니다."
        )
    } else {
        say!(
            lang,
            "This is only a guess. It gives your answers on {matched} of {compared} cases, so it \
             is wrong, or is not all that is wrong.",
            "다음은 추정일 뿐입니다. 입력 {compared}개 중 {matched}개에서만 답이 같으므로, 추정이 \
             틀렸거나 다른 원인이 더 있습니다."
        )
    }
}

/// That the bug is rare enough to have passed an online judge, if it is exact and so.
pub fn rarity<P: Draw>(account: &Account<P>, lang: Lang) -> Option<String> {
    let Rarity { wrong, tried, .. } = account.rarity;
    (account.exact && account.rarity.could_pass_a_judge()).then(|| match wrong {
        0 => say!(
            lang,
            "This passes the samples and showed on none of {tried} random inputs, so an online \
             judge may well have accepted it. It is wrong all the same.",
            "이 버그는 예제를 통과하고 무작위 입력 {tried}개에서도 드러나지 않아서, 온라인 저지에서는 \
             정답을 받았을 수 있습니다. 그래도 틀린 풀이입니다."
        ),
        _ => say!(
            lang,
            "This passes the samples and showed on only {wrong} of {tried} random inputs, so an \
             online judge may well have accepted it. It is wrong all the same.",
            "이 버그는 예제를 통과하고 무작위 입력 {tried}개 중 {wrong}개에서만 드러나서, 온라인 \
             저지에서는 정답을 받았을 수 있습니다. 그래도 틀린 풀이입니다."
        ),
    })
}
