//! A record's games, made ready for the library. It is the worker's job, as there may be thousands.

use super::SavedGame;
use crate::{
    job::Reading,
    records::{Collection, Entry, Host, ImportError, Source},
    rules::{Rule, Stone},
    store::{Session, saved::game_from_tag, session::Players},
};

pub fn read_record(
    source: &Source,
    selected: Rule,
    host: &dyn Host,
) -> Result<Reading, ImportError> {
    let Collection {
        entries,
        notes,
        shown,
    } = source.read_with(selected, host)?;
    let is_a_collection = !matches!(&entries[..], [only] if only.tag.is_empty());
    let body = |Entry { tree, tag }| {
        let tagged = game_from_tag(&tag, tree.clone()).filter(Session::is_worth_keeping);
        let plain = || Session::of_tree(tree, Players::of_a_record(Stone::Black));
        SavedGame::body_of(&tagged.unwrap_or_else(plain))
    };
    Ok(Reading {
        games: entries.into_iter().map(body).collect(),
        is_a_collection,
        notes,
        shown,
    })
}
