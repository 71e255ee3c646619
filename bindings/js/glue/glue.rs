//! Writes the JavaScript glue of a module: `glue MODULE.wasm FOLDER`.
//!
//! This is the `wasm-bindgen` command without its test runner, which takes most of that command's
//! time to compile. Sharing the module's lock file keeps the two at one version, as they must be.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        bail!("usage: glue MODULE.wasm FOLDER");
    };
    Bindgen::new()
        .input_path(module)
        .out_name("glue")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
