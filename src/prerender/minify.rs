//! Scripts and styles without their comments and spacing.

use anyhow::{Result, anyhow};

pub fn script(source: &str) -> Result<String> {
    let minified = minifier::js::minify(source).map_err(|why| anyhow!("a script: {why}"))?;
    Ok(minified.to_string())
}

pub fn styles(source: &str) -> Result<String> {
    let minified = minifier::css::minify(source).map_err(|why| anyhow!("a style sheet: {why}"))?;
    Ok(minified.to_string())
}
