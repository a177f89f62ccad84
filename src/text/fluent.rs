//! Checks a Fluent file and compiles it to the form that `pattern.rs` reads. The build script and
//! the prerender share it, so no Fluent reaches a download.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::{
    ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey},
    parser,
    unicode::unescape_unicode_to_string,
};
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

/// In the order of `PluralCategory`. The compiled form names each by a letter from A.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// Phrases within phrases go no deeper, which also catches one that includes itself.
const DEEPEST: usize = 8;
const BAD_LINK: &str = "square brackets are for a link: [words](target)";

type Pattern<'a> = ast::Pattern<&'a str>;

/// A message as the code sees it.
pub struct Signature {
    pub id: String,
    pub arguments: Vec<(String, Kind)>,
}

/// What an argument holds, judging by how English selects on that name anywhere.
#[derive(Clone, PartialEq)]
pub enum Kind {
    Text,
    Count,
    Keyword(BTreeSet<String>),
}

/// One language's messages, with every phrase written out where it is used.
pub struct Source<'a> {
    messages: BTreeMap<&'a str, Vec<Piece<'a>>>,
    /// As in the file, which has like words together and so compresses better.
    order: Vec<&'a str>,
}

enum Piece<'a> {
    Text(String),
    /// With no variants, the argument itself.
    Argument(&'a str, Vec<Variant<'a>>),
}

struct Variant<'a> {
    key: &'a str,
    is_default: bool,
    pieces: Vec<Piece<'a>>,
}

impl<'a> Source<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}');
        let resource = parser::parse_runtime(text).map_err(|(_, errors)| {
            let line = 1 + text
                .bytes()
                .take(errors[0].pos.start)
                .filter(|&byte| byte == b'\n')
                .count();
            anyhow!("line {line}: {}", errors[0])
        })?;
        let (mut patterns, mut order) = (BTreeMap::new(), Vec::new());
        for entry in resource.body {
            match entry {
                Entry::Message(ast::Message {
                    id,
                    value: Some(pattern),
                    attributes,
                    ..
                }) if attributes.is_empty() => {
                    order.push(id.name);
                    let earlier = patterns.insert(id.name, pattern);
                    ensure!(earlier.is_none(), "{} is defined twice", id.name);
                }
                Entry::Message(ast::Message { id, .. }) | Entry::Term(ast::Term { id, .. }) => {
                    bail!("{}: terms and attributes are not supported", id.name)
                }
                _ => {}
            }
        }
        let mut expander = Expander {
            patterns: &patterns,
            phrases: BTreeSet::new(),
        };
        let mut messages = BTreeMap::new();
        for (&id, pattern) in &patterns {
            messages.insert(id, expander.pattern(pattern, 0).context(id.to_owned())?);
        }
        messages.retain(|id, _| !expander.phrases.contains(id));
        order.retain(|id| messages.contains_key(id));
        Ok(Self { messages, order })
    }

    pub fn signatures(&self) -> Result<Vec<Signature>> {
        let mut keys: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
        for (name, variants) in self.messages.values().flat_map(|pieces| uses(pieces)) {
            keys.entry(name)
                .or_default()
                .extend(variants.iter().map(|variant| variant.key.to_owned()));
        }
        let kind = |name| match &keys[name] {
            keys if keys.is_empty() => Kind::Text,
            keys if keys.iter().all(|key| selects_a_count(key)) => Kind::Count,
            keys => Kind::Keyword(keys.clone()),
        };
        let signature = |&id: &&str| {
            let pieces = &self.messages[id];
            let names: BTreeSet<&str> = uses(pieces).into_iter().map(|(name, _)| name).collect();
            ensure!(names.len() <= 10, "{id} has more than ten arguments");
            let arguments = names
                .into_iter()
                .map(|name| (name.to_owned(), kind(name)))
                .collect();
            Ok(Signature {
                id: id.to_owned(),
                arguments,
            })
        };
        self.order.iter().map(signature).collect()
    }

    /// The language's plurals, then a line for each of the English `signatures`.
    pub fn compile(&self, signatures: &[Signature]) -> Result<String> {
        for &id in self.messages.keys() {
            ensure!(
                signatures.iter().any(|known| known.id == id),
                "{id} is never used"
            );
        }
        let mut compiled = self.plurals()?;
        for Signature { id, arguments } in signatures {
            let pieces = self
                .messages
                .get(&**id)
                .with_context(|| format!("{id} is missing"))?;
            // A count may only choose a plural, which some languages lack.
            for (name, _) in arguments.iter().filter(|(_, kind)| *kind != Kind::Count) {
                ensure!(
                    uses(pieces).iter().any(|(used, _)| used == name),
                    "{id} leaves out ${name}"
                );
            }
            compiled.push('\n');
            write(&mut compiled, pieces, arguments).context(id.clone())?;
        }
        Ok(compiled)
    }

    /// The plural category of each number below 200. Past that, the last hundred repeat.
    fn plurals(&self) -> Result<String> {
        let Some([Piece::Text(tag)]) = self.messages.get("language").map(Vec::as_slice) else {
            bail!("language is missing");
        };
        let unknown = || anyhow!("language: the plurals of {tag} are not known");
        let language = tag
            .parse::<LanguageIdentifier>()
            .map_err(|_| unknown())?
            .language;
        let language = LanguageIdentifier::from_parts(language, None, None, &[]);
        let rules =
            PluralRules::create(language, PluralRuleType::CARDINAL).map_err(|_| unknown())?;
        let category = |number: u32| rules.select(number).map_err(|_| unknown());
        (0..200)
            .map(|number| Ok(letter(category(number)? as usize)))
            .collect()
    }
}

