//! Fills in a compiled message. `{0}` is the first argument, and `{0{1:a}{B:b}{*F:c}}` selects
//! on it: by its value, by its plural category, or else the variant with a star.
//! `{@words|target}` is a link.

use std::{fmt::Display, iter};

use super::{link::Linked, push_renamed};

/// `plurals` holds the category of each number below 200, as a letter.
pub(super) fn fill(out: &mut Linked, pattern: &str, arguments: &[&dyn Display], plurals: &str) {
    let mut rest = pattern;
    while let Some((text, inside, after)) = next_group(rest) {
        push_renamed(&mut out.text, text);
        rest = after;
        if let Some((words, target)) = inside.strip_prefix('@').and_then(|it| it.rsplit_once('|')) {
            let start = out.text.len();
            fill(out, words, arguments, plurals);
            out.links.push((start..out.text.len(), target.into()));
            continue;
        }
        let index = inside
            .bytes()
            .next()
            .map(|digit| usize::from(digit.wrapping_sub(b'0')));
        let value = index
            .and_then(|index| arguments.get(index))
            .map(ToString::to_string)
            .unwrap_or_default();
        match select(inside, &value, plurals) {
            Some(variant) => fill(out, variant, arguments, plurals),
            None => out.text.push_str(&value),
        }
    }
    push_renamed(&mut out.text, rest);
}

/// `None` if there are no variants.
fn select<'a>(mut variants: &'a str, value: &str, plurals: &str) -> Option<&'a str> {
    let category = value.parse::<usize>().ok().and_then(|number| {
        let index = if number < 100 {
            number
        } else {
            100 + number % 100
        };
        plurals.get(index..=index)
    });
    let mut default = None;
    for (key, text) in iter::from_fn(|| {
        let (_, variant, after) = next_group(variants)?;
        variants = after;
        variant.split_once(':')
    }) {
        let starred = key.strip_prefix('*');
        if [Some(value), category].contains(&starred.or(Some(key))) {
            return Some(text);
        }
        default = starred.and(Some(text)).or(default);
    }
    default
}

/// What comes before the first pair of braces, within it, and after it.
fn next_group(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('{')?;
    let mut depth = 1;
    let end = rest.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })?;
    Some((before, rest.get(..end)?, rest.get(end + 1..)?))
}
