//! How Python, Java, JavaScript and Rust are built and run.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use tutor::{Habit, Source};

use super::java;
use super::tokens::edited;
use super::toolbox::Tool;
use super::workshop::{Refusal, UTF8, Workshop};
use crate::launch::{Launch, Probe};

pub(super) fn python(tool: &Tool, text: &str, shop: &Workshop<'_>) -> Result<Launch, Refusal> {
    // The copy is UTF-8, whatever a `# coding: cp949` line says.
    let lines = text.split_inclusive('\n').enumerate().map(|(index, line)| {
        let declares = index < 2 && line.trim_start().starts_with('#') && line.contains("coding");
        if declares { "#\n" } else { line }
    });
    let origin = shop.write_source("solution.py", &lines.collect::<String>())?;
    // Python's own path skips launchers such as pyenv, which can cost more than the case.
    let interpreter = OsStr::new(tool.reply.trim());
    shop.compile(&origin, interpreter, &["-m", "py_compile", "solution.py"])?;
    Ok(Launch {
        probe: Some(Probe::Tracer(
            shop.write("tracer/tracer.py", include_str!("shims/tracer.py"))?,
        )),
        origin: Some(origin),
        environment: UTF8,
        ..Launch::new(interpreter, ["solution.py"])
    })
}

pub(super) fn javascript(node: &Tool, text: &str, shop: &Workshop<'_>) -> Result<Launch, Refusal> {
    let is_module =
        shop.original.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("mjs"));
    let file = if is_module { "solution.mjs" } else { "solution.js" };
    let origin = shop.write_source(file, text)?;
    let shim = shop.write("as-on-linux.cjs", include_str!("shims/as-on-linux.cjs"))?;
    shop.compile(&origin, &node.name, &["--check", file])?;
    // Elsewhere Node's real stack is smaller than this, and it would crash for using it.
    let stack = cfg!(target_os = "linux").then(|| "--stack-size=65500".into());
    let arguments = stack.into_iter().chain(["--require".into(), shim, file.into()]);
    Ok(Launch { origin: Some(origin), ..Launch::new(&node.name, arguments) })
}

pub(super) fn java(
    javac: &Tool,
    text: &str,
    source: &mut Source,
    shop: &Workshop<'_>,
) -> Result<Launch, Refusal> {
    let outline = java::outline(text);
    let origin = shop.write_source(&outline.file_name, text)?;
    let flags =
        ["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-d", ".", &outline.file_name];
    match shop.compile(&origin, &javac.name, &flags) {
        Err(Refusal::Source(message, _)) => {
            let imports = java::refused_imports(text, &message, &source.name);
            if imports.is_empty() {
                return Err(Refusal::Source(message, None));
            }
            let edits = imports.iter().map(|&import| (import, String::new())).collect();
            shop.write_source(&outline.file_name, &edited(text, edits))?;
            shop.compile(&origin, &javac.name, &flags).map_err(|refusal| match refusal {
                Refusal::Source(..) => Refusal::Source(message, None),
                system @ Refusal::System(_) => system,
            })?;
            let imports = imports.into_iter().map(str::to_owned).collect();
            source.notes.push(Habit::UnusedImports(imports).into());
        }
        result => drop(result?),
    }
    // With no `main` anywhere, Java itself says so when it is run.
    let main_class = outline.main_class.unwrap_or_else(|| outline.file_name.replace(".java", ""));
    if main_class != "Main" {
        source.notes.push(Habit::ClassName(main_class.clone()).into());
    }

    // An older `java` earlier on PATH could not load what this `javac` wrote.
    let home = javac.reply.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let own = home.map(|home| Path::new(home).join("bin").join(format!("java{EXE_SUFFIX}")));
    let java = own.filter(|java| java.is_file()).unwrap_or_else(|| "java".into());
    // A small young generation keeps garbage from counting against the memory limit.
    let flags = "-XX:-UsePerfData -XX:+UseSerialGC -Xmn16m -Xss64m -DONLINE_JUDGE=1 -DBOJ=1 -cp";
    let arguments =
        flags.split(' ').map(OsString::from).chain([shop.path(".").into(), main_class.into()]);
    Ok(Launch { origin: Some(origin), environment: UTF8, ..Launch::new(java, arguments) })
}

pub(super) fn rust(rustc: &Tool, text: &str, shop: &Workshop<'_>) -> Result<Launch, Refusal> {
    let (origin, output) =
        (shop.write_source("solution.rs", text)?, format!("program{EXE_SUFFIX}"));
    let flags = ["--edition=2021", "-O", "-Awarnings", "solution.rs", "-o", &output];
    shop.compile(&origin, &rustc.name, &flags)?;
    Ok(Launch { origin: Some(origin), ..Launch::new::<OsString>(shop.path(&output), []) })
}
