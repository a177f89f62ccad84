use anyhow::{Context, Result, bail};

/// Replaces each `{{name}}` in `template`. Every slot needs a value and every value a slot.
pub fn fill(template: &str, values: &[(&str, impl AsRef<str>)]) -> Result<String> {
    if let Some((name, _)) = values
        .iter()
        .find(|(name, _)| !template.contains(&format!("{{{{{name}}}}}")))
    {
        bail!("the slot {{{{{name}}}}} is missing");
    }
    let mut pieces = template.split("{{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once("}}").context("a slot is never closed")?;
        let (_, value) = values
            .iter()
            .find(|(known, _)| *known == name)
            .with_context(|| format!("nothing fills the slot {{{{{name}}}}}"))?;
        filled += value.as_ref();
        filled += rest;
    }
    Ok(filled)
}

#[cfg(test)]
mod tests {
    use super::fill;

    #[test]
    fn a_value_is_never_read_as_a_slot() {
        assert_eq!(
            fill("{{a}} {{b}} {{a}}", &[("a", "{{b}}"), ("b", "2")]).unwrap(),
            "{{b}} 2 {{b}}"
        );
    }

    #[test]
    fn slots_and_values_must_match() {
        assert_eq!(
            fill("", &[("faq", "")]).unwrap_err().to_string(),
            "the slot {{faq}} is missing"
        );
        assert_eq!(
            fill("{{faq}}{{a}}", &[("a", "")]).unwrap_err().to_string(),
            "nothing fills the slot {{faq}}"
        );
    }
}
