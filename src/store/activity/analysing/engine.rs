//! The engine's opinion of the position shown. It is only said when asked for.

use crate::{
    coach::{Candidate, Opinion, Progress, Prospect, Standing, fouls::forbidden_block},
    job::Job,
    rules::Game,
    store::{Mark, Shared, State, Switch, activity::coach_failed},
    text::{commas, sentences, t},
};

/// How long it thinks by itself, and how much longer at each request.
const FIRST_SECONDS: u16 = 10;
const DEEPER_SECONDS: u16 = 30;
/// An earlier opinion is a first glance, which is shown but not worth saying.
const CONSIDERED_MS: u32 = 300;

#[derive(Clone, Debug, Default)]
pub struct EngineView {
    /// Whether the subject is the opponent's move, were the side to move to pass.
    pub shows_threat: bool,
    /// While a finding is being put to the player, it would give the answer away.
    pub is_discreet: bool,
    pub has_failed: bool,
    opinion: Option<Opinion>,
    /// How long the position may take in all, once more time has been asked for.
    seconds: Option<u16>,
    is_to_be_said: bool,
}

impl EngineView {
    /// The opinion to show, and the position that it is of.
    pub fn opinion(&self, state: &State) -> Option<(&Opinion, Game)> {
        self.shown(&state.shared)
    }

    /// Who stands better, and the best moves.
    pub fn sentence(&self, state: &State) -> Option<String> {
        self.words(&state.shared)
    }

    pub fn is_on_the_threat(&self, state: &State) -> bool {
        self.has_threat(&state.shared)
    }

    pub(super) fn has_threat(&self, shared: &Shared) -> bool {
        self.shows_threat && !self.has_failed && self.subject(shared).is_some()
    }

    /// The position has changed.
    pub(super) fn forget(&mut self) {
        *self = Self {
            is_discreet: self.is_discreet,
            has_failed: self.has_failed,
            ..Self::default()
        };
    }

    pub(super) fn job(&self, shared: &Shared) -> Option<Job> {
        let is_done = |opinion: &Opinion| opinion.progress != Progress::Deepening;
        let rests =
            shared.is_hidden || self.has_failed || self.opinion.as_ref().is_some_and(is_done);
        let game = self.subject(shared).filter(|_| !rests)?;
        Some(Job::Analyse(game, self.seconds.unwrap_or(FIRST_SECONDS)))
    }

    pub(super) fn marks(&self, shared: &Shared) -> Vec<Mark> {
        let candidates = self
            .shown(shared)
            .into_iter()
            .flat_map(|(opinion, _)| &opinion.candidates);
        let mark = |(rank, candidate): (usize, &Candidate)| Mark::Candidate {
            point: candidate.point,
            rank,
            prospect: candidate.prospect,
            is_threat: self.shows_threat,
        };
        (1..).zip(candidates).map(mark).collect()
    }

    pub(super) fn candidates(&self) -> &[Candidate] {
        match &self.opinion {
            Some(opinion) if !self.shows_threat => &opinion.candidates,
            _ => &[],
        }
    }

    pub(super) fn hear(&mut self, opinion: Opinion, shared: &mut Shared) {
        let Some(game) = self.subject(shared) else {
            return;
        };
        let is_legal = |candidate: &Candidate| game.followed_by(&candidate.line()).is_ok();
        if opinion.candidates.is_empty() || !opinion.candidates.iter().all(is_legal) {
            return self.fail(shared);
        }
        self.opinion = Some(opinion);
        self.say_if_asked(shared);
    }

    pub(super) fn fail(&mut self, shared: &mut Shared) {
        self.has_failed = true;
        coach_failed(shared);
    }

    /// To ask is also to turn it on.
    pub(super) fn ask(&mut self, for_threat: bool, shared: &mut Shared) {
        if for_threat != self.shows_threat {
            self.forget();
        }
        shared.settings.set(Switch::EngineOff, false);
        (self.shows_threat, self.is_discreet, self.has_failed) = (for_threat, false, false);
        if self.subject(shared).is_none() {
            self.shows_threat = false;
            return shared.say(t!(over_here));
        }
        self.is_to_be_said = true;
        shared.say(t!(engine_thinking));
        self.say_if_asked(shared);
    }

    pub(super) fn go_deeper(&mut self, shared: &mut Shared) {
        let is_at_work = !self.has_failed && self.subject(shared).is_some();
        match self.opinion.as_mut().filter(|_| is_at_work) {
            Some(opinion) if opinion.progress == Progress::Settled => {
                shared.say(t!(engine_settled))
            }
            Some(opinion) => {
                opinion.progress = Progress::Deepening;
                let spent = u16::try_from(opinion.time / 1000).unwrap_or(u16::MAX);
                self.seconds = Some(spent.saturating_add(DEEPER_SECONDS));
                shared.say(t!(going_deeper));
            }
            None => self.ask(self.shows_threat, shared),
        }
    }

    fn say_if_asked(&mut self, shared: &mut Shared) {
        let is_considered = |opinion: &Opinion| {
            opinion.time >= CONSIDERED_MS || opinion.progress != Progress::Deepening
        };
        let is_due = self.is_to_be_said && self.opinion.as_ref().is_some_and(is_considered);
        if let Some(words) = self.words(shared).filter(|_| is_due) {
            self.is_to_be_said = false;
            shared.say(words);
        }
    }

    /// The position to think about, if any is wanted.
    fn subject(&self, shared: &Shared) -> Option<Game> {
        let position = shared.session.position();
        if self.is_discreet || shared.settings.is_on(Switch::EngineOff) || position.is_over() {
            None
        } else if self.shows_threat {
            position.passed()
        } else {
            Some(position.clone())
        }
    }

    fn shown(&self, shared: &Shared) -> Option<(&Opinion, Game)> {
        Some((self.opinion.as_ref()?, self.subject(shared)?))
    }

    fn words(&self, shared: &Shared) -> Option<String> {
        let (opinion, game) = self.shown(shared)?;
        let (side, best) = (game.turn(), opinion.candidates.first()?);
        if let Some(foul) = forbidden_block(&game, &best.line()).filter(|_| !self.shows_threat) {
            return Some(sentences([t!(best_for, side, list = best.words()), foul]));
        }
        let list = commas(opinion.candidates.iter().map(Candidate::words));
        Some(match best.prospect {
            Prospect::WinsIn(count) if self.shows_threat => {
                t!(threat_wins, side, point = best.point, count)
            }
            _ if self.shows_threat => t!(threat_none, side, candidate = best.words()),
            prospect => {
                let standing = prospect.standing(side).map(Standing::words);
                sentences(standing.into_iter().chain([t!(best_for, side, list)]))
            }
        })
    }
}
