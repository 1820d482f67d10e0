//! How each language is built and run.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;

use super::java;
use super::language::Language;
use super::workshop::{Stop, UTF8, Workshop, find_tool};
use crate::program::Program;

pub(super) fn build(
    language: Language,
    source: &str,
    shop: &Workshop<'_>,
) -> Result<Program, Stop> {
    let tool = find_tool(language)?;
    match language {
        Language::C => c_family(tool.name, "solution.c", &["gnu11"], source, shop),
        // Baekjoon's default comes first, as newer standards take names that old code uses.
        Language::Cpp => c_family(tool.name, "solution.cpp", &["gnu++17", "gnu++20"], source, shop),
        // Python's own path skips launchers such as pyenv, which can cost more than the case.
        Language::Python => python(tool.reply.trim(), source, shop),
        Language::Java => java(source, shop),
        Language::JavaScript => javascript(tool.name, source, shop),
        Language::Rust => rust(source, shop),
    }
}

fn c_family(
    compiler: &str,
    file: &str,
    standards: &[&str],
    source: &str,
    shop: &Workshop<'_>,
) -> Result<Program, Stop> {
    shop.write_source(file, source)?;
    shop.write("fallback/bits/stdc++.h", include_str!("shims/stdc++.h"))?;
    let mut first_refusal = None;
    for standard in standards {
        let flags = match compiler {
            "cl" => format!(
                "/nologo /O2 /EHsc /utf-8 /std:{} /DONLINE_JUDGE /Ifallback {file} /Fe{}",
                standard.replace("gnu", "c"),
                executable_name()
            ),
            _ => format!(
                "-O2 -Wno-unused-result -std={standard} -DONLINE_JUDGE -idirafter fallback {file} -lm -o {}",
                executable_name()
            ),
        };
        match shop.compile(compiler, &flags.split(' ').collect::<Vec<_>>()) {
            Err(refusal @ Stop::Rejected(_)) => first_refusal = first_refusal.or(Some(refusal)),
            result => {
                let warnings = Some(result?).filter(|message| message.contains("warning"));
                return Ok(Program { warnings, ..executable(shop) });
            }
        }
    }
    Err(first_refusal.expect("every language has a standard"))
}

fn rust(source: &str, shop: &Workshop<'_>) -> Result<Program, Stop> {
    shop.write_source("solution.rs", source)?;
    let output = executable_name();
    shop.compile("rustc", &["--edition=2021", "-O", "-Awarnings", "solution.rs", "-o", &output])?;
    Ok(executable(shop))
}

fn executable_name() -> String {
    format!("program{EXE_SUFFIX}")
}

fn executable(shop: &Workshop<'_>) -> Program {
    Program::new::<OsString>(shop.path(&executable_name()), [])
}

fn python(interpreter: &str, source: &str, shop: &Workshop<'_>) -> Result<Program, Stop> {
    // The copy is UTF-8, whatever a `# coding: cp949` line says.
    let lines = source.split_inclusive('\n').enumerate().map(|(index, line)| {
        let declares = index < 2 && line.trim_start().starts_with('#') && line.contains("coding");
        if declares { "#\n" } else { line }
    });
    let script = Some(shop.write_source("solution.py", &lines.collect::<String>())?);
    shop.compile(interpreter, &["-m", "py_compile", "solution.py"])?;
    Ok(Program { script, environment: UTF8, ..Program::new(interpreter, ["solution.py"]) })
}

fn javascript(node: &str, source: &str, shop: &Workshop<'_>) -> Result<Program, Stop> {
    let is_module =
        shop.original.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("mjs"));
    let file = if is_module { "solution.mjs" } else { "solution.js" };
    let script = Some(shop.write_source(file, source)?);
    let shim = shop.write("dev-stdin.cjs", include_str!("shims/dev-stdin.cjs"))?;
    shop.compile(node, &["--check", file])?;
    Ok(Program { script, ..Program::new(node, ["--require".into(), shim, file.into()]) })
}

fn java(source: &str, shop: &Workshop<'_>) -> Result<Program, Stop> {
    let outline = java::outline(source);
    shop.write_source(&outline.file_name, source)?;
    let flags = ["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-d", "."];
    shop.compile("javac", &[&flags[..], &[&outline.file_name]].concat())?;
    let Some(main_class) = outline.main_class else {
        return Err(Stop::Rejected("No class has a `main` method.".to_owned()));
    };
    // A small young generation keeps garbage from counting against the memory limit.
    let flags =
        ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xmn16m", "-Xss64m", "-cp"].map(OsString::from);
    let arguments = flags.into_iter().chain([shop.path(".").into(), main_class.into()]);
    Ok(Program { environment: UTF8, ..Program::new("java", arguments) })
}
