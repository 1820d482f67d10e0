//! The words for each note.

use tutor::{Answer, Note, Puzzle, Verdict};

use super::checked::{Checked, Host};
use super::{build_notes, habits, slow};
use crate::style::shown;
use crate::{Lang, say, title};

/// Whole sentences. Any further lines quote the source.
pub(super) fn text<P: Puzzle>(note: &Note, checked: &Checked<'_, P>) -> String {
    let lang = checked.setting.lang;
    match note {
        Note::UndefinedBehaviour(_) => say!(
            lang,
            "The compiler warns of undefined behaviour, which may go otherwise on a judge:",
            "컴파일러가 정의되지 않은 동작(UB)이 있다고 경고합니다. 채점 서버에서는 결과가 다를 수 있습니다.",
        ),
        Note::MissingReturn => say!(
            lang,
            "Fix the missing `return` first. Where a C++ function that should return a value ends \
             without one, GCC's program may crash, never end or answer wrongly. Return a value on \
             every path, or declare the function `void`.",
            "빠진 `return`부터 고치세요. C++에서 값을 반환해야 하는 함수가 `return` 없이 끝나면, \
             GCC로 빌드한 프로그램은 죽거나 끝나지 않거나 틀린 답을 낼 수 있습니다. 모든 경로에서 \
             값을 반환하거나, 함수의 반환형을 `void`로 바꾸세요.",
        ),
        Note::Sanitizer(_) => say!(
            lang,
            "Run under the sanitizers, your program stops with this error:",
            "이 입력을 새니타이저(실행 중 오류 검사기)로 돌리면 다음 오류가 납니다.",
        ),
        Note::Exception(_) => {
            say!(lang, "Your program ends with this error:", "내 코드가 다음 오류로 끝납니다.")
        }
        Note::Slow if checked.report.verdict() == Verdict::TimeLimit => slow::time_out(checked),
        Note::Slow => slow::slow_warning(checked),
        Note::Habit(habit) => habits::text(habit, lang),
        Note::Build(note) => build_notes::text(note, lang),
        Note::LabelForm(line) => {
            let line = shown(line);
            say!(
                lang,
                "The program prints `{line}`, but the judge wants each line exactly as in `#1 33`, \
                 with the cases counted from 1.",
                "`{line}`처럼 출력하지만, 채점 서버는 정확히 `#1 33` 형식만 받습니다. 케이스 번호는 \
                 1부터 셉니다.",
            )
        }
        Note::AnswersOnOneLine => say!(
            lang,
            "The program prints several answers on one line. End the line after each.",
            "여러 케이스의 답을 한 줄에 출력합니다. 답마다 줄을 바꾸세요.",
        ),
        Note::AmbiguousAnswer => say!(
            lang,
            "Several numbers in the output could be the answer, so the wrong one may have been \
             read. Remove the debug output, and check again.",
            "출력에 답으로 볼 수 있는 수가 여럿이라 답을 잘못 읽었을 수 있습니다. 디버그 출력을 \
             지우고 다시 채점하세요.",
        ),
        Note::Unstable(answers) => unstable(*answers, lang),
        Note::OnlyBesideOthers => say!(
            lang,
            "A run failed beside other jobs but passed alone, so the rest ran one at a time. A \
             busy machine or a file shared between runs can do that.",
            "다른 케이스와 동시에 돌릴 때만 실패하고 혼자 돌리면 통과해서, 나머지는 하나씩 \
             실행했습니다. 컴퓨터가 바쁘거나 여러 실행이 같은 파일을 쓰면 이럴 수 있습니다.",
        ),
        Note::NeverChanges(answer) => never_changes::<P>(*answer, lang),
        Note::OutOfRange(answer) => {
            let (lowest, highest) = P::NAME.facts().answers.clone().into_inner();
            say!(
                lang,
                "{answer} is outside the possible range: every answer is from {lowest} to {highest}.",
                "{answer}은(는) 나올 수 없는 답입니다. 정답은 언제나 {lowest} 이상 {highest} 이하입니다.",
            )
        }
        Note::OtherPuzzle => other_puzzle(checked),
        Note::ExitStatus(status) => exit_status(*status, checked),
        Note::NoAnswer => say!(
            lang,
            "The program ended without printing an answer on stdout.",
            "내 코드가 답을 출력하지 않고 끝났습니다. 답은 표준 출력으로 내야 합니다.",
        ),
        Note::StateNotReset => say!(
            lang,
            "Each of these cases is right alone, but not in one run. Reset the best score and \
             every global at the start of each case, and print a line for each.",
            "이 케이스들은 하나씩 주면 맞지만 한 번에 주면 틀립니다. 케이스를 시작할 때마다 \
             최댓값과 전역 변수를 모두 초기화하고, 케이스마다 한 줄씩 출력하세요.",
        ),
    }
}

