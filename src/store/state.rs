use super::{
    Activity, Announcement, Kind, Line, Mark, Memory, NoticeArea, Place, Progress, Recent, Session,
    Settings, Shared, Step, describe, marks,
};
use crate::{
    job::Job,
    records::Source,
    rules::{Foul, Game, Point, Rule, Stone},
};

#[derive(Clone, Debug, Default)]
pub struct State {
    pub(super) shared: Shared,
    pub(super) activity: Activity,
    pub(super) memory: Memory,
    /// A point tapped once, waiting for the second tap.
    pub(super) unconfirmed: Option<Point>,
    /// What the worker is reading, and where to report on it.
    pub(super) import: Option<(Source, NoticeArea)>,
    /// The foul that the notice is about.
    pub(super) refused: Option<Foul>,
    /// The rules whose weights have been sent for.
    pub(super) prepared: Vec<Rule>,
    pub(super) ticket: Ticket,
}

/// Names one request for a [`Job`], so that a late answer can be told from a current one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub(super) u32);

impl State {
    pub fn session(&self) -> &Session {
        &self.shared.session
    }

    pub(crate) fn activity(&self) -> &Activity {
        &self.activity
    }

    pub(crate) fn place(&self) -> Place {
        self.activity.get().place()
    }

    pub(crate) fn is_hinting(&self) -> bool {
        matches!(&self.activity, Activity::Playing(playing) if playing.hint_text().is_some())
    }

    pub(crate) fn recent(&self) -> &Recent {
        &self.shared.recent
    }

    pub(crate) fn can_step(&self, step: Step) -> bool {
        self.activity.get().can_step(step, &self.shared)
    }

    /// The position on the board.
    pub fn position(&self) -> &Game {
        self.activity.get().position(&self.shared)
    }

    /// The forced line on the board, if there is one.
    pub(crate) fn line(&self) -> Option<&Line> {
        self.activity.get().line()
    }

    /// What the board draws besides the stones.
    pub(crate) fn marks(&self) -> Vec<Mark> {
        let mut marks = marks::of(self.position(), self.settings(), self.line());
        marks.extend(self.activity.get().marks(&self.shared));
        marks.extend(self.refused.iter().flat_map(marks::of_foul));
        marks.extend(
            self.unconfirmed
                .map(|point| Mark::Unconfirmed(point, self.position().turn())),
        );
        marks
    }

    pub fn status(&self) -> String {
        self.activity.get().status(&self.shared)
    }

    pub fn solved(&self) -> &[u32] {
        &self.progress().solved
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.shared.progress
    }

    /// The puzzles that Next puzzle chooses from.
    pub(crate) fn puzzle_kind(&self) -> Kind {
        self.shared.bookmarks.kind
    }

    pub fn settings(&self) -> Settings {
        self.shared.settings
    }

    pub fn memory(&self) -> Memory {
        self.memory
    }

    /// The board's one tab stop.
    pub fn cursor(&self) -> Point {
        self.shared.cursor
    }

    pub fn unconfirmed(&self) -> Option<Point> {
        self.unconfirmed
    }

    pub fn announcement(&self) -> &Announcement {
        &self.shared.announcement
    }

    pub fn notice(&self, area: NoticeArea) -> Option<&str> {
        let (at, text) = self.shared.notice.as_ref()?;
        (*at == area).then_some(text)
    }

    pub fn can_restore(&self) -> bool {
        !self.shared.recent.previous.is_empty()
    }

    /// The stone that a person's choice of an empty point would put there.
    pub(crate) fn stone_in_hand(&self) -> Option<Stone> {
        match &self.activity {
            Activity::SettingUp(setting_up) => setting_up.tool,
            _ => self.has_a_turn().then(|| self.position().turn()),
        }
    }

    /// Whether a person is to move for the side whose turn it seems. On a refutation it is the other.
    pub(crate) fn has_a_turn(&self) -> bool {
        self.awaits_a_person()
            && !(matches!(self.activity, Activity::Solving(_) | Activity::Studying(_))
                && self.line().is_some())
    }

    /// "Black H8. Black wins."
    pub(crate) fn last_move_words(&self) -> String {
        describe::last_move(self.position())
    }

    /// Whether a stone could be placed now.
    pub fn awaits_a_person(&self) -> bool {
        self.activity.get().refusal(&self.shared).is_none()
    }

    pub fn job(&self) -> Option<Job> {
        if let Some((source, _)) = &self.import {
            return Some(Job::Import(source.clone()));
        }
        // Even a light level's game gets its rule's weights, so that all of it works offline.
        let rule = self.session().game().rule();
        let is_new = rule != Rule::default() && !self.prepared.contains(&rule);
        (self.activity.get().job(&self.shared)).or(is_new.then_some(Job::Prepare(rule)))
    }

    pub fn ticket(&self) -> Ticket {
        self.ticket
    }
}
