//! Does what is the same in every activity, and hands the rest to the one that has the board.

use super::{
    Action, Activity, Kept, Memory, NoticeArea, Place, RecentAction, ReviewAction, State, Switch,
    Ticket, describe,
};
use crate::{
    job::{Advice, Job},
    rules::{Point, Stone},
    text::t,
};

impl State {
    #[must_use]
    pub fn reduce(mut self, action: Action) -> Self {
        let (job, before) = (self.job(), (self.position().clone(), self.unconfirmed));
        let is_spent = match action {
            Action::AiMove(ticket, _)
            | Action::Advise(ticket, _)
            | Action::WorkerFailed(ticket)
                if ticket != self.ticket =>
            {
                return self;
            }
            Action::AiMove(..) | Action::WorkerFailed(_) => job.is_some(),
            _ => false,
        };
        if action.dismisses_notice() {
            (self.shared.notice, self.refused) = (None, None);
        }
        self.apply(action);
        // A list that tabs share is cut where their changes meet.
        if self.memory != Memory::On {
            self.shared.recent.fit(&self.shared.session);
        }
        let has_moved_on = *self.position() != before.0 && self.unconfirmed == before.1;
        if has_moved_on || !self.settings().is_on(Switch::ConfirmMoves) {
            self.unconfirmed = None;
        }
        // A job that is still there after its answer must be asked again, or it would never end.
        if is_spent || self.job() != job {
            self.ticket = Ticket(self.ticket.0.wrapping_add(1));
        }
        self
    }

    pub(super) fn apply(&mut self, action: Action) {
        let shared = &mut self.shared;
        match action {
            Action::SetMode(same) if same == shared.session.mode() => {}
            Action::PlayAs(same) if same == shared.session.player() => {}
            Action::SetRule(same) if same == shared.session.game().rule() => {}
            Action::SetStart(same) if same == shared.settings.start => {}
            Action::SetStrength(strength) => shared.settings.strength = strength,
            Action::Set(switch, on) => shared.settings.set(switch, on),
            Action::Recall(saved) => self.recall(saved),
            Action::TakeOver(saved) => self.take_over(saved),
            Action::Adopt(saved) => self.adopt(saved),
            Action::SetRemember(on) => self.memory = if on { Memory::On } else { Memory::Off },
            Action::SetHidden(is_hidden) => shared.is_hidden = is_hidden,
            Action::MoveCursor(point) => shared.cursor = point,
            Action::Say(text) => shared.say(text),
            Action::Notify(area, text) => shared.notify(area, text),
            Action::Choose(point) => self.choose(point),
            Action::Press(command) => self.press(command),
            Action::Type(command) => self.obey(command),

            Action::Go(place) => self.go(place),
            Action::Learn(action) => self.learn(action),
            Action::Review(ReviewAction::Open) => {
                self.go(Place::Analyse);
                self.delegate(action);
            }
            Action::Recent(action) => self.use_recent(action),
            Action::Import(source, area) => self.start_import(source, area),
            Action::Advise(_, Advice::Import(answer)) => self.finish_import(Some(answer)),
            Action::WorkerFailed(_) if self.import.is_some() => self.finish_import(None),
            Action::Advise(_, Advice::Prepared) => self.prepared.push(shared.session.game().rule()),
            Action::WorkerFailed(_) => self.fail(action),

            Action::Place(point) => self.place_stone(point),
            // A change of game ends whatever else had the board.
            Action::NewGame
            | Action::PlayAt(_)
            | Action::SetMode(_)
            | Action::PlayAs(_)
            | Action::SetRule(_)
            | Action::SetStart(_)
            | Action::OpenLink(_)
            | Action::RestorePrevious => {
                self.stop_for_a_game();
                self.delegate(action);
            }
            Action::PlayFromHere | Action::PlayComputerFromHere => self.play_from_here(action),
            _ => self.delegate(action),
        }
    }

