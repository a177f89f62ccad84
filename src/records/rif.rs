//! RenjuNet's XML. A game's `<move>` holds position text, and its attributes give the numbers of
//! its rule, players and tournament, which are listed elsewhere in the file.

use std::collections::BTreeMap;

use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};

use super::{
    GameInfo, ImportError, Means, Record, RuleClaim, Stated,
    game_info::LONGEST,
    rule_names,
    scan::{find, fold, strip_word, trim},
    text,
};
use crate::rules::{Rule, Stone};

type Attributes = BTreeMap<String, String>;

/// The names of rules, players and tournaments, by their element and `id`.
type Names = BTreeMap<(String, String), String>;

pub(super) fn read(source: &str, record: &mut Record) {
    if find(source, |rest| strip_word(rest, "<move>").is_some()).is_none() {
        return;
    }
    let mut reader = Reader::from_str(source);
    // People paste a part of the file.
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends) = (false, true);
    let (mut names, mut game, mut games) = (Names::new(), Attributes::new(), Vec::new());
    let is_whole = loop {
        match reader.read_event() {
            Ok(Event::Start(tag)) if name_of(&tag) == "move" => {
                match reader.read_text(tag.name()) {
                    Ok(moves) => games.push((std::mem::take(&mut game), fold(&moves))),
                    Err(_) => break false,
                }
            }
            Ok(Event::Start(tag) | Event::Empty(tag)) if name_of(&tag) == "game" => {
                game = attributes(&tag)
            }
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                let all = attributes(&tag);
                let parts = ["name", "surname"]
                    .into_iter()
                    .filter_map(|key| all.get(key).cloned());
                let name = Vec::from_iter(parts).join(" ");
                if let Some(id) = all.get("id").filter(|_| name.len() <= LONGEST) {
                    names.insert((name_of(&tag), id.clone()), name);
                }
            }
            Ok(Event::Eof) => break true,
            Ok(_) => {}
            Err(_) => break false,
        }
    };
    for (game, moves) in games.iter().filter(|(_, moves)| !trim(moves).is_empty()) {
        // A game past the limit is only counted.
        let info = if record.is_full() {
            Ok(GameInfo::default())
        } else {
            info(game, &names)
        };
        match info {
            Ok(info) => text::add_game(moves, info, record),
            Err(fault) => record.refuse(fault),
        }
    }
    if !is_whole {
        record.refuse(ImportError::CutShort);
    }
}

fn info(game: &Attributes, names: &Names) -> Result<GameInfo, ImportError> {
    let name = |key: &str, element: &str| names.get(&(element.into(), game.get(key)?.clone()));
    let rule = game
        .get("rule")
        .map(|id| name("rule", "rule").unwrap_or(id));
    let mut info = GameInfo::under(rule.map_or(Ok(RuleClaim::Silent), |name| claim(name))?);
    for (property, key, element) in [
        ("PB", "black", "player"),
        ("PW", "white", "player"),
        ("EV", "tournament", "tournament"),
    ] {
        info.set(property, name(key, element).map_or("", String::as_str));
    }
    info.set("RO", game.get("round").map_or("", String::as_str));
    info.result = match game.get("bresult").and_then(|points| points.parse().ok()) {
        Some(1.0) => Some(Stated::Win(Stone::Black, Means::Unsaid)),
        Some(0.0) => Some(Stated::Win(Stone::White, Means::Unsaid)),
        Some(0.5) => Some(Stated::Draw),
        _ => None,
    };
    Ok(info)
}

/// RenjuNet's Gomoku is exactly five, and its other rules are Renju's opening systems. A number
/// that the file does not explain is not Gomocup's.
fn claim(name: &str) -> Result<RuleClaim, ImportError> {
    rule_names::check_game(name)?;
    Ok(match rule_names::find_word(name) {
        Some(rule) => RuleClaim::Named(rule),
        None if rule_names::has_word(name, "gomoku") => RuleClaim::Usual(Rule::Standard),
        None => RuleClaim::Usual(Rule::Renju),
    })
}

fn name_of(tag: &BytesStart) -> String {
    tag.name().as_ref().to_ascii_lowercase()
}

fn attributes(tag: &BytesStart) -> Attributes {
    let mut all = tag.attributes();
    // To look for a repeated name would take quadratic time.
    let read = all.with_checks(false).flatten().filter_map(|it| {
        let value = it.normalized_value(XmlVersion::Implicit1_0).ok()?;
        Some((it.key.as_ref().into(), trim(&value).into()))
    });
    read.collect()
}
