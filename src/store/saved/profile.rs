//! Settings, progress and "Your mistakes", as items with a name and a value. Each is stored by itself, so tabs do not
//! overwrite each other, and one that cannot be read costs no other.

use super::game_text::{
    meaning_of, start_from_text, start_to_text, strength_from_text, strength_to_text, word_for,
};
use crate::{
    coach::Topic,
    store::{
        Bookmark, Keeping, Mistake, Notebook, Progress, Settings, Start, Switch, Tally,
        library::one_line,
    },
};

/// The most characters in a player's name.
pub(crate) const LONGEST_NAME: usize = 24;

const SWITCHES: [(&str, Switch); 8] = [
    ("confirm", Switch::ConfirmMoves),
    ("numbers", Switch::MoveNumbers),
    ("threats", Switch::ShowThreats),
    ("fit", Switch::FitBoard),
    ("sound", Switch::Sound),
    ("no-engine", Switch::EngineOff),
    ("ten-moves", Switch::TenMoves),
    ("x-and-o", Switch::XAndO),
];

const KEEPING: [(&str, Keeping); 2] = [("no", Keeping::Off), ("yes", Keeping::On)];

pub(super) type Item = (String, String);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub(in crate::store) settings: Settings,
    pub(in crate::store) progress: Progress,
    pub(in crate::store) notebook: Notebook,
    /// What a friend by link sees.
    pub(in crate::store) name: String,
    pub(in crate::store) keeping: Keeping,
}

impl Profile {
    /// The part that is stored. A mistake holds a game's moves, and so is kept only if games are.
    pub(super) fn kept(mut self) -> Self {
        if self.keeping != Keeping::On {
            self.notebook = Notebook::default();
        }
        self
    }

    /// None for whatever is as on a first visit.
    pub(super) fn items(&self) -> Vec<Item> {
        let (settings, progress) = (self.settings, &self.progress);
        let mut items = Vec::new();
        let mut add = |name: &[&str], value: &str| items.push((name.join(" "), value.into()));
        if settings.strength != Default::default() {
            add(&["level"], &strength_to_text(settings.strength));
        }
        if settings.start != Start::EMPTY {
            add(&["start"], &start_to_text(settings.start));
        }
        for (name, _) in SWITCHES.iter().filter(|it| settings.is_on(it.1)) {
            add(&["on", name], "");
        }
        if !self.name.is_empty() {
            add(&["name"], &self.name);
        }
        if let Some(step) = progress.beaten {
            add(&["beaten", &strength_to_text(step)], "");
        }
        if let Some(step) = progress.difficulty {
            add(&["difficulty"], &strength_to_text(step));
        }
        if let Some(topic) = progress.last_lesson {
            add(&["last-lesson"], topic.name());
        }
        for topic in &progress.lessons {
            add(&["lesson", topic.name()], "");
        }
        for place in &progress.places {
            add(&["place", place.topic.name()], &place.part.to_string());
        }
        for id in &progress.solved {
            add(&["solved", &id.to_string()], "");
        }
        for tally in &progress.tallies {
            add(
                &["reviewed", &tally.reviewed.game.to_string()],
                &tally.text(),
            );
        }
        for (topic, number) in Topic::all().zip(progress.studied).filter(|it| it.1 > 0) {
            add(&["studied", topic.name()], &number.to_string());
        }
        if !progress.missed.is_empty() {
            add(
                &["missed"],
                &Vec::from_iter(progress.missed.iter().map(|it| it.name())).join(" "),
            );
        }
        for mistake in self.notebook.all() {
            add(&["mistake", &mistake.id.to_string()], &mistake.text());
        }
        // Last, since it tells the next page that an old save's items are all here.
        if self.keeping != Keeping::Unasked {
            add(&["keep"], word_for(&KEEPING, self.keeping));
        }
        items
    }

    /// Adds an item, and takes no progress away. `None` if it cannot be read.
    pub(super) fn add(&mut self, name: &str, value: &str) -> Option<()> {
        let (settings, progress) = (&mut self.settings, &mut self.progress);
        match name.split_once(' ').unwrap_or((name, "")) {
            ("level", _) => settings.strength = strength_from_text(value)?,
            ("start", _) => settings.start = start_from_text(value)?,
            ("on", name) => settings.set(meaning_of(&SWITCHES, name)?, true),
            ("name", _) => self.name = one_line(value, LONGEST_NAME),
            ("keep", _) => self.keeping = self.keeping.max(meaning_of(&KEEPING, value)?),
            ("beaten", step) => progress.beat(strength_from_text(step)?),
            ("difficulty", _) => {
                progress.difficulty = progress.difficulty.max(Some(strength_from_text(value)?))
            }
            ("last-lesson", _) => progress.last_lesson = Some(Topic::named(value)?),
            ("lesson", name) => progress.add_lesson(Topic::named(name)?),
            ("place", name) => {
                let topic = Topic::named(name)?;
                let part = progress.place(topic).part.max(value.parse().ok()?);
                progress.set_place(Bookmark { topic, part });
            }
            ("solved", id) => progress.add_solved(id.parse().ok()?),
            ("reviewed", game) => progress.set_tally(Tally::read(game, value)?),
            ("studied", name) => {
                let number = &mut progress.studied[Topic::named(name)? as usize];
                *number = (*number).max(value.parse().ok()?);
            }
            ("missed", _) => progress.missed = value.split(' ').filter_map(Topic::named).collect(),
            ("mistake", id) => self.notebook.merge(Mistake::read(id, value)?),
            _ => return None,
        }
        Some(())
    }

    pub(in crate::store) fn merge(&mut self, other: &Self) {
        for (name, value) in other.items() {
            self.add(&name, &value);
        }
    }
}