    /// Any job sends for its rule's weights. After a failure only the player's next job tries again.
    fn fail(&mut self, action: Action) {
        match self.job() {
            Some(Job::Prepare(name)) => {
                self.shared
                    .notify(NoticeArea::Game, t!(weights_failed, name));
            }
            _ => self.delegate(action),
        }
        self.prepared.push(self.session().game().rule());
    }

    fn delegate(&mut self, action: Action) {
        if let Some(next) = self.activity.get_mut().reduce(action, &mut self.shared) {
            (self.activity, self.unconfirmed) = (next, None);
        }
    }

    pub(super) fn go(&mut self, place: Place) {
        if place != self.place() {
            self.end_look_up();
        }
        if place != self.place() {
            if let Activity::SettingUp(setting_up) = &self.activity {
                setting_up.abandon(&mut self.shared);
            }
            (self.activity, self.unconfirmed) =
                (self.place().leave_for(place, &mut self.shared), None);
        }
    }

    pub(super) fn stop_for_a_game(&mut self) {
        self.go(Place::Play);
        (self.activity, self.unconfirmed, self.import) = (Activity::default(), None, None);
    }

    fn play_from_here(&mut self, action: Action) {
        match &self.activity {
            Activity::Analysing(_) if self.position().is_over() => {
                return self.shared.say(t!(over_here));
            }
            Activity::SettingUp(setting_up) => setting_up.finish(&mut self.shared),
            Activity::Solving(_) | Activity::Studying(_) => self.go(Place::Play),
            Activity::Analysing(_) | Activity::Playing(_) => {}
        }
        let (session, was_analysing) = (
            &self.shared.session,
            matches!(self.activity, Activity::Analysing(_)),
        );
        let lines =
            (was_analysing && session.position() != session.game()).then(|| session.tree().clone());
        self.activity = Activity::default();
        self.delegate(action);
        if let Some(lines) = lines {
            self.shared.session.inherit(lines);
        }
    }

    fn use_recent(&mut self, action: RecentAction) {
        match action {
            RecentAction::Open(game) => self.reopen(&game),
            RecentAction::Review(game) => {
                self.reopen(&game);
                self.apply(ReviewAction::Open.into());
            }
            RecentAction::Delete(game) => {
                self.shared.recent.delete(game);
                self.shared.say(t!(recent_deleted));
            }
            RecentAction::PutBack => {
                self.shared.recent.put_back();
                self.shared.say(t!(recent_is_back));
            }
        }
    }

    fn reopen(&mut self, game: &Kept) {
        self.stop_for_a_game();
        let shared = &mut self.shared;
        shared.recent.take(game);
        shared.recent.previous.retain(|other| other != game);
        shared.begin(game.open());
        shared.say(t!(recent_opened, status = shared.session.status()));
    }

    /// By the rules a foul is a move that loses. The page spares the player that.
    fn place_stone(&mut self, point: Point) {
        self.shared.cursor = point;
        self.activity.get_mut().get_ready_for_a_move();
        let is_blacks = self.takes_a_move() && self.position().turn() == Stone::Black;
        self.refused = self.position().board().foul(point).filter(|_| is_blacks);
        match &self.refused {
            Some(foul) => self
                .shared
                .notify(NoticeArea::Game, describe::forbidden(point, foul)),
            None => self.delegate(Action::Place(point)),
        }
    }

    /// A set-up's stones are no moves: none is a foul, and none needs confirming.
    fn takes_a_move(&self) -> bool {
        self.awaits_a_person() && !matches!(self.activity, Activity::SettingUp(_))
    }

    fn choose(&mut self, point: Point) {
        self.activity.get_mut().get_ready_for_a_move();
        let position = self.position();
        let playable = self.takes_a_move() && position.board().is_playable(point, position.turn());
        let needs_confirming =
            self.settings().is_on(Switch::ConfirmMoves) && self.unconfirmed != Some(point);
        if playable && needs_confirming {
            (self.shared.cursor, self.unconfirmed) = (point, Some(point));
            self.shared.say(t!(point_chosen, point));
        } else {
            self.apply(Action::Place(point));
        }
    }
}
