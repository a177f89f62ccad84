//! "Your mistakes": the exercises that the player's own games have given.

mod mistake;
mod schedule;
mod tally;

use std::rc::Rc;

pub use mistake::{Mistake, Rival};
use schedule::Schedule;
pub use tally::{Reviewed, Tally};

use super::Key;
use crate::{coach::Topic, rules::Stone};

const A_DAY: usize = 5;
/// Those that are learned or dismissed count too, until their room is needed.
const MOST: usize = 100;

/// By game, and so from the oldest. Shared, since the state is copied at every action.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notebook(Rc<Vec<Mistake>>);

impl Notebook {
    pub fn all(&self) -> &[Mistake] {
        &self.0
    }

    pub fn get(&self, id: u32) -> Option<&Mistake> {
        self.0.iter().find(|it| it.id == id)
    }

    /// How many of the day's set have been tried.
    pub fn tried_on(&self, day: u32) -> usize {
        (self.0.iter().filter(|it| it.schedule.was_tried_on(day))).count()
    }

    /// What is left of the day's set: those that have come back, then new ones from the latest game,
    /// the basic ones first. A game that has only just been played does not have to wait for tomorrow.
    pub fn due(&self, day: u32) -> Vec<&Mistake> {
        let mut groups = [Vec::new(), Vec::new(), Vec::new()];
        for mistake in self.0.iter().rev().filter(|it| it.wait(day) == Some(0)) {
            match (
                mistake.schedule.is_new(),
                mistake.topic.is_some_and(Topic::is_basic),
            ) {
                (false, _) => groups[0].insert(0, mistake),
                (true, true) => groups[1].push(mistake),
                (true, false) => groups[2].push(mistake),
            }
        }
        let (latest, room) = (
            self.0.last().map(|it| it.game),
            A_DAY.saturating_sub(self.tried_on(day)),
        );
        let is_fresh =
            |it: &Mistake| it.schedule == Schedule::made_on(day) && Some(it.game) == latest;
        let mut due = Vec::new();
        for group in groups {
            for mistake in group {
                if due.len() < room || is_fresh(mistake) {
                    due.push(mistake);
                }
            }
        }
        due
    }

    /// If one is here already and its game `is_new`, it has been made again, and starts over.
    pub(super) fn add(&mut self, new: Mistake, is_new: bool) {
        match self.get(new.id) {
            Some(known) if known.game == new.game || !is_new => {}
            Some(_) => self.change(new.id, |known| known.schedule.clean = 0),
            None => self.merge(new),
        }
        let all = Rc::make_mut(&mut self.0);
        while all.len() > MOST {
            let spare = all.iter().position(|it| it.wait(0).is_none());
            let spare = spare.or(all.iter().position(|it| it.schedule.is_new()));
            all.remove(spare.unwrap_or_default());
        }
    }

    pub(super) fn note_a_try(&mut self, id: u32, is_clean: bool, today: u32) {
        self.change(id, |it| it.schedule.note(is_clean, today));
    }

    pub(super) fn dismiss(&mut self, id: u32, is_dismissed: bool) {
        self.change(id, |it| it.is_dismissed = is_dismissed);
    }

    /// The player had `side` in that game after all.
    pub(super) fn change_sides(&mut self, game: Key, side: Stone) {
        for mistake in self.clone().0.iter().filter(|it| it.game == game) {
            let is_own = (mistake.as_set_on(0)).is_some_and(|(it, _)| it.position.turn() == side);
            self.dismiss(mistake.id, !is_own);
        }
    }

    /// In place of any earlier version.
    pub(super) fn merge(&mut self, mistake: Mistake) {
        // Two tabs that have changed one at once must choose alike.
        let is_earlier = |known: &Mistake| match known.revision == mistake.revision {
            true => *known != mistake && known.text() < mistake.text(),
            false => known.revision < mistake.revision,
        };
        if self.get(mistake.id).is_none_or(is_earlier) {
            let all = Rc::make_mut(&mut self.0);
            all.retain(|it| it.id != mistake.id);
            let place = all.partition_point(|it| (it.game, it.id) < (mistake.game, mistake.id));
            all.insert(place, mistake);
        }
    }

    pub(super) fn merge_all(&mut self, other: &Self) {
        other.0.iter().for_each(|it| self.merge(it.clone()));
    }

    fn change(&mut self, id: u32, change: impl FnOnce(&mut Mistake)) {
        let Some(mut changed) = self.get(id).cloned() else {
            return;
        };
        change(&mut changed);
        if self.get(id) != Some(&changed) {
            changed.revision = changed.revision.saturating_add(1);
            self.merge(changed);
        }
    }
}
