//! The save of the releases that kept everything in one text. It is only ever read, and its versions
//! must stay readable.

use super::{
    Profile, Snapshot,
    game_text::{game_from_text, players},
};
use crate::{
    engine::Strength,
    records::notation::read_game,
    store::{Keeping, SavedGame, Session},
};

#[derive(Clone, Debug, Default)]
pub(in crate::store) struct OldSave {
    pub profile: Profile,
    pub snapshot: Snapshot,
    /// With one damaged record for each line that cannot be read.
    pub games: Vec<SavedGame>,
}

impl OldSave {
    /// `None` if `text` is not ours. It gives the same records every time, so two tabs may both migrate it.
    pub fn read(text: &str) -> Option<Self> {
        let (first, rest) = text.split_once('\n')?;
        // The last line of a save that was cut short could pass for a shorter game.
        let (whole, last) = rest.rsplit_once('\n').unwrap_or(("", rest));
        if !first.starts_with("gomoku ") && last != "end" {
            return None;
        }
        let mut save = Self::default();
        save.profile.keeping = Keeping::On;
        let mut recent: Vec<Option<SavedGame>> = Vec::new();
        let count = whole.lines().count() as u64;
        for (number, line) in (1..).zip(whole.lines()) {
            // They had no dates. Games were listed from the latest, and in version 1 from the oldest.
            let time = if line.contains(',') {
                count + 1 - number
            } else {
                number
            };
            if save.add(line, time, &mut recent).is_none() {
                save.games.push(SavedGame::damaged(line));
            }
        }
        save.games
            .extend((last != "end").then(|| SavedGame::damaged(last)));
        Some(save)
    }

    fn add(&mut self, line: &str, time: u64, recent: &mut Vec<Option<SavedGame>>) -> Option<()> {
        let (kind, value) = line.split_once(' ')?;
        let record = |session: &Session| SavedGame::new(time, "", &SavedGame::body_of(session));
        match kind {
            "game" => {
                let strength = self.profile.settings.strength;
                let session = game_from_text(value).or_else(|| version_1(value, strength))?;
                let filed = session.is_worth_keeping().then(|| record(&session));
                // In version 1, the games before the last were those that could be restored.
                let snapshot = &mut self.snapshot;
                snapshot
                    .previous
                    .extend(snapshot.filed.iter().map(SavedGame::id));
                self.games.extend(filed.clone());
                (snapshot.session, snapshot.filed) = (session, filed);
            }
            "recent" => {
                recent.push(game_from_text(value).as_ref().map(record));
                self.games.push(recent.last()?.clone()?);
            }
            "previous" => {
                let game = recent.get(value.parse::<usize>().ok()?)?;
                (self.snapshot.previous).extend(game.iter().map(SavedGame::id));
            }
            "level" | "start" | "difficulty" => self.profile.add(kind, value)?,
            _ => self.profile.add(line, "")?,
        }
        Some(())
    }
}

/// "computer white h8i9". It did not say at which level a game was played.
fn version_1(text: &str, strength: Strength) -> Option<Session> {
    let mut words = text.split(' ');
    let (kind, player) = (words.next()?, words.next()?);
    let game = read_game(words.next().unwrap_or_default())?;
    let mut players = players(kind, player)?;
    players.strength = game
        .turns()
        .any(|(side, _)| !players.is_person(side))
        .then_some(strength);
    players.have_played = game.turns().any(|(side, _)| players.is_person(side));
    words.next().is_none().then(|| Session::new(game, players))
}
