//! Ways of writing a program that a check sees through, and a judge may not.

/// A habit of form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Habit {
    /// It takes its input from this file.
    ReadsFile(String),
    /// It writes its answer to this file.
    WritesFile(String),
    /// It reads a count of cases, where the judge gives none.
    ReadsCount,
    /// It reads no count of cases, where the judge gives one.
    IgnoresCount,
    /// It prints `#1` before the answer, where the judge wants only the number.
    CaseLabel,
    /// It prints no `#1`, where the judge wants one.
    NoCaseLabel,
    /// It prints more than the answer.
    ExtraOutput,
    /// It prints the answer as `33.0`, `+33` or `033`.
    NumberForm,
    /// It uses these headers and names, which only Windows compilers have.
    WindowsOnly(Vec<String>),
    /// It lacks these lines, such as an `#include` that another library makes needless.
    MissingLines(Vec<String>),
    /// It declares these names, which the library declares too.
    NameClash(Vec<String>),
    /// It has these Java imports, which do not compile and which it does not need.
    UnusedImports(Vec<String>),
    /// It is C++ in a `.c` file.
    CppInC,
    /// It compiles only under this standard of C++, and not under the judge's default.
    Standard(u8),
    /// It calls `system("pause")`.
    Pause,
    /// Its Java class has this name, and not `Main` outside any package.
    ClassName(String),
    /// Its Java `main` has a form that only Java 25 and later start.
    BareMain,
}

impl Habit {
    pub(crate) fn id(&self) -> &'static str {
        match self {
            Self::ReadsFile(_) => "reads-file",
            Self::WritesFile(_) => "writes-file",
            Self::ReadsCount => "reads-case-count",
            Self::IgnoresCount => "no-case-count",
            Self::CaseLabel => "case-label",
            Self::NoCaseLabel => "no-case-label",
            Self::ExtraOutput => "extra-output",
            Self::NumberForm => "number-form",
            Self::WindowsOnly(_) => "windows-only",
            Self::MissingLines(_) => "missing-declaration",
            Self::NameClash(_) => "name-clash",
            Self::UnusedImports(_) => "unresolved-import",
            Self::CppInC => "cpp-in-c-file",
            Self::Standard(_) => "cpp-standard",
            Self::Pause => "system-pause",
            Self::ClassName(_) => "class-name",
            Self::BareMain => "bare-main",
        }
    }

    /// Whether a judge could accept the program as it is.
    pub(crate) fn may_pass(&self) -> bool {
        matches!(self, Self::Standard(_) | Self::Pause | Self::ClassName(_))
    }
}
