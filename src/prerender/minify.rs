//! Scripts and styles made small.

use anyhow::{Result, anyhow, ensure};
use oxc::{
    allocator::Allocator,
    codegen::{Codegen, CodegenOptions},
    minifier::{Minifier, MinifierOptions},
    parser::Parser,
    span::SourceType,
};
use oxc_compat::EngineTargets;

/// The latest that every supported browser reads.
const SYNTAX: &str = "es2021";

pub fn script(source: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, source, SourceType::mjs()).parse();
    ensure!(parsed.errors.is_empty(), "a script: {:?}", parsed.errors);
    let mut options = MinifierOptions::default();
    if let Some(mangle) = &mut options.mangle {
        mangle.top_level = true;
    }
    if let Some(compress) = &mut options.compress {
        compress.target = EngineTargets::from_target(SYNTAX).map_err(anyhow::Error::msg)?;
    }
    let minified = Minifier::new(options).minify(&allocator, &mut parsed.program);
    let writer = Codegen::new().with_options(CodegenOptions::minify());
    Ok(writer
        .with_scoping(minified.scoping)
        .build(&parsed.program)
        .code)
}

pub fn styles(source: &str) -> Result<String> {
    let minified = minifier::css::minify(source).map_err(|why| anyhow!("a style sheet: {why}"))?;
    Ok(minified.to_string())
}
