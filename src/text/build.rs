//! Cargo's build script. It turns each English message into a struct whose fields are its
//! arguments, so that the compiler names a message that is missing, unused or wrongly filled.

mod fluent;

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};
use fluent::{Kind, Signature, Source};

const ENGLISH: &str = "content/messages.ftl";

/// Such a message is written into the page round the widget, which has no use for it.
const PAGE: &str = "page-";
const ONLY_PRERENDERED: &str = "#[cfg(feature = \"prerender\")]";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let text = fs::read_to_string(ENGLISH).with_context(|| format!("cannot read {ENGLISH}"))?;
    let malformed = || format!("{ENGLISH} is malformed");
    let source = Source::parse(&text).with_context(malformed)?;
    let signatures = source.signatures().with_context(malformed)?;
    let compiled = source.compile(&signatures).with_context(malformed)?;

    // The first line holds the plurals.
    let mut code: String = signatures.iter().zip(1..).map(message).collect();
    let of_the_page = signatures
        .iter()
        .zip(1..)
        .filter(|(it, _)| it.id.starts_with(PAGE));
    let lines = Vec::from_iter(of_the_page.map(|(_, line): (_, usize)| line));
    code += &format!("{ONLY_PRERENDERED} pub const PAGE_LINES: &[usize] = &{lines:?};");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("messages.rs"), code)?;
    Ok(fs::write(out.join("english.txt"), compiled)?)
}

fn message((Signature { id, arguments }, line): (&Signature, usize)) -> String {
    let (mut fields, mut values) = (String::new(), String::new());
    for (name, kind) in arguments {
        let name = name.replace('-', "_");
        let (bound, reading) = match kind {
            Kind::Text => ("std::fmt::Display", ""),
            Kind::Count => ("super::Count", ""),
            Kind::Keyword(_) => ("super::Keyword", ".keyword()"),
        };
        let borrow = if reading.is_empty() { "" } else { "&" };
        fields += &format!("pub {name}: &'a dyn {bound}, ");
        values += &format!("{borrow}self.{name}{reading}, ");
    }
    let name = id.replace('-', "_");
    let (declared, used) = if arguments.is_empty() {
        ("", "")
    } else {
        ("<'a>", "<'_>")
    };
    let only = if id.starts_with(PAGE) {
        ONLY_PRERENDERED
    } else {
        ""
    };
    format!(
        "{only} pub struct {name}{declared} {{ {fields}}}\n\
         {only} impl {name}{used} {{ pub fn fill<T>(self, format: super::Format<T>) -> T {{ format({line}, &[{values}]) }} }}\n"
    )
}
