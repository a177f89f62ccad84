//! A compiled module, made loadable and small.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use super::File;

/// What Rust's wasm32 target uses by default.
const FEATURES: [&str; 5] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// Makes `NAME.js` and `NAME_bg.wasm` from `folder/NAME.wasm`. wasm-bindgen runs as a library,
/// so `Cargo.lock` keeps it at the version that the module was compiled with.
pub fn bind(folder: &Path, name: &str, optimiser_flags: &[&str]) -> Result<[File; 2]> {
    Bindgen::new()
        .input_path(folder.join(name).with_extension("wasm"))
        .web(true)?
        .omit_default_module_path(false)
        .remove_producers_section(true)
        .generate(folder)?;

    let names = [format!("{name}.js"), format!("{name}_bg.wasm")];
    let module = folder.join(&names[1]);
    let mut optimiser = Command::new("wasm-opt");
    optimiser
        .args(FEATURES)
        .args(optimiser_flags)
        // Like functions side by side compress better. After that their names can go.
        .args(["--reorder-functions-by-name", "--strip-debug"])
        .arg(&module)
        .arg("-o")
        .arg(&module);
    ensure!(
        optimiser.status().context("cannot run wasm-opt")?.success(),
        "wasm-opt failed on {name}"
    );

    let [script, module] =
        names.map(|path| fs::read(folder.join(&path)).map(|bytes| File { path, bytes }));
    Ok([script?, module?])
}
