//! How C and C++ are built.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;

use tutor::{Habit, Language, Note, Source};

use super::tokens::{Token, tokens};
use super::toolbox::{Tool, Toolbox};
use super::workshop::{Refusal, Workshop};
use super::{visual_studio, warnings};
use crate::error::Error;
use crate::launch::{Launch, Probe};

/// Baekjoon's default comes first. Newer standards take names that old code uses, and older ones
/// lack what new code needs.
const DEFAULT_CPP: Standard = Standard(Language::Cpp, 17);
const CPP: [Standard; 3] = [DEFAULT_CPP, Standard(Language::Cpp, 20), Standard(Language::Cpp, 14)];
const C: [Standard; 2] = [Standard(Language::C, 11), DEFAULT_CPP];
const STACK_BYTES: u32 = 256 << 20;

/// A language and its year.
#[derive(Clone, Copy, PartialEq)]
struct Standard(Language, u8);

pub(super) fn build(
    text: &str,
    source: &mut Source,
    shop: &Workshop<'_>,
    toolbox: &mut Toolbox,
) -> Result<Launch, Refusal> {
    let is_cpp = source.language == Language::Cpp || is_plainly_cpp(text);
    shop.write("fallback/bits/stdc++.h", include_str!("shims/stdc++.h"))?;
    let (text, windows_only) = visual_studio::make_portable(text, is_cpp, shop)?;

    let mut first_refusal = None;
    for &standard in if is_cpp { &CPP[..] } else { &C } {
        let compiler = match toolbox.find(standard.0, shop) {
            Err(Error::MissingToolchain(..)) if first_refusal.is_some() => break,
            found => found?,
        };
        let origin = shop.write_source(standard.file(), &text)?;
        let flags = |purpose, output: &str| {
            standard.flags(&compiler, purpose, output, !windows_only.is_empty())
        };
        let (program, checked) = (format!("program{EXE_SUFFIX}"), format!("checked{EXE_SUFFIX}"));
        let message = match shop.compile(&origin, &compiler.name, &flags(Purpose::Judge, &program))
        {
            Err(refusal @ Refusal::Source(_)) => {
                first_refusal.get_or_insert(refusal);
                continue;
            }
            result => result?,
        };

        source.notes.extend((standard.0 != source.language).then_some(Habit::CppInC.into()));
        source
            .notes
            .extend(CPP[1..].contains(&standard).then_some(Habit::Standard(standard.1).into()));
        source.notes.extend(
            warnings::undefined_behaviour(&message, &source.name).map(Note::UndefinedBehaviour),
        );
        source.language = standard.0;
        let probe = (!compiler.is_cl()).then(|| Probe::Sanitizers {
            arguments: flags(Purpose::Sanitize, &checked),
            compiler: compiler.name.clone(),
            executable: shop.path(&checked),
        });
        source
            .notes
            .extend((!windows_only.is_empty()).then_some(Habit::WindowsOnly(windows_only).into()));
        return Ok(Launch {
            origin: Some(origin),
            probe,
            ..Launch::new::<OsString>(shop.path(&program), [])
        });
    }
    Err(first_refusal.expect("every language has a standard"))
}

/// If it is, a C compiler's errors would only mislead.
fn is_plainly_cpp(text: &str) -> bool {
    use Token::{Symbol, Word};
    tokens(text, Language::C).windows(2).any(|pair| {
        matches!(
            pair,
            [Word("using"), Word("namespace")]
                | [Word("std"), Symbol(':')]
                | [Symbol('<'), Word("iostream" | "cstdio")]
        )
    })
}

#[derive(Clone, Copy)]
enum Purpose {
    Judge,
    Sanitize,
}

impl Standard {
    fn file(self) -> &'static str {
        if self.0 == Language::C { "solution.c" } else { "solution.cpp" }
    }

    fn flags(
        self,
        compiler: &Tool,
        purpose: Purpose,
        output: &str,
        stand_ins: bool,
    ) -> Vec<String> {
        let (file, year) = (self.file(), self.1);
        let plus = if self.0 == Language::C { "" } else { "++" };
        let line = if compiler.is_cl() {
            let stand_ins = if stand_ins { "/FIwindows-only.h" } else { "" };
            format!(
                "/nologo /O2 /W4 /EHsc /utf-8 /std:c{plus}{year} /DONLINE_JUDGE /DBOJ /Ifallback \
                 {stand_ins} /F{STACK_BYTES} {file} /Fe{output}"
            )
        } else {
            let stand_ins = if stand_ins { "-include fallback/windows-only.h" } else { "" };
            let purpose = match purpose {
                Purpose::Judge => format!("-O2 {} {}", warnings::FLAGS, linking(compiler)),
                Purpose::Sanitize => {
                    "-g -w -fsanitize=address,undefined -fno-sanitize-recover=all \
                                      -D_GLIBCXX_ASSERTIONS"
                        .to_owned()
                }
            };
            // A C compiler's driver takes C++ too, but does not link its library.
            let is_c_driver = !compiler.name.to_string_lossy().contains("++");
            let library = if self.0 == Language::Cpp && is_c_driver { "-lstdc++" } else { "" };
            // MinGW 8.1's `<filesystem>` does not compile, and `bits/stdc++.h` includes it.
            let is_broken = cfg!(windows) && compiler.reply.contains(" 8.1.0");
            let skipped = if is_broken { "-D_GLIBCXX_FILESYSTEM" } else { "" };
            format!(
                "{purpose} {skipped} -std=gnu{plus}{year} -DONLINE_JUDGE -DBOJ -idirafter fallback \
                 {stand_ins} {file} {library} -lm -o {output}"
            )
        };
        line.split_whitespace().map(str::to_owned).collect()
    }
}

/// Linux sets a program's stack when it starts; the others when it is linked. On Windows, a
/// program that is not static loads whichever `libstdc++-6.dll` comes first on PATH.
fn linking(compiler: &Tool) -> String {
    if cfg!(target_os = "macos") {
        format!("-Wl,-stack_size,{STACK_BYTES:#x}")
    } else if !cfg!(windows) {
        String::new()
    } else if compiler.reply.contains("windows-msvc") {
        format!("-Wl,/STACK:{STACK_BYTES}")
    } else {
        format!("-static -Wl,--stack,{STACK_BYTES}")
    }
}
