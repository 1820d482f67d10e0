//! Clang and Python as the compilers that `source` awaits.

use std::collections::BTreeMap;

use source::syntax::{Node, Syntax, children};
use source::{Compiled, Compiler, Family, Project, Purpose};
use tutor::{Language, limits};

use crate::host::{Compilation, End, Executable, Host, Job, Thrown};
use crate::program::LIMITS;

/// The browser's own call stack ends first, unless the program keeps large arrays on this one.
const STACK_BYTES: u32 = 64 << 20;
/// The library here was built without exceptions, and has `clock` only on request.
const LIBRARY: [&str; 2] = ["-fno-exceptions", "-D_WASI_EMULATED_PROCESS_CLOCKS"];
const LINKING: [&str; 2] = ["-lwasi-emulated-process-clocks", "-Wl,--strip-all"];
/// An object file spells out every zero of a global array, and writing one takes minutes here.
/// Bitcode does not, and the linker is told to optimise it no further.
const BITCODE: [&str; 2] = ["-flto", "-Wl,--lto-O0,--lto-CGO2"];

pub(crate) struct Tools<'a> {
    host: &'a Host,
    includes_everything: bool,
    /// What the last compilation made.
    pub(crate) executable: Executable,
}

impl<'a> Tools<'a> {
    /// For the source `text`, and the copies that are made of it.
    pub(crate) fn new(host: &'a Host, text: &str) -> Self {
        let includes_everything = includes_everything(text);
        Self { host, includes_everything, executable: Executable::default() }
    }

    async fn check_python(&self, project: &Project) -> Result<Compiled, Thrown> {
        let (mut files, script) = (files(project), "check_syntax.py".to_owned());
        files.insert(script.clone(), include_str!("check_syntax.py").to_owned());
        let args = vec![script, project.file_name.clone()];
        let job = Job { args, stdin: String::new(), files, limits: LIMITS };
        let outcome = self.host.run(&job, &self.executable).outcome().await?;
        Ok(Compiled { is_built: matches!(outcome.end, End::Status(0)), message: outcome.stderr })
    }
}

impl Compiler for Tools<'_> {
    type Error = Thrown;

    async fn compile(&mut self, project: &Project) -> Result<Compiled, Thrown> {
        if project.language == Language::Python {
            return self.check_python(project).await;
        }
        // A growing vector must be able to pass the limit, with its old block still held.
        let memory = (3 * limits::MEMORY_MB) << 20;
        // With the stack first, an overflow traps and does not run into the globals.
        let layout = format!("-Wl,--stack-first,-z,stack-size={STACK_BYTES},--max-memory={memory}");
        let (driver, library) = match project.language {
            Language::C => ("clang", "library.c"),
            _ => ("clang++", "library.cpp"),
        };
        let mut files = files(project);
        files.insert(library.to_owned(), include_str!("library.c").to_owned());
        let mut args = project.c_flags(Family::Clang, Purpose::Judge);
        let flags = [[library, &layout], LIBRARY, LINKING, BITCODE];
        args.extend(flags.into_iter().flatten().map(str::to_owned));
        let header = project.header_flags().filter(|_| self.includes_everything);
        let header = header.map(|flags| [LIBRARY.map(str::to_owned).to_vec(), flags].concat());
        let compilation = Compilation { driver, args, header, files };
        let (message, executable) = self.host.compile(&compilation).await?;
        let is_built = executable.is_some();
        self.executable = executable.unwrap_or_default();
        Ok(Compiled { is_built, message })
    }
}

/// Whether the source is sure to include `bits/stdc++.h`, which takes most of a compilation's time.
fn includes_everything(text: &str) -> bool {
    const HEADER: &str = "<bits/stdc++.h>";
    let syntax = text.contains(HEADER).then(|| Syntax::parse(text, Language::Cpp)).flatten();
    syntax.is_some_and(|syntax| {
        let path = |it: Node<'_>| it.child_by_field_name("path").map(|it| syntax.text_of(it));
        children(syntax.root()).into_iter().any(|it| path(it) == Some(HEADER))
    })
}

pub(crate) fn files(project: &Project) -> BTreeMap<String, String> {
    project.files().into_iter().map(|file| (file.name, file.text)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_header_is_precompiled_only_where_it_is_sure_to_be_included() {
        assert!(includes_everything("#define N 4\n#include<bits/stdc++.h>\nint map[N];"));
        assert!(!includes_everything("// #include <bits/stdc++.h>\nint map[4];"));
        assert!(!includes_everything("#ifdef LOCAL\n#include <bits/stdc++.h>\n#endif"));
    }
}
