//! The text of the watched copy. What it does when run is tested with the binary.

use source::watch;
use tutor::{Language, Run, Trace};

/// The part of the copy that came from `text`.
fn rewritten(text: &str, language: Language) -> String {
    let copy = watch::copy(text, language).unwrap();
    let own = copy.split_once("\n#line 1\n").map_or(&*copy, |(_, own)| own);
    own.split("\n/**").next().unwrap().to_owned()
}

fn is_watched(name: &str, text: &str, language: Language) -> bool {
    rewritten(text, language).contains(&format!("watch(\"{name}\""))
}

#[test]
fn every_line_keeps_its_number_and_its_text() {
    let c = "struct F {\n int a;\n} f[17];\nint main() {\n int m[4][4]; // 보드\n if (m[0][0]++)\n\
             m[1][1] =\n 2;\n for (;; m[0][0]++) f[1].a = 1;}";
    let java =
        "class A {\n static int[][] m;\n void f(int[] r) {\n if (r[0]++ > 0)\n m[1] =\n r;}}";
    for (text, language) in [(c, Language::C), (c, Language::Cpp), (java, Language::Java)] {
        let copy = rewritten(text, language);
        assert_eq!(copy.lines().count(), text.lines().count(), "{copy}");
        for (old, new) in text.lines().zip(copy.lines()) {
            let mut rest = new.chars();
            assert!(old.chars().all(|it| rest.any(|other| other == it)), "{old} became {new}");
        }
    }
}

#[test]
fn a_look_stays_inside_the_branch_that_it_follows() {
    let copy = rewritten("void f() { if (a) b(); else c(); }", Language::C);
    assert!(copy.contains("if (a) { b(); pzw_look(1); } else { c(); pzw_look(1); }"), "{copy}");
}

#[test]
fn only_what_may_hold_a_board_is_watched() {
    for (text, expected) in [
        ("int x[4][4];", true),
        ("#if 1\nvector<int> x(N);\n#endif", true),
        ("void f(State x) {}", true),
        ("int x;", false),
        ("const int x[8] = {};", false),
        ("extern int x[];", false),
        ("State x(State); State x(State it) { return it; }", false),
        ("void f(State &x) {}", false),
        ("constexpr int f() { int x[16] = {}; return 0; }", false),
        ("void f() { goto end; int x[16]; end:; }", false),
    ] {
        assert_eq!(is_watched("x", text, Language::Cpp), expected, "{text}");
    }
}

#[test]
fn a_java_variable_is_not_read_before_it_is_assigned() {
    let method = |body| format!("class A {{ void f() {{ {body} }} }}");
    assert!(!is_watched("x", &method("int[] x;"), Language::Java));
    assert!(is_watched("x", &method("int[] x; x = g();"), Language::Java));
}

#[test]
fn the_heap_is_left_alone_if_a_block_could_be_freed_unseen() {
    let text = "int main() { int *p = malloc(64); DROP(p); }";
    assert!(rewritten(text, Language::C).contains("pzw_malloc"));
    let hidden = format!("#define DROP(p) free(p)\n{text}");
    assert!(!rewritten(&hidden, Language::C).contains("pzw_malloc"));
}

#[test]
fn some_sources_have_no_copy() {
    assert_eq!(watch::copy("fn main() {}", Language::Rust), None);
    assert_eq!(watch::copy("void f() { longjmp(back, 1); }", Language::C), None);
}

#[test]
fn any_broken_text_is_rewritten_without_a_panic() {
    let text = "typedef struct { int 값[4][4]; } S; class A { static S s; A() {} void f(S p) {\
                S *q = new S; for (;; p.a++) if (p.a--) free(q); } };";
    for (end, _) in text.char_indices() {
        for language in [Language::C, Language::Cpp, Language::Java] {
            assert!(watch::copy(&text[..end], language).is_some());
            assert!(watch::copy(&text[end..], language).is_some());
        }
    }
}

#[test]
fn records_are_parted_from_the_programs_own_stderr() {
    let stderr =
        "own @puzzles-trace@{}\r\nline\n@puzzles-trace@{\"id\":1}\n@puzzles-trace@{\"i".into();
    let Trace::Ran { run, records } = watch::records(Run { stderr, ..Run::default() }) else {
        panic!("it ran");
    };
    assert_eq!((&*run.stderr, &*records), ("own line\n", "{}\n{\"id\":1}\n"));
}
