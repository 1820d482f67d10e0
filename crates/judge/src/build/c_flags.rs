//! What a C or C++ compiler is told.

use tutor::Language;

use super::toolbox::Tool;
use super::warnings;

/// What is read before the source.
pub(super) const PRELUDE: &str = "prelude.h";
const STACK_BYTES: u32 = 256 << 20;

/// A language and its year.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Standard(pub(super) Language, pub(super) u8);

#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Judge,
    Sanitize,
}

impl Standard {
    pub(super) fn file(self) -> &'static str {
        if self.0 == Language::C { "solution.c" } else { "solution.cpp" }
    }

    pub(super) fn flags(self, compiler: &Tool, purpose: Purpose, output: &str) -> Vec<String> {
        let (file, year) = (self.file(), self.1);
        let plus = if self.0 == Language::C { "" } else { "++" };
        let line = if compiler.is_cl() {
            format!(
                "/nologo /O2 /W4 /EHsc /utf-8 /std:c{plus}{year} /DONLINE_JUDGE /DBOJ /Ifallback \
                 /FI{PRELUDE} /F{STACK_BYTES} {file} /Fe{output}"
            )
        } else {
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
                 -include {PRELUDE} {file} {library} -lm -o {output}"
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
