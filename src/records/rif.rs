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
    let (mut names, mut game, mut games) = (Names::new(), None, Vec::new());
    let is_whole = loop {
        match reader.read_event() {
            Ok(Event::Start(tag)) if name_of(&tag) == "move" => {
                match reader.read_text(tag.name()) {
                    Ok(moves) => games.push((game.take(), fold(&moves))),
                    Err(_) => break false,
                }
            }
            Ok(Event::Start(tag) | Event::Empty(tag)) if name_of(&tag) == "game" => {
                game = Some(tag)
            }
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                let parts = ["name", "surname"]
                    .into_iter()
                    .filter_map(|key| attribute(&tag, key));
                let name = Vec::from_iter(parts).join(" ");
                if let Some(id) = attribute(&tag, "id").filter(|_| name.len() <= LONGEST) {
                    names.insert((name_of(&tag), id), name);
                }
            }
            Ok(Event::Eof) => break true,
            Ok(_) => {}
            Err(_) => break false,
        }
    };
    for (game, moves) in games.iter().filter(|(_, moves)| !trim(moves).is_empty()) {
        // A game past the limit is only counted.
        let game = game.as_ref().filter(|_| !record.is_full());
        match game.map_or(Ok(GameInfo::default()), |game| info(game, &names)) {
            Ok(info) => text::add_game(moves, info, record),
            Err(fault) => record.refuse(fault),
        }
    }
    if !is_whole {
        record.refuse(ImportError::CutShort);
    }
}

fn info(game: &BytesStart, names: &Names) -> Result<GameInfo, ImportError> {
    let name = |key: &str, element: &str| names.get(&(element.into(), attribute(game, key)?));
    let rule = name("rule", "rule").cloned().or(attribute(game, "rule"));
    let mut info = GameInfo::under(rule.map_or(Ok(RuleClaim::Silent), |name| claim(&name))?);
    for (property, key, element) in [
        ("PB", "black", "player"),
        ("PW", "white", "player"),
        ("EV", "tournament", "tournament"),
    ] {
        info.set(property, name(key, element).map_or("", String::as_str));
    }
    info.set("RO", &attribute(game, "round").unwrap_or_default());
    info.result = match attribute(game, "bresult").as_deref() {
        Some("1" | "1.0") => Some(Stated::Win(Stone::Black, Means::Unsaid)),
        Some("0" | "0.0") => Some(Stated::Win(Stone::White, Means::Unsaid)),
        Some("0.5") => Some(Stated::Draw),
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

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let value = tag
        .try_get_attribute(name)
        .ok()??
        .normalized_value(XmlVersion::Implicit1_0);
    Some(trim(&value.ok()?).into())
}
