//! Stands in for what Visual Studio has and Baekjoon's GCC lacks.

use tutor::Habit;

use super::tree::Tree;
use crate::syntax::{Edit, Node, edited, wrapped};

/// Headers that Visual Studio writes into a new project.
const PROJECT_HEADERS: [&str; 4] = ["pch.h", "stdafx.h", "framework.h", "targetver.h"];
const SYSTEM_HEADERS: [&str; 5] = ["conio.h", "windows.h", "tchar.h", "crtdbg.h", "direct.h"];
/// Each has its stand-in in `windows-only.h`.
const NAMES: [&str; 13] = [
    "scanf_s",
    "sscanf_s",
    "fscanf_s",
    "printf_s",
    "fopen_s",
    "freopen_s",
    "memcpy_s",
    "__int64",
    "_getch",
    "_countof",
    "_tmain",
    "__max",
    "__min",
];

/// A source that any compiler takes, once it has read the prelude and can find the headers.
pub(super) struct Portable {
    pub(super) text: String,
    pub(super) prelude: &'static str,
    /// Those that may be empty.
    pub(super) headers: Vec<String>,
    pub(super) habits: Vec<Habit>,
}

pub(super) fn make_portable(text: &str, tree: &Tree<'_>) -> Portable {
    let is_always = |&(node, _): &(Node<'_>, &str)| !tree.is_conditional(node);
    let headers = tree.includes().filter(is_always).map(|(_, header)| header.to_owned());
    let headers: Vec<_> = headers
        .filter(|header| is_one_of(header, &PROJECT_HEADERS) || is_system_header(header))
        .collect();
    let is_defined = |wanted| {
        let is_macro =
            |node: Node<'_>| node.kind().starts_with("preproc") && node.kind().ends_with("def");
        tree.names().any(|(node, name)| name == wanted && node.parent().is_some_and(is_macro))
    };
    let names = tree.names().filter(is_always).map(|(_, name)| name);
    let names = names.filter(|&name| NAMES.contains(&name) && !is_defined(name));
    let (main, pauses) = (void_main(tree), pauses(tree));

    let mut found: Vec<_> =
        names.chain(main.as_ref().map(|_| "void main")).map(str::to_owned).collect();
    found.extend(headers.clone());
    found.sort();
    found.dedup();
    let prelude = if found.is_empty() { "" } else { include_str!("../shims/windows-only.h") };
    let habits = [
        (!pauses.is_empty()).then_some(Habit::Pause),
        (!found.is_empty()).then_some(Habit::WindowsOnly(found)),
    ];
    let text = edited(text, pauses.into_iter().chain(main).collect());
    Portable { text, prelude, headers, habits: habits.into_iter().flatten().collect() }
}

/// Whether Microsoft's own compiler has it.
pub(super) fn is_system_header(header: &str) -> bool {
    is_one_of(header, &SYSTEM_HEADERS)
}

fn is_one_of(header: &str, headers: &[&str]) -> bool {
    headers.iter().any(|known| known.eq_ignore_ascii_case(header))
}

/// Skips each `system("pause")`, which on Windows prints a prompt after the answer.
fn pauses(tree: &Tree<'_>) -> Vec<Edit> {
    let pauses = tree.calls().filter(|&(call, name)| {
        let command = tree.text_of(call).split('"').nth(1).unwrap_or_default();
        name == "system" && command.trim().to_lowercase().starts_with("pause")
    });
    pauses.flat_map(|(call, _)| wrapped(call, "(0 && ", ")")).collect()
}

fn void_main(tree: &Tree<'_>) -> Option<Edit> {
    tree.names().filter(|&(_, name)| name == "main").find_map(|(main, _)| {
        let (declarator, function) = (main.parent()?, main.parent()?.parent()?);
        let is_void = function.kind() == "function_definition"
            && tree.text_of(function.child_by_field_name("type")?) == "void";
        let has_arguments = tree.text_of(declarator).contains(',');
        (is_void && !tree.is_conditional(main))
            .then(|| (main.byte_range(), int_main(has_arguments)))
    })
}

/// What to put for the `main` of `void main`, which C++ refuses, and C ends with any status.
fn int_main(has_arguments: bool) -> String {
    let (parameters, arguments) =
        if has_arguments { ("int argc, char **argv", "argc, argv") } else { ("void", "") };
    format!(
        "void_main({parameters}); int main({parameters}) {{ void_main({arguments}); }} \
         void void_main"
    )
}
