//! Setting up a position, stone by stone. The game waits untouched until it is done.

#[cfg(test)]
mod tests;

use super::{Activity, Analysing, Behaviour, Place};
use crate::{
    job::Job,
    rules::{Board, Game, Point, SetUpError, Stone},
    store::{Action, Mark, NoticeArea, Session, Shared, Step, describe, session::Players},
    text::{all_of, sentences, t},
};

#[derive(Clone, Debug)]
pub struct SettingUp {
    /// A change that would leave no game to play is refused, so this always is one.
    position: Game,
    /// What a chosen point gets. `None` erases.
    pub tool: Option<Stone>,
    earlier: Vec<Game>,
    /// The five that the last change would have made.
    refused: Vec<Point>,
    /// Where Cancel leads.
    analysing: Analysing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetUpAction {
    Tool(Option<Stone>),
    Put(Point, Option<Stone>),
    ChangeSide,
    Clear,
    /// The position becomes the game, and is analysed.
    Done,
}

impl SettingUp {
    /// From the position shown, less a move that ended the game.
    pub(super) fn start(analysing: Analysing, shared: &mut Shared) -> Activity {
        let mut shown = shared.session.position().clone();
        if shown.is_over() {
            shown.undo();
        }
        let position = Game::set_up(shown.board().clone(), shown.turn());
        let setting_up = Self {
            position: position.unwrap_or_else(|_| Game::new(shown.rule())),
            tool: Some(Stone::Black),
            earlier: Vec::new(),
            refused: Vec::new(),
            analysing,
        };
        shared.say(sentences([t!(set_up_begun), setting_up.sentence()]));
        Activity::SettingUp(Box::new(setting_up))
    }

    pub fn sentence(&self) -> String {
        let [black_stones, white_stones] =
            Stone::BOTH.map(|side| self.position.board().stones(side).count());
        sentences([
            self.tool_words(),
            t!(stone_count, black_stones, white_stones),
        ])
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Puts the position on the board as a game of its own.
    pub(in crate::store) fn finish(&self, shared: &mut Shared) {
        shared.begin(self.session(shared));
    }

    /// The player has gone elsewhere without Done or Cancel, so their work goes to Recent games.
    pub(in crate::store) fn abandon(&self, shared: &mut Shared) {
        if self.can_undo() {
            shared.recent.set_aside(self.session(shared));
        }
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

    fn put(&mut self, point: Point, stone: Option<Stone>, shared: &mut Shared) {
        let mut board = self.position.board().clone();
        board.set(point, stone);
        shared.cursor = point;
        let words = stone.map_or_else(|| t!(erased, point), |side| t!(played, side, point));
        self.change(board, self.position.turn(), words, shared);
    }

    fn change(&mut self, board: Board, turn: Stone, words: String, shared: &mut Shared) {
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
            Err(reason) => shared.notify(NoticeArea::Game, reason.to_string()),
        }
    }
}

impl Behaviour for SettingUp {
    fn reduce(&mut self, action: Action, shared: &mut Shared) -> Option<Activity> {
        let (board, turn) = (self.position.board().clone(), self.position.turn());
        self.refused.clear();
        match action {
            // A second tap takes a stone away again.
            Action::Place(point) => self.put(
                point,
                self.tool.filter(|&side| board[point] != Some(side)),
                shared,
            ),
            Action::SetUp(SetUpAction::Put(point, stone)) => self.put(point, stone, shared),
            Action::SetUp(SetUpAction::Tool(tool)) => {
                self.tool = tool;
                shared.say(self.tool_words());
            }
            Action::SetUp(SetUpAction::ChangeSide) => {
                let clause = t!(side_to_play, side = turn.opponent());
                self.change(board, turn.opponent(), t!(full_stop, clause), shared);
            }
            Action::SetUp(SetUpAction::Clear) => {
                self.change(Board::new(board.rule()), turn, t!(empty_board), shared)
            }
            Action::Undo => match self.earlier.pop() {
                Some(position) => {
                    self.position = position;
                    shared.say(sentences([t!(change_undone), self.sentence()]));
                }
                None => shared.say(t!(nothing_to_undo)),
            },
            Action::SetUp(SetUpAction::Done) => {
                self.finish(shared);
                return Some(Analysing::start(shared));
            }
            Action::Leave => {
                shared.say(t!(analysing, status = self.analysing.status(shared)));
                return Some(Activity::Analysing(Box::new(self.analysing.clone())));
            }
            Action::Redo => shared.say(t!(nothing_to_redo)),
            Action::Hint | Action::Step(_) => shared.say(t!(finish_set_up_first)),
            _ => {}
        }
        None
    }

    fn place(&self) -> Place {
        Place::Analyse
    }

    fn status(&self, _: &Shared) -> String {
        describe::standing(&self.position)
    }

    fn refusal(&self, _: &Shared) -> Option<String> {
        None
    }

    fn job(&self, _: &Shared) -> Option<Job> {
        None
    }

    fn can_step(&self, _: Step, _: &Shared) -> bool {
        false
    }

    fn position<'a>(&'a self, _: &'a Shared) -> &'a Game {
        &self.position
    }

    fn marks(&self, shared: &Shared) -> Vec<Mark> {
        let named = self.refused.iter().filter(|_| shared.notice.is_some());
        named.copied().map(Mark::Named).collect()
    }
}
