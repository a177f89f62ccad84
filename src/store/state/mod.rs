//! The state, what can be read from it, and in the other files here the reducer that changes it.

mod answers;
mod commands;
mod export;
mod import;
#[cfg(test)]
mod import_tests;
mod keeping;
mod learn;
mod links;
mod my_games;
mod navigation;
mod publishing;
mod reducer;
mod reviews;
mod route;
mod rule_offer;
#[cfg(test)]
mod tests;
mod trail;
#[cfg(test)]
mod trail_tests;

use std::rc::Rc;

use super::{
    Action, Activity, Analysing, Announcement, Filter, Line, Mark, Notebook, NoticeArea, Progress,
    PuzzleKind, Request, SavedGame, Session, Settings, Shared, Sheet, Step, Tab, Tally,
    activity::ladder, cell_name, describe, marks, saved::Backup,
};
use crate::{
    engine::Strength,
    job::Job,
    print::{Problem, Style},
    rules::{Crop, Foul, Game, Point, Stone},
    text::sentences,
};
pub use route::Route;
use rule_offer::RuleOffer;

#[derive(Clone, Debug, Default)]
pub struct State {
    pub(super) shared: Shared,
    activity: Activity,
    /// Those that wait for it to end, the next last: for Try again, a set-up, or a term looked up.
    suspended: Vec<Activity>,
    sheet: Option<Sheet>,
    /// What is left of the way to where the player was in another language.
    route: Route,
    /// How often the player has asked for "How to play", so that each time can be told apart.
    helps_asked: usize,
    /// Whether they have done nothing else since.
    is_reading_help: bool,
    offers_keeping: bool,
    profile_is_unsaved: bool,
    /// What "Erase everything" took, so that it can be undone.
    erased: Option<Rc<Backup>>,
    /// What My games shows, and the game in it that is being given a name.
    filter: Filter,
    renaming: Option<SavedGame>,
    announcement: Announcement,
    /// A point tapped once, waiting for the second tap.
    unconfirmed: Option<Point>,
    /// The foul that the notice is about.
    refused: Option<Foul>,
    /// Where to report on the record that the worker is reading.
    import_area: NoticeArea,
    /// The name of its file, if it has one.
    import_name: String,
    /// The other rules that the notice of an import offers.
    rule_offer: RuleOffer,
    /// Whether the notice is of a file that did not come. A new release may have replaced it.
    offers_reload: bool,
    /// The fragment of the link to a lesson or a puzzle, until the player does anything.
    learn_link: Option<String>,
    style: Style,
    worksheet: Rc<Vec<Problem>>,
    /// What the worker has made for the sheet that is open.
    published: Option<Rc<(Rc<Job>, Vec<String>)>>,
}

impl State {
    pub fn session(&self) -> &Session {
        &self.shared.session
    }

    pub(crate) fn activity(&self) -> &Activity {
        &self.activity
    }

    pub(crate) fn tab(&self) -> Tab {
        self.activity.get().tab()
    }

    pub fn sheet(&self) -> Option<Sheet> {
        self.sheet
    }

    pub(crate) fn helps_asked(&self) -> usize {
        self.helps_asked
    }

    pub(crate) fn is_hinting(&self) -> bool {
        matches!(&self.activity, Activity::Playing(playing) if playing.hint_shown().is_some())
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

    /// The part of the board that shows.
    pub(crate) fn crop(&self) -> Crop {
        (self.activity.get().crop()).unwrap_or(Crop::whole(self.position().size()))
    }

    /// Whose lines are drawn as the player's own.
    pub(crate) fn own_side(&self) -> Stone {
        self.activity.get().own_side(&self.shared)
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

    pub fn notebook(&self) -> &Notebook {
        &self.shared.notebook
    }

    /// Of the latest games, from the oldest.
    pub fn tallies(&self) -> &[Tally] {
        &self.progress().tallies
    }

    /// The puzzles that Next puzzle chooses from.
    pub(crate) fn puzzle_kind(&self) -> PuzzleKind {
        self.shared.learning.kind
    }

    pub fn settings(&self) -> Settings {
        self.shared.settings
    }

    /// What a friend by link sees.
    pub fn name(&self) -> &str {
        &self.shared.name
    }

    /// The board's one tab stop.
    pub fn cursor(&self) -> Point {
        self.shared.cursor
    }

    pub fn unconfirmed(&self) -> Option<Point> {
        self.unconfirmed
    }

    pub fn announcement(&self) -> &Announcement {
        &self.announcement
    }

    pub fn notice(&self, area: NoticeArea) -> Option<&str> {
        let (at, text) = self.shared.notice.as_ref()?;
        (*at == area).then_some(text)
    }

    pub(crate) fn offers_reload(&self, area: NoticeArea) -> bool {
        self.offers_reload && self.notice(area).is_some()
    }

    /// The button beside the notice: its label and what it does.
    pub fn follow_up(&self, area: NoticeArea) -> Option<&(String, Action)> {
        self.notice(area).and(self.shared.follow_up.as_deref())
    }

    /// The stone that a person's choice of an empty point would put there.
    pub(crate) fn stone_in_hand(&self) -> Option<Stone> {
        if let Activity::SettingUp(setting_up) = &self.activity {
            return setting_up.tool;
        }
        (self.has_a_turn() && !self.is_marking()).then(|| self.position().turn())
    }

    fn is_marking(&self) -> bool {
        self.activity.analysing().is_some_and(Analysing::is_marking)
    }

    pub(crate) fn is_embedded(&self) -> bool {
        self.shared.is_embedded
    }

    /// Whether a person is to move for the side whose turn it seems. On a refutation it is the other.
    pub(crate) fn has_a_turn(&self) -> bool {
        self.awaits_a_person()
            && !(matches!(self.activity, Activity::Solving(_)) && self.line().is_some())
    }

    /// "Black H8. Black wins."
    pub(crate) fn last_move_words(&self) -> String {
        let dispute = self
            .session()
            .dispute()
            .filter(|_| self.position() == self.session().game());
        sentences!(describe::last_move(self.position()), dispute)
    }

    /// Whether a stone could be placed now.
    pub fn awaits_a_person(&self) -> bool {
        self.activity.get().refusal(&self.shared).is_none()
    }

    /// The thinking that is waited for, from the oldest.
    pub fn requests(&self) -> &[Request] {
        self.shared.requests.open()
    }

    /// What a screen reader calls a point now.
    pub(crate) fn cell_name(&self, point: Point) -> String {
        cell_name(point, self.position().board()[point], &self.marks())
    }

    pub(crate) fn step_up(&self) -> Option<Strength> {
        ladder::step_up(&self.shared)
    }

    pub(crate) fn step_down(&self) -> Option<Strength> {
        ladder::step_down(&self.shared)
    }

    /// Today's number.
    pub fn day(&self) -> u32 {
        self.shared.learning.day
    }
}
