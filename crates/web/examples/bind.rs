//! Writes the JavaScript that goes with the game's WebAssembly. It takes the place of `wasm-bindgen`'s command, so
//! that the lock file keeps the two at one version.

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let [_, module, folder] =
        std::env::args().collect::<Vec<_>>().try_into().ok().context("give MODULE FOLDER")?;
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .out_name("bullion")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(folder)
}
