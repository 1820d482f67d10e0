//! What a C or C++ compiler is told.

use tutor::Language;

use super::{ALL_HEADERS, FALLBACK, PRELUDE, WINDOWS_FALLBACK, warnings};

/// Clang 16 made errors of these, which Baekjoon's GCC only warns of in C.
const CLANG_ERRORS: [&str; 6] = [
    "implicit-int",
    "implicit-function-declaration",
    "int-conversion",
    "incompatible-pointer-types",
    "incompatible-function-pointer-types",
    "return-type",
];

/// A kind of C and C++ compiler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// GCC with this major version, or 0 if it does not say.
    Gcc(u32),
    /// Clang, Apple's too.
    Clang,
    /// Microsoft's `cl`.
    Cl,
}

impl Family {
    /// The kind that gives this reply to `--version`, as in `g++ (Debian 12.2.0-14) 12.2.0`.
    pub fn of(reply: &str) -> Self {
        let line = reply.lines().next().unwrap_or_default();
        if line.contains("clang version") {
            return Self::Clang;
        }
        let mut versions = line.split(") ").skip(1);
        Self::Gcc(versions.find_map(|rest| rest.split('.').next()?.parse().ok()).unwrap_or(0))
    }
}

/// What a program is built for.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// To run as on a judge.
    Judge,
    /// To run under the sanitizers.
    Sanitize,
}

/// A language and its year.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Standard(pub(super) Language, pub(super) u8);

impl Standard {
    pub(super) fn file(self) -> &'static str {
        if self.0 == Language::C { "solution.c" } else { "solution.cpp" }
    }

    /// Whether a compiler's message says that it does not know this standard.
    pub(super) fn is_unknown(self, message: &str) -> bool {
        let flag = format!("-std=gnu{}", self.suffix());
        message.lines().next().is_some_and(|line| line.contains(&flag) && !line.contains("warning"))
    }

    fn suffix(self) -> String {
        format!("{}{}", if self.0 == Language::C { "" } else { "++" }, self.1)
    }

    /// What makes Clang precompile `bits/stdc++.h`, with no prelude.
    pub(crate) fn header_flags(self) -> Vec<String> {
        let flags = self.flags(Family::Clang, Purpose::Judge).into_iter();
        let header = ["-x", "c++-header", ALL_HEADERS].map(str::to_owned);
        flags.take_while(|flag| flag != "-include").chain(header).collect()
    }

    pub(crate) fn flags(self, family: Family, purpose: Purpose) -> Vec<String> {
        let suffix = self.suffix();
        let line = if family == Family::Cl {
            // `cl` has no folder that is searched last, so it must not see the Windows headers'.
            format!(
                "/nologo /O2 /W4 /EHsc /utf-8 /std:c{suffix} /DONLINE_JUDGE /DBOJ /I{FALLBACK} \
                 /FI{PRELUDE}"
            )
        } else {
            let purpose = match purpose {
                Purpose::Judge => format!("-O2 {}", warnings::FLAGS),
                Purpose::Sanitize => "-g -w -fsanitize=address,undefined \
                                      -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
                    .to_owned(),
            };
            format!(
                "{purpose} {} -std=gnu{suffix} -DONLINE_JUDGE -DBOJ -idirafter {FALLBACK} \
                 -idirafter {WINDOWS_FALLBACK} -include {PRELUDE}",
                self.as_older_gcc(family).join(" ")
            )
        };
        line.split_whitespace().map(str::to_owned).collect()
    }

    /// What makes a newer compiler take the same sources as Baekjoon's, and speak as it does.
    fn as_older_gcc(self, family: Family) -> Vec<String> {
        let mut flags = Vec::new();
        match (self.0, family) {
            (Language::C, Family::Gcc(14..)) => flags.push("-fpermissive".to_owned()),
            (Language::C, Family::Clang) => {
                flags.extend(CLANG_ERRORS.map(|name| format!("-Wno-error={name}")));
            }
            _ => {}
        }
        if family == Family::Clang {
            flags.push("-Werror=unicode-whitespace".to_owned());
        }
        if matches!(family, Family::Gcc(16..)) {
            flags.push("-fno-diagnostics-show-nesting".to_owned());
        }
        flags
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compiler_is_known_by_its_version() {
        for (reply, family) in [
            ("g++.exe (Rev3, Built by MSYS2 project) 14.1.0\nCopyright (C) 2024", Family::Gcc(14)),
            ("gcc (GCC) 16.0.1 20260101 (Red Hat 16.0.1-0)", Family::Gcc(16)),
            ("Apple clang version 15.0.0 (clang-1500.3.9.4)", Family::Clang),
            ("", Family::Gcc(0)),
        ] {
            assert_eq!(Family::of(reply), family);
        }
    }
}
