//! What is said of the tool that built a source, or refused it.

use tutor::BuildNote;

use crate::lang::Lang;
use crate::say;
use crate::style::shown;

pub(super) fn text(note: &BuildNote, lang: Lang) -> String {
    match *note {
        BuildNote::OffPath(ref tool) => {
            let tool = shown(tool);
            say!(
                lang,
                "PATH has no tool for this language, so this one was used: {tool}",
                "PATH에 이 언어의 도구가 없어서 다음 도구로 채점했습니다: {tool}",
            )
        }
        BuildNote::OldCompiler(version) => say!(
            lang,
            "This compiler is too old for {version}, which judges have. If the errors are about \
             newer syntax, the source may be right: install a newer compiler.",
            "이 컴파일러는 오래되어서 채점 서버가 지원하는 {version} 문법을 모릅니다. 새 문법에서 난 \
             에러라면 내 코드의 잘못이 아닐 수 있으니, 새 컴파일러를 설치하세요.",
        ),
        BuildNote::InvisibleCharacter { character, line, column } => {
            let (name, code) = (name_of(character, lang), u32::from(character));
            say!(
                lang,
                "Line {line}, column {column} holds {name} (U+{code:04X}), which cannot be seen. \
                 Code that is pasted from a web page often has them. Delete each, or type a plain \
                 space in its place.",
                "{line}번째 줄 {column}번째 글자는 눈에 보이지 않는 {name}(U+{code:04X})입니다. 웹 \
                 페이지에서 복사한 코드에 흔히 섞여 있습니다. 모두 지우거나 보통 공백으로 바꾸세요.",
            )
        }
    }
}

fn name_of(character: char, lang: Lang) -> String {
    match character {
        '\u{A0}' => say!(lang, "a no-break space", "줄 바꿈 없는 공백"),
        '\u{200B}' | '\u{FEFF}' => say!(lang, "a zero-width space", "폭 없는 공백"),
        '\u{3000}' => say!(lang, "a full-width space", "전각 공백"),
        _ => say!(lang, "a special character", "특수 문자"),
    }
}
