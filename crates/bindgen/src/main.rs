//! Writes the JavaScript that binds the site's WebAssembly: `bindgen-step MODULE FOLDER`.

use std::env;

use anyhow::Context;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let argument = |index| env::args_os().nth(index).context("usage: bindgen-step MODULE FOLDER");
    Bindgen::new()
        .input_path(argument(1)?)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(argument(2)?)
}