fn never_changes<P: Puzzle>(answer: Answer, lang: Lang) -> String {
    let finding = say!(
        lang,
        "The answer never changes: it was always {answer}, on inputs whose right answers differ.",
        "정답이 서로 다른 입력에서도 답이 항상 {answer}(으)로 같습니다.",
    );
    match (1..).zip(P::samples()).find(|(_, sample)| P::answer(sample) == answer) {
        Some((number, _)) => say!(
            lang,
            "{finding} That is the answer to sample {number}. If the program takes that sample \
             from its own source or from a file, make it read stdin instead.",
            "{finding} 이 값은 예제 {number}의 정답입니다. 소스에 적어 둔 예제나 파일을 읽고 \
             있다면, 표준 입력을 읽도록 바꾸세요.",
        ),
        None => say!(
            lang,
            "{finding} See that the input is read, and that the result is what gets printed.",
            "{finding} 입력을 제대로 읽는지, 계산한 결과를 출력하는지 확인하세요.",
        ),
    }
}

fn other_puzzle<P: Puzzle>(checked: &Checked<'_, P>) -> String {
    let (lang, other) = (checked.setting.lang, P::NAME.other());
    let title = title(other, lang);
    let advice = match checked.setting.host {
        Host::Terminal(command) => {
            say!(
                lang,
                "Check it with `{command} check {other}`.",
                "`{command} check {other}` 명령으로 채점하세요."
            )
        }
        Host::Browser => {
            say!(lang, "Pick that puzzle, and check again.", "그 문제를 고른 뒤 다시 채점하세요.")
        }
    };
    say!(
        lang,
        "This looks like a solution to the other puzzle: it answers the samples of {title}. {advice}",
        "다른 문제인 {title}의 예제를 맞히는 코드입니다. {advice}",
    )
}

fn exit_status<P: Puzzle>(status: i32, checked: &Checked<'_, P>) -> String {
    let (report, lang) = (checked.report, checked.setting.lang);
    if report.form_fault.as_ref().and_then(|trial| report.exception(trial)).is_none() {
        return say!(
            lang,
            "After a right answer the program ends with exit status {status}, which a judge calls \
             a runtime error. It must end with 0: see `return` in `main`, `exit`, and whatever \
             runs after the answer is printed.",
            "정답을 출력한 뒤 종료 코드 {status}(으)로 끝납니다. 채점 서버는 0이 아닌 종료 코드를 \
             런타임 에러로 봅니다. `main`의 `return`과 `exit`, 답을 출력한 뒤의 코드를 확인하세요.",
        );
    }
    say!(
        lang,
        "After a right answer the program goes on and dies of an exception, which a judge calls a \
         runtime error. See whether it tries to read more cases than the input holds.",
        "정답을 출력한 뒤에도 계속 실행되다가 예외로 끝납니다. 채점 서버는 이를 런타임 에러로 \
         봅니다. 입력에 있는 것보다 많은 케이스를 읽으려 하지 않는지 확인하세요.",
    )
}

fn unstable(answers: [Option<Answer>; 2], lang: Lang) -> String {
    let finding = match answers {
        [Some(first), Some(second)] => say!(
            lang,
            "The program gives different answers on the same input: {first}, and then {second}.",
            "같은 입력인데 실행할 때마다 답이 다릅니다. {first}이(가) 나왔다가 {second}이(가) 나왔습니다.",
        ),
        _ => say!(
            lang,
            "The program gives different results on the same input: sometimes an answer, and \
             sometimes none.",
            "같은 입력인데 실행할 때마다 결과가 다릅니다. 답이 나올 때도, 나오지 않을 때도 있습니다.",
        ),
    };
    say!(
        lang,
        "{finding} Look for a variable with no first value, an index out of range, or a use of \
         time or chance.",
        "{finding} 초기화하지 않은 변수, 범위를 벗어난 인덱스, 시간이나 난수를 쓰는 곳을 찾아보세요.",
    )
}
