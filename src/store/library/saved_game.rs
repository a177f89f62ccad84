//! One record of the library. `docs/developing/storage.md` describes its text.

use std::rc::Rc;

use super::{Facets, Key};
use crate::{
    records::notation::without_side_lines,
    rules::Stone,
    store::{
        Session,
        saved::{game_from_text, game_to_text},
    },
};

/// The most characters in the name of a game or a collection.
pub(crate) const LONGEST_TITLE: usize = 80;

/// A version of a game, as it is stored. Only its first fields are read until it is opened, so
/// that thousands cost little.
#[derive(Clone, Debug)]
pub struct SavedGame(Rc<Stored>);

#[derive(Debug)]
struct Stored {
    key: Key,
    text: String,
    /// The game's id and facets. `None` if the text is damaged.
    header: Option<(Key, Facets)>,
}

/// In the order of the text, with a tab after each. The body runs from the facets to the end.
#[derive(Clone, Copy)]
enum Field {
    Group = 1,
    Title,
    Facets,
    Names,
    Session,
}

impl SavedGame {
    /// A game that is new at this `time`.
    pub(in crate::store) fn new(time: u64, group: &str, body: &str) -> Self {
        Self::write(Key::new(time, body), time, [group, "", body])
    }

    /// What a record says of a session.
    pub(in crate::store) fn body_of(session: &Session) -> String {
        let names = Stone::BOTH.map(|side| session.tree().name(side).unwrap_or_default());
        let names = one_line(&names.join(" "), usize::MAX);
        [Facets::of(session).words(), names, game_to_text(session)].join("\t")
    }

    /// Whatever the storage holds under `key`.
    pub fn stored(key: Key, text: String) -> Self {
        let facets = text.split('\t').nth(Field::Facets as usize);
        let header = Key::read(&text).zip(facets.and_then(Facets::read));
        let header = header.filter(|_| key == Key::new(key.time(), &text));
        Self(Rc::new(Stored { key, text, header }))
    }

    /// Text that is no record, kept so that it can be exported.
    pub(in crate::store) fn damaged(text: &str) -> Self {
        Self::stored(Key::new(0, text), text.into())
    }

    /// As [`Self::line`] writes it.
    pub(in crate::store) fn from_line(line: &str) -> Self {
        match Key::read(line).zip(line.split_once(' ')) {
            Some((key, (_, text))) => Self::stored(key, text.into()),
            None => Self::damaged(line),
        }
    }

    /// The next version.
    pub(super) fn changed(&self, time: u64, body: &str) -> Self {
        Self::write(self.id(), time, [self.group(), self.title(), body])
    }

    pub(super) fn renamed(&self, title: &str) -> Self {
        let fields = [self.group(), title, self.body()];
        Self::write(self.id(), self.key().time(), fields)
    }

    pub fn key(&self) -> Key {
        self.0.key
    }

    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// With its key. Only a damaged text has a line break.
    pub(in crate::store) fn line(&self) -> String {
        format!("{} {}", self.key(), self.text().replace('\n', " "))
    }

    /// The same in all versions of a game.
    pub fn id(&self) -> Key {
        self.0.header.map_or(self.key(), |(id, _)| id)
    }

    /// `None` if it is damaged.
    pub fn facets(&self) -> Option<Facets> {
        Some(self.0.header?.1)
    }

    /// When it last changed, in milliseconds since 1970.
    pub fn date(&self) -> Option<u64> {
        self.key().date()
    }

    /// The collection that it came in. Empty for the player's own games.
    pub fn group(&self) -> &str {
        self.field(Field::Group)
    }

    /// What the player has called it, if anything.
    pub fn title(&self) -> &str {
        self.field(Field::Title)
    }

    pub(super) fn names(&self) -> &str {
        self.field(Field::Names)
    }

    pub(in crate::store) fn body(&self) -> &str {
        self.rest(Field::Facets)
    }

    /// The player's side, if they had one.
    pub(super) fn player(&self) -> Stone {
        let colour = self.rest(Field::Session).split(' ').nth(1);
        Stone::BOTH[usize::from(colour == Some(Stone::White.colour()))]
    }

    /// As position text.
    pub(in crate::store) fn main_line(&self) -> &str {
        let mut parts = self.rest(Field::Session).split(',');
        parts.nth(1).unwrap_or_default()
    }

    /// At its latest position. `None` if it is damaged.
    pub fn session(&self) -> Option<Session> {
        game_from_text(self.rest(Field::Session))
    }

    /// The same without its side lines and comments, which in a library take long to read.
    pub fn summary(&self) -> Option<Session> {
        let (tag, tree) = self.rest(Field::Session).split_once(',')?;
        game_from_text(&[tag, without_side_lines(tree)].join(","))
    }

    /// Whether it is too long to be copied or read at every action.
    pub(in crate::store) fn is_large(&self) -> bool {
        self.text().len() > 1 << 20
    }

    /// Whether `other`, a version of the same game, holds nothing more.
    pub(super) fn covers(&self, other: &Self) -> bool {
        let has_title = other.title().is_empty() || other.title() == self.title();
        (self.session().zip(other.session())).is_some_and(|(own, theirs)| {
            let is_later = self.key().time() >= other.key().time() || !theirs.has_lines_of(&own);
            has_title && is_later && own.goes_on_from(&theirs) && own.has_lines_of(&theirs)
        })
    }

    pub(super) fn write(id: Key, time: u64, [group, title, body]: [&str; 3]) -> Self {
        let [group, title] = [group, title].map(|name| one_line(name, LONGEST_TITLE));
        let text = format!("{id}\t{group}\t{title}\t{body}");
        Self::stored(Key::new(time, &text), text)
    }

    fn field(&self, field: Field) -> &str {
        self.rest(field).split('\t').next().unwrap_or_default()
    }

    /// From `field` to the end.
    fn rest(&self, field: Field) -> &str {
        let mut fields = self.text().splitn(field as usize + 1, '\t');
        let rest = fields.nth(field as usize);
        rest.filter(|_| self.0.header.is_some()).unwrap_or_default()
    }
}

impl PartialEq for SavedGame {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || (self.key(), self.text()) == (other.key(), other.text())
    }
}

/// A name as a field can hold it, with at most so many characters.
pub(in crate::store) fn one_line(text: &str, length: usize) -> String {
    let letters = text.trim().chars().take(length);
    (letters.map(|it| if it.is_control() { ' ' } else { it })).collect()
}