/// Writes phrases out: they are the messages that others include, and the code cannot use.
struct Expander<'a, 'b> {
    patterns: &'b BTreeMap<&'a str, Pattern<'a>>,
    phrases: BTreeSet<&'a str>,
}

impl<'a> Expander<'a, '_> {
    fn pattern(&mut self, pattern: &Pattern<'a>, depth: usize) -> Result<Vec<Piece<'a>>> {
        ensure!(depth < DEEPEST, "a phrase includes itself");
        let mut pieces = Vec::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => pieces.push(Piece::Text((*value).into())),
                PatternElement::Placeable { expression } => {
                    pieces.extend(self.expression(expression, depth)?)
                }
            }
        }
        Ok(pieces)
    }

    fn expression(
        &mut self,
        expression: &Expression<&'a str>,
        depth: usize,
    ) -> Result<Vec<Piece<'a>>> {
        use InlineExpression::{MessageReference, StringLiteral, VariableReference};
        Ok(vec![match expression {
            Expression::Inline(MessageReference {
                id,
                attribute: None,
            }) => {
                let phrase = self
                    .patterns
                    .get(id.name)
                    .with_context(|| format!("{} is missing", id.name))?;
                self.phrases.insert(id.name);
                return self.pattern(phrase, depth + 1);
            }
            Expression::Inline(StringLiteral { value }) => {
                Piece::Text(unescape_unicode_to_string(value).into())
            }
            Expression::Inline(VariableReference { id }) => Piece::Argument(id.name, Vec::new()),
            Expression::Select {
                selector: VariableReference { id },
                variants,
            } => {
                let variants = variants.iter().map(|variant| {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    let pieces = self.pattern(&variant.value, depth)?;
                    Ok(Variant {
                        key,
                        is_default: variant.default,
                        pieces,
                    })
                });
                Piece::Argument(id.name, variants.collect::<Result<_>>()?)
            }
            _ => bail!("only text, arguments, selections and other messages are supported"),
        }])
    }
}

/// Every mention of an argument, with the variants that it selects there.
fn uses<'a, 'b>(pieces: &'b [Piece<'a>]) -> Vec<(&'a str, &'b [Variant<'a>])> {
    let mut found = Vec::new();
    for piece in pieces {
        if let Piece::Argument(name, variants) = piece {
            found.push((*name, &variants[..]));
            found.extend(variants.iter().flat_map(|variant| uses(&variant.pieces)));
        }
    }
    found
}

fn write(out: &mut String, pieces: &[Piece], arguments: &[(String, Kind)]) -> Result<()> {
    let mut is_in_a_link = false;
    for piece in pieces {
        let (name, variants) = match piece {
            Piece::Argument(name, variants) => (name, variants),
            Piece::Text(text) => {
                ensure!(!text.contains(['{', '}']), "a message cannot hold a brace");
                let text = text.replace('\r', "").replace('\n', " ");
                write_text(out, &text, &mut is_in_a_link)?;
                continue;
            }
        };
        let index = arguments.iter().position(|(known, _)| known == name);
        let index = index.with_context(|| format!("there is no argument ${name}"))?;
        let kind = &arguments[index].1;
        let is_shown_raw = variants.is_empty() && matches!(kind, Kind::Keyword(_));
        ensure!(!is_shown_raw, "${name} is a keyword: select on it");
        *out += &format!("{{{index}");
        for Variant {
            key,
            is_default,
            pieces,
        } in variants
        {
            let key = compile_key(key, kind).with_context(|| format!("${name} is never {key}"))?;
            *out += &format!("{{{}{key}:", if *is_default { "*" } else { "" });
            write(out, pieces, arguments)?;
            out.push('}');
        }
        out.push('}');
    }
    ensure!(!is_in_a_link, BAD_LINK);
    Ok(())
}

/// A link may hold arguments, and so begin in one piece of text and end in another.
fn write_text(out: &mut String, mut text: &str, is_in_a_link: &mut bool) -> Result<()> {
    while let Some(at) = text.find(['[', ']']) {
        *out += &text[..at];
        text = if *is_in_a_link {
            let end = text[at..]
                .strip_prefix("](")
                .and_then(|it| it.split_once(')'));
            let (target, rest) = end.context(BAD_LINK)?;
            *out += &format!("|{target}}}");
            rest
        } else {
            *out += "{@";
            text[at..].strip_prefix('[').context(BAD_LINK)?
        };
        *is_in_a_link ^= true;
    }
    *out += text;
    Ok(())
}

fn compile_key(key: &str, kind: &Kind) -> Option<String> {
    match (kind, PLURALS.iter().position(|&plural| plural == key)) {
        (Kind::Keyword(keys), _) => (keys.contains(key) || key == "other").then(|| key.into()),
        (_, Some(category)) => Some(letter(category).into()),
        _ => selects_a_count(key).then(|| key.into()),
    }
}

fn selects_a_count(key: &str) -> bool {
    PLURALS.contains(&key) || key.parse::<usize>().is_ok()
}

fn letter(category: usize) -> char {
    char::from(b'A' + category as u8)
}
