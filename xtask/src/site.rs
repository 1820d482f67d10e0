//! `cargo xtask site`: the web page, as plain files.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, ensure};
use serde_json::Value;

use crate::workspace::{self, cargo, output, root};

const TARGET: &str = "wasm32-unknown-unknown";
/// On WebAssembly, tree-sitter's `malloc` hands out memory from address 0 upwards, where the stack
/// ends. A stack this large leaves room for the trees of the longest source that the page takes.
const LINKING: &str = "-Clink-args=--stack-first -zstack-size=67108864";
/// The grammars' C expects a little more than the stand-in headers that tree-sitter brings.
const C_FLAGS: &str =
    "-DNDEBUG -include stddef.h -include stdbool.h -Dstatic_assert=_Static_assert";
const NO_DEBUG_INFO: &str = "--config=profile.dev.debug=false";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Then serve it on this machine only, until Ctrl-C
    #[arg(long)]
    serve: bool,
    /// Then time it beside the binary, in Chromium
    #[arg(long, conflicts_with_all = ["serve", "quick"])]
    bench: bool,
    /// Optimise little, for a quicker build and a larger, slower page
    #[arg(long)]
    quick: bool,
    /// Where the page sends those who need the binary
    #[arg(long, value_name = "URL")]
    download: Option<String>,
}

/// Prints the site's folder.
pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let site = build(args)?;
    println!("{}", site.display());
    if args.serve {
        output(node("bundle/serve.mjs").arg(site))?;
    } else if args.bench {
        let binary = workspace::build("puzzles", "puzzles")?;
        let mut bench = node("tests/bench.mjs");
        print!("{}", output(bench.env("PUZZLES_SITE", site).env("PUZZLES_BINARY", binary))?);
    }
    Ok(())
}

fn node(script: &str) -> Command {
    let mut node = Command::new("node");
    node.arg(root().join("crates/web").join(script));
    node
}

fn build(args: &Args) -> anyhow::Result<PathBuf> {
    find_tools()?;
    let target = workspace::target()?;
    let work = target.join("wasm");
    install_packages()?;

    eprintln!("Compiling the core to WebAssembly");
    let metadata = ["metadata", "--locked", "--format-version=1", "--filter-platform", TARGET];
    let metadata = output(cargo().args(metadata))?;
    let module = compile(&serde_json::from_str(&metadata)?, args.quick, &work)?;
    let mut bindgen = cargo();
    bindgen.args(["run", "--quiet", "--locked", "--package=bindgen-step", "--features=site"]);
    // It runs for less time than optimising it would take.
    bindgen.args(["--config=profile.dev.opt-level=0", NO_DEBUG_INFO, "--target-dir"]).arg(&work);
    output(bindgen.arg("--").arg(module).arg(root().join("crates/web/generated")))?;

    eprintln!("Bundling the page");
    let (site, crates) = (target.join("site"), work.join("crates.json"));
    fs::write(&crates, metadata)?;
    output(node("bundle/main.mjs").arg(&site).arg(crates).args(&args.download))?;
    Ok(site)
}

fn find_tools() -> anyhow::Result<()> {
    for (tool, source) in
        [("node", "Node.js 20 or later"), (NPM, "npm"), ("clang", "Clang"), ("llvm-ar", "LLVM")]
    {
        let works =
            Command::new(tool).arg("--version").output().is_ok_and(|run| run.status.success());
        ensure!(works, "the site needs `{tool}` on PATH: install {source}");
    }
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let library = output(rustc.args(["--print=target-libdir", "--target", TARGET]))?;
    ensure!(
        Path::new(library.trim()).is_dir(),
        "the site needs Rust's library for WebAssembly: run `rustup target add {TARGET}`"
    );
    Ok(())
}

/// Installs just what the lock file names, unless that was done since it last changed.
fn install_packages() -> anyhow::Result<()> {
    let changed = |file| root().join(file).metadata().and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        eprintln!("Installing npm packages");
        let options = ["ci", "--ignore-scripts", "--no-audit", "--no-fund"];
        output(Command::new(NPM).args(options).current_dir(root()))?;
    }
    Ok(())
}

fn compile(metadata: &Value, quick: bool, work: &Path) -> anyhow::Result<PathBuf> {
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let language = packages.find(|package| package["name"] == "tree-sitter-language");
    let manifest = language.and_then(|package| package["manifest_path"].as_str());
    let headers =
        Path::new(manifest.context("tree-sitter is not in use")?).with_file_name("wasm/include");

    let (profile, folder) = if quick { ("dev", "debug") } else { ("release", "release") };
    let mut cargo = cargo();
    cargo.args(["rustc", "--quiet", "--locked", "--package=web", "--crate-type=cdylib"]);
    cargo.args(["--target", TARGET, "--profile", profile, "--target-dir"]).arg(work);
    // The binding step reads a section that a full strip drops, and removes the names itself.
    cargo.args([NO_DEBUG_INFO, "--config=profile.release.strip='debuginfo'"]);
    cargo.env(format!("CC_{TARGET}"), "clang").env(format!("AR_{TARGET}"), "llvm-ar");
    cargo.env(format!("CFLAGS_{TARGET}"), format!("-I'{}' {C_FLAGS}", headers.display()));
    output(cargo.env("CC_SHELL_ESCAPED_FLAGS", "1").args(["--", LINKING]))?;
    Ok(work.join(TARGET).join(folder).join("web.wasm"))
}
