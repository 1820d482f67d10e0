//! How C and C++ are built.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::mem;

use tutor::{Habit, Language, Note, Source};

use super::c_flags::{PRELUDE, Purpose, Standard};
use super::errors::complaints;
use super::repairs::Repairs;
use super::tokens::{Token, tokens};
use super::toolbox::Toolbox;
use super::workshop::{Refusal, Workshop};
use super::{visual_studio, warnings};
use crate::error::Error;
use crate::launch::{Launch, Probe};

/// Baekjoon's default comes first. Newer standards take names that old code uses, and older ones
/// lack what new code needs.
const DEFAULT_CPP: Standard = Standard(Language::Cpp, 17);
const CPP: [Standard; 3] = [DEFAULT_CPP, Standard(Language::Cpp, 20), Standard(Language::Cpp, 14)];
const C: [Standard; 2] = [Standard(Language::C, 11), DEFAULT_CPP];

/// A source on its way through the compiler.
struct Build<'a> {
    text: String,
    windows_only: Vec<String>,
    repairs: Repairs,
    source: &'a mut Source,
    shop: &'a Workshop<'a>,
    toolbox: &'a mut Toolbox,
}

pub(super) fn build(
    text: &str,
    source: &mut Source,
    shop: &Workshop<'_>,
    toolbox: &mut Toolbox,
) -> Result<Launch, Refusal> {
    let is_cpp = source.language == Language::Cpp || is_plainly_cpp(text);
    let (usual, mut others) = if is_cpp { (CPP[0], &CPP[1..]) } else { (C[0], &C[1..]) };
    shop.write("fallback/bits/stdc++.h", include_str!("shims/stdc++.h"))?;
    let (text, windows_only) = visual_studio::make_portable(text, shop)?;
    let repairs = Repairs::default();
    let mut build = Build { text, windows_only, repairs, source, shop, toolbox };

    let mut first_refusal = None;
    loop {
        let message = match build.compile(usual) {
            Err(Refusal::Source(message, _)) => message,
            result => return result,
        };
        let errors = complaints(&message, &build.source.name);
        if !build.repairs.declare(&errors, &build.text, usual.0) {
            // These come before renaming, as a name such as `size` is free under C++14.
            for &standard in mem::take(&mut others) {
                match build.compile(standard) {
                    Err(Refusal::Source(..) | Refusal::System(Error::MissingToolchain(..))) => {}
                    result => return result,
                }
            }
            if !build.repairs.rename(&errors) {
                let clashes = build.repairs.clashes().map(Note::Habit);
                return Err(Refusal::Source(first_refusal.unwrap_or(message), clashes));
            }
        }
        first_refusal.get_or_insert(message);
    }
}

impl Build<'_> {
    /// If it succeeds, the source gets its notes.
    fn compile(&mut self, standard: Standard) -> Result<Launch, Refusal> {
        let Self { text, windows_only, repairs, source, shop, toolbox } = self;
        let compiler = toolbox.find(standard.0, shop)?;
        let stand_ins = if windows_only.is_empty() { "" } else { visual_studio::STAND_INS };
        shop.write(PRELUDE, &format!("{stand_ins}{}", repairs.prelude()))?;
        let origin = shop.write_source(standard.file(), &repairs.renamed(text))?;
        let (program, checked) = (format!("program{EXE_SUFFIX}"), format!("checked{EXE_SUFFIX}"));
        let flags = standard.flags(&compiler, Purpose::Judge, &program);
        let message = shop.compile(&origin, &compiler.name, &flags)?;

        let habits = [
            (standard.0 != source.language).then_some(Habit::CppInC),
            CPP[1..].contains(&standard).then_some(Habit::Standard(standard.1)),
            (!windows_only.is_empty()).then(|| Habit::WindowsOnly(windows_only.clone())),
            repairs.missing(),
            repairs.clashes(),
        ];
        source.notes.extend(habits.into_iter().flatten().map(Note::Habit));
        source.notes.extend(
            warnings::undefined_behaviour(&message, &source.name).map(Note::UndefinedBehaviour),
        );
        source.language = standard.0;
        let probe = (!compiler.is_cl()).then(|| Probe::Sanitizers {
            arguments: standard.flags(&compiler, Purpose::Sanitize, &checked),
            compiler: compiler.name.clone(),
            executable: shop.path(&checked),
        });
        Ok(Launch {
            origin: Some(origin),
            probe,
            ..Launch::new::<OsString>(shop.path(&program), [])
        })
    }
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
