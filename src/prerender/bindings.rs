//! A compiled module, optimised and made loadable.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::{Bindgen, EncodeInto, Output};

use super::{file::File, minify};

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
    let mut output = Bindgen::new()
        .input_path(folder.join(name).with_extension("wasm"))
        .web(true)?
        .encode_into(EncodeInto::Always)
        .omit_default_module_path(false)
        .remove_producers_section(true)
        .generate_output()?;
    let script = shorten_imports(&mut output);
    output.emit(folder)?;
    let script = File {
        path: format!("{name}.js"),
        bytes: minify::script(&script)?.into(),
    };

    let path = format!("{name}_bg.wasm");
    let module = folder.join(&path);
    optimise(&module, optimiser_flags)?;
    let bytes = fs::read(module)?;
    Ok([script, File { path, bytes }])
}

/// Numbers the module's imports, and gives the script to match. Each name ends in a hash, which
/// does not compress.
fn shorten_imports(output: &mut Output) -> String {
    let mut script = output.js().to_owned();
    for (number, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        script = script.replace(&format!("{}:", import.name), &format!("{number}:"));
        import.name = number.to_string();
    }
    script
}

/// In place, leaving no names or notes.
fn optimise(module: &Path, flags: &[&str]) -> Result<()> {
    let mut optimiser = Command::new("wasm-opt");
    optimiser
        .args(FEATURES)
        .args(flags)
        .args(["--strip-debug", "--strip-target-features"]);
    let status = optimiser.arg(module).arg("-o").arg(module).status();
    ensure!(
        status.context("cannot run wasm-opt")?.success(),
        "wasm-opt failed on {}",
        module.display()
    );
    Ok(())
}
