//! The engine's opinion of the position shown. It is only said when asked for.

use crate::{
    coach::{Candidate, Opinion, Thinking},
    job::Job,
    rules::Game,
    store::{Mark, Settings, Shared, Switch},
    text::t,
    words,
};

/// How long it thinks by itself, and how much longer at each request.
const FIRST_SECONDS: u16 = 10;
const DEEPER_SECONDS: u16 = 30;
/// An earlier opinion is shown, but is too rough to be worth saying.
const CONSIDERED_MS: u32 = 300;

#[derive(Clone, Debug, Default)]
pub struct EngineView {
    /// The one on the board.
    position: Game,
    /// Whether the subject is the opponent's move, were the side to move to pass.
    pub shows_threat: bool,
    /// While a finding is being put to the player, it would give the answer away.
    pub is_hidden: bool,
    pub has_failed: bool,
    opinion: Option<Opinion>,
    /// How many moves it was asked for.
    width: usize,
    /// How long the position may take in all, once more time has been asked for.
    seconds: Option<u16>,
    is_to_be_said: bool,
}

impl EngineView {
    pub(super) fn new(position: &Game) -> Self {
        let position = position.clone();
        Self {
            position,
            ..Self::default()
        }
    }

    /// The opinion to show, and the position that it is of.
    pub fn opinion(&self, settings: Settings) -> Option<(&Opinion, Game)> {
        Some((self.opinion.as_ref()?, self.subject(settings)?))
    }

    pub fn sentence(&self, settings: Settings) -> Option<String> {
        let (opinion, game) = self.opinion(settings)?;
        if self.shows_threat {
            words::threat(opinion, game.turn())
        } else {
            words::best_moves(opinion, &game)
        }
    }

    pub fn is_on_the_threat(&self, settings: Settings) -> bool {
        self.shows_threat && !self.has_failed && self.subject(settings).is_some()
    }

    pub(super) fn turn_to(&mut self, position: &Game) {
        if *position != self.position {
            self.position = position.clone();
            self.forget();
        }
    }

    pub(super) fn forget(&mut self) {
        *self = Self {
            is_hidden: self.is_hidden,
            has_failed: self.has_failed,
            ..Self::new(&self.position)
        };
    }

    pub(super) fn job(&self, shared: &Shared) -> Option<Job> {
        let width = width(shared.settings);
        let is_done = |it: &Opinion| it.thinking != Thinking::Deepening && self.width == width;
        let rests =
            shared.is_hidden || self.has_failed || self.opinion.as_ref().is_some_and(is_done);
        let game = self.subject(shared.settings).filter(|_| !rests)?;
        Some(Job::Analyse(
            game,
            width,
            self.seconds.unwrap_or(FIRST_SECONDS),
        ))
    }

    pub(super) fn marks(&self, shared: &Shared) -> Vec<Mark> {
        let candidates = self
            .opinion(shared.settings)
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
        let Some(game) = self.subject(shared.settings) else {
            return;
        };
        let is_legal = |candidate: &Candidate| game.followed_by(&candidate.line()).is_ok();
        if opinion.candidates.is_empty() || !opinion.candidates.iter().all(is_legal) {
            return self.fail(shared);
        }
        (self.opinion, self.width) = (Some(opinion), width(shared.settings));
        self.say_if_asked(shared);
    }

    pub(super) fn fail(&mut self, shared: &mut Shared) {
        self.has_failed = true;
        shared.blame_the_coach();
    }

    /// It then says what it finds.
    pub(super) fn turn_on(&mut self, for_threat: bool, shared: &mut Shared) {
        if for_threat != self.shows_threat {
            self.forget();
        }
        shared.settings.set(Switch::EngineOff, false);
        (self.shows_threat, self.is_hidden, self.has_failed) = (for_threat, false, false);
        if self.subject(shared.settings).is_none() {
            self.shows_threat = false;
            return shared.say(t!(over_here));
        }
        self.is_to_be_said = true;
        shared.say(t!(engine_thinking));
        self.say_if_asked(shared);
    }

    pub(super) fn go_deeper(&mut self, shared: &mut Shared) {
        let is_at_work = !self.has_failed && self.subject(shared.settings).is_some();
        match self.opinion.as_mut().filter(|_| is_at_work) {
            Some(opinion) if opinion.thinking == Thinking::Settled => {
                shared.say(t!(engine_settled))
            }
            Some(opinion) => {
                opinion.thinking = Thinking::Deepening;
                let spent = u16::try_from(opinion.time / 1000).unwrap_or(u16::MAX);
                self.seconds = Some(spent.saturating_add(DEEPER_SECONDS));
                shared.say(t!(going_deeper));
            }
            None => self.turn_on(self.shows_threat, shared),
        }
    }

    fn say_if_asked(&mut self, shared: &mut Shared) {
        let is_considered = |opinion: &Opinion| {
            opinion.time >= CONSIDERED_MS || opinion.thinking != Thinking::Deepening
        };
        let is_due = self.is_to_be_said && self.opinion.as_ref().is_some_and(is_considered);
        if let Some(words) = self.sentence(shared.settings).filter(|_| is_due) {
            self.is_to_be_said = false;
            shared.say(words);
        }
    }

    /// The position to think about, if any is wanted.
    fn subject(&self, settings: Settings) -> Option<Game> {
        let position = &self.position;
        if self.is_hidden || settings.is_on(Switch::EngineOff) || position.is_over() {
            None
        } else if self.shows_threat {
            position.passed()
        } else {
            Some(position.clone())
        }
    }
}

fn width(settings: Settings) -> usize {
    if settings.is_on(Switch::TenMoves) {
        Opinion::MANY
    } else {
        Opinion::FEW
    }
}
