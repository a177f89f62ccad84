//! The reviews. One that Analyse shows goes first, and otherwise each finished game gets a quiet one.

use std::rc::Rc;

use super::State;
use crate::{
    coach::{Finding, Review},
    job::{Job, Purpose},
    rules::Stone,
    store::{
        Activity, LONGEST_NAME, Mistake, Mode, Rival, Tally, learning::Unreviewed,
        library::one_line, notebook::Reviewed,
    },
    text::t,
};

impl State {
    /// Whether the game on the board has no side that is known to be the player's.
    pub fn asks_whose_side(&self) -> bool {
        let session = self.session();
        session.can_review() && !session.has_a_side() && self.filed().is_some()
    }

    /// The side that they have said was theirs.
    pub fn claimed_side(&self) -> Option<Stone> {
        let is_this = |it: &&Reviewed| self.reviewed_as(it.side) == Some(**it);
        let tallied = self.progress().tallies.iter().map(|it| &it.reviewed);
        let mut known = self.shared.learning.queued.iter().rev().chain(tallied);
        Some(known.find(is_this)?.side)
    }

    /// Whether a finished game's mistakes have yet to come.
    pub fn awaits_mistakes(&self) -> bool {
        !self.shared.learning.unreviewed.is_empty()
    }

    pub(super) fn claim_side(&mut self, side: Stone) {
        let Some(what) = self.reviewed_as(side).filter(|_| self.asks_whose_side()) else {
            return self.refuse();
        };
        if self.claimed_side() != Some(side) {
            self.queue_review(what);
        }
        self.shared.say(t!(side_claimed, side));
    }

    /// Ends each action.
    pub(super) fn ask_for_a_review(&mut self) {
        let session = self.session();
        if session.game().is_over()
            && session.has_a_side()
            && session.players().have_played
            && self.claimed_side().is_none()
        {
            let what = self.reviewed_as(session.player());
            what.filter(|it| !self.progress().is_past(it.game))
                .inspect(|&what| self.queue_review(what));
        }
        let quiet = self.shared.learning.unreviewed.first();
        let job = self
            .shown_review()
            .map(Rc::new)
            .or(quiet.map(|it| it.job.clone()));
        self.shared.requests.ask_or_cancel(Purpose::Review, job);
    }

    pub(super) fn hear_review(&mut self, job: Rc<Job>, review: Rc<Review>) {
        if review.is_complete() {
            while let Some(game) = self.take_unreviewed(&job) {
                self.note_mistakes(&game, &review.findings);
                if matches!(self.activity, Activity::Home(_)) && self.sheet.is_none() {
                    self.say_the_advice();
                }
            }
        }
        if self.shown_review().as_ref() == Some(&*job) {
            self.in_analysis(|it, shared| it.hear_review(review, shared));
        } else if review.is_complete() && *job == self.session().review_job() {
            self.shared.last_review = Some((job, review));
        }
    }

    /// The review that Analyse is waiting for.
    pub(super) fn shown_review(&self) -> Option<Job> {
        let Activity::Analysing(analysing) = &self.activity else {
            return None;
        };
        (analysing.review.is_under_way()).then(|| self.session().review_job())
    }

    /// True if it was a quiet one. A side can then be claimed again.
    pub(super) fn give_up_review(&mut self, job: &Job) -> bool {
        let game = self.take_unreviewed(job);
        let claimed = game.as_ref().filter(|it| it.is_claimed).map(|it| it.what);
        (self.shared.learning.queued).retain(|&it| Some(it) != claimed);
        game.is_some()
    }

    fn take_unreviewed(&mut self, job: &Job) -> Option<Rc<Unreviewed>> {
        let waiting = &mut self.shared.learning.unreviewed;
        Some(waiting.remove(waiting.iter().position(|it| *it.job == *job)?))
    }

    fn reviewed_as(&self, side: Stone) -> Option<Reviewed> {
        Some(Reviewed {
            game: self.filed()?.id(),
            fingerprint: self.session().game().board().fingerprint(),
            side,
        })
    }

    fn queue_review(&mut self, what: Reviewed) {
        let shared = &mut self.shared;
        let (session, learning) = (&shared.session, &mut shared.learning);
        let step = (session.players().opponent()).filter(|_| session.mode() == Mode::Computer);
        let name = session
            .tree()
            .name(what.side.opponent())
            .unwrap_or_default();
        learning.queued.push(what);
        learning.unreviewed.push(Rc::new(Unreviewed {
            what,
            job: session.review_job_for(Some(what.side)).into(),
            opponent: step.map_or(
                Rival::Person(one_line(name, LONGEST_NAME).into()),
                Rival::Step,
            ),
            given_moves: session.given_moves(),
            is_claimed: !session.has_a_side(),
        }));
    }

    fn note_mistakes(&mut self, game: &Unreviewed, findings: &[Rc<Finding>]) {
        let (shared, what) = (&mut self.shared, game.what);
        let mut real: Vec<&Finding> = Vec::new();
        for finding in findings {
            let is_own = finding.ruling.side == what.side && finding.number > game.given_moves;
            if is_own && finding.is_real() && !real.iter().any(|it| finding.repeats(it)) {
                real.push(finding);
            }
        }
        let mut tallies = shared.progress.tallies.iter();
        let earlier = tallies.find(|it| it.reviewed.game == what.game);
        if earlier.is_some_and(|it| it.reviewed.side != what.side) {
            shared.notebook.change_sides(what.game, what.side);
        }
        let day = shared.learning.day;
        let new = real
            .iter()
            .filter_map(|it| Mistake::new(it, what.game, game.opponent.clone(), day));
        new.for_each(|mistake| shared.notebook.add(mistake, earlier.is_none()));
        shared.progress.set_tally(Tally {
            number: shared.progress.latest_tally().saturating_add(1),
            reviewed: what,
            mistakes: real.iter().map(|it| it.topic).collect(),
        });
        shared.progress.forget_old_tallies();
    }
}
