//! Setting up a position, stone by stone. The game waits untouched until it is done.

#[cfg(test)]
mod tests;

use super::Behaviour;
use crate::{
    rules::{Board, Game, Point, SetUpError, Stone},
    store::{Mark, NoticeArea, Session, Shared, Step, Tab, describe, marks, session::Players},
    text::{all_of, sentences, t},
};

#[derive(Clone, Debug)]
pub struct SettingUp {
    /// A change that would leave no game to play is refused, so this always is one.
    position: Game,
    /// What a chosen point gets. `None` erases.
    pub tool: Option<Stone>,
    /// Whether it changes the start of the game on the board, and makes no new one.
    pub(in crate::store) is_an_edit: bool,
    earlier: Vec<Game>,
    /// The five that the last change would have made.
    refused: Vec<Point>,
}

impl SettingUp {
    /// From the position shown, less a move that ended the game.
    pub(in crate::store) fn start(shared: &mut Shared) -> Self {
        let mut shown = shared.session.position().clone();
        if shown.is_over() {
            shown.undo();
        }
        let position = Game::set_up(shown.board().clone(), shown.turn());
        let setting_up = Self {
            position: position.unwrap_or_else(|_| shown.cleared()),
            tool: Some(Stone::Black),
            is_an_edit: false,
            earlier: Vec::new(),
            refused: Vec::new(),
        };
        shared.say(sentences!(t!(set_up_begun), setting_up.sentence()));
        setting_up
    }

    pub(in crate::store) fn resume(&mut self, position: Game, is_an_edit: bool) {
        self.is_an_edit = is_an_edit;
        if position != self.position {
            self.earlier
                .push(std::mem::replace(&mut self.position, position));
        }
    }

    pub fn sentence(&self) -> String {
        let [black_stones, white_stones] =
            Stone::BOTH.map(|side| self.position.board().stones(side).count());
        sentences!(
            self.tool_words(),
            t!(stone_count, black_stones, white_stones)
        )
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Puts the position on the board as a game of its own.
    pub(in crate::store) fn finish(&self, shared: &mut Shared) {
        shared.begin(self.session(shared));
        shared.filed = shared.draft.take();
    }

    pub(in crate::store) fn as_the_games_start(&self) -> Option<Game> {
        self.is_an_edit.then(|| self.position.clone())
    }

    /// The player has gone elsewhere without Done or Cancel, so their work stays in My games.
    pub(in crate::store) fn abandon(shared: &mut Shared) {
        shared.draft = None;
    }

    /// The player's work so far, if there is any.
    pub(in crate::store) fn draft(&self, shared: &Shared) -> Option<Session> {
        self.can_undo().then(|| self.session(shared))
    }

    pub(in crate::store) fn take_tool(&mut self, tool: Option<Stone>, shared: &mut Shared) {
        self.tool = tool;
        shared.say(self.tool_words());
    }

    pub(in crate::store) fn change_side(&mut self, shared: &mut Shared) {
        let (board, side) = (
            self.position.board().clone(),
            self.position.turn().opponent(),
        );
        let clause = t!(side_to_play, side);
        self.change(board, side, t!(full_stop, clause), shared);
    }

    pub(in crate::store) fn clear(&mut self, shared: &mut Shared) {
        let board = self.position.cleared().board().clone();
        self.change(board, self.position.turn(), t!(empty_board), shared);
    }

    fn session(&self, shared: &Shared) -> Session {
        let players = Players {
            have_played: self.position.is_set_up(),
            loaded: self.position.is_set_up(),
            ..Players::of_a_record(shared.session.player())
        };
        Session::new(self.position.clone(), players)
    }

    fn tool_words(&self) -> String {
        self.tool
            .map_or_else(|| t!(tool_erases), |side| t!(tool_places, side))
    }

    pub(in crate::store) fn put(
        &mut self,
        point: Point,
        stone: Option<Stone>,
        shared: &mut Shared,
    ) {
        let mut board = self.position.board().clone();
        board.set(point, stone);
        shared.cursor = point;
        let words = stone.map_or_else(|| t!(erased, point), |side| t!(played, side, point));
        self.change(board, self.position.turn(), words, shared);
    }

    fn change(&mut self, board: Board, turn: Stone, words: String, shared: &mut Shared) {
        self.refused.clear();
        match Game::set_up(board, turn) {
            Ok(position) => {
                self.earlier
                    .push(std::mem::replace(&mut self.position, position));
                shared.say(words);
            }
            Err(SetUpError::Won(side, five)) => {
                shared.notify(
                    NoticeArea::Game,
                    t!(set_up_refused, side, points = all_of(&five)),
                );
                self.refused = five;
            }
            Err(reason @ SetUpError::NoMove) => shared.notify(NoticeArea::Game, reason.to_string()),
        }
    }
}

impl Behaviour for SettingUp {
    fn tab(&self) -> Tab {
        Tab::Analyse
    }

    fn status(&self, _: &Shared) -> String {
        describe::standing(&self.position)
    }

    fn refusal(&self, _: &Shared) -> Option<String> {
        None
    }

    fn can_step(&self, _: Step, _: &Shared) -> bool {
        false
    }

    fn position<'a>(&'a self, _: &'a Shared) -> &'a Game {
        &self.position
    }

    fn marks(&self, shared: &Shared) -> Vec<Mark> {
        (shared.notice.as_ref()).map_or(Vec::new(), |_| marks::named(&self.refused))
    }

    /// A second tap takes a stone away again.
    fn place(&mut self, point: Point, shared: &mut Shared) {
        let there = self.position.board()[point];
        self.put(point, self.tool.filter(|_| self.tool != there), shared);
    }

    fn undo(&mut self, shared: &mut Shared) {
        let Some(position) = self.earlier.pop() else {
            return shared.say(t!(nothing_to_undo));
        };
        (self.position, self.refused) = (position, Vec::new());
        shared.say(sentences!(t!(change_undone), self.sentence()));
    }

    fn hint(&mut self, shared: &mut Shared) {
        shared.say(t!(finish_set_up_first));
    }

    fn step(&mut self, _: Step, shared: &mut Shared) {
        shared.say(t!(finish_set_up_first));
    }
}
