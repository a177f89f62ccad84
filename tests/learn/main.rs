//! Learning from one's own games: from a finished game to an exercise, a lesson and a step.

mod advice;
mod blind_spots;
#[path = "../common/mod.rs"]
mod common;
mod keeping;
mod mistakes;

use gomoku::{
    coach::{Coach, parse_puzzles},
    job::{Answer, Job},
    records::notation::read_game,
    rules::Point,
    store::{Action, State},
};

/// Black ignores an open three at move 7, and White wins.
const LOST: &str = "h8h9g7i9h6j9a1k9a3g9";
const TODAY: u32 = 20_000;

/// What the workers say to the coach's jobs.
fn answer(job: &Job) -> Option<Answer> {
    let mut coach = Coach::new();
    Some(match job.clone() {
        Job::Review(game, player, opening) => {
            let reviewer = gomoku::coach::Reviewer::new(game, player).after_opening(opening);
            Answer::Review(coach.complete(reviewer).into())
        }
        Job::Judge(game, goal, point) => Answer::Ruling(coach.judge(&game, goal, point).into()),
        Job::Blame(game, played, better) => {
            Answer::Blame(coach.blame(&game, played, better)?.into())
        }
        Job::Clue(challenge) => Answer::Hint(coach.clue(&challenge)?),
        _ => return None,
    })
}

fn next_answer(state: &State) -> Option<Action> {
    let mut requests = state.requests().iter();
    requests.find_map(|it| Some(Action::Answer(it.ticket, answer(&it.job)?.into())))
}

fn act(state: State, action: impl Into<Action>) -> State {
    let mut state = state.reduce(action.into());
    while let Some(answer) = next_answer(&state) {
        state = state.reduce(answer);
    }
    state
}

/// The player's next move, or else the computer's.
fn turn(state: &State, point: Point) -> Action {
    let mut requests = state.requests().iter();
    let request = requests.find(|it| matches!(*it.job, Job::Move(..)));
    request.map_or(Action::Place(point), |it| Action::AiMove(it.ticket, point))
}

fn points(moves: &str) -> Vec<Point> {
    read_game(moves).unwrap().points()
}

/// A new game against the computer, with both sides' moves. Its review is still to be answered.
fn played(state: State, moves: &str) -> State {
    let play = |state: State, point| {
        let action = turn(&state, point);
        state.reduce(action)
    };
    points(moves)
        .into_iter()
        .fold(state.reduce(Action::NewGame), play)
}

fn reviewed(state: State, moves: &str) -> State {
    act(played(state, moves), Action::NewDay)
}

fn fresh() -> State {
    let puzzles = parse_puzzles(include_str!("../../content/puzzles.txt")).unwrap();
    State::default()
        .on(TODAY)
        .reduce(Action::PuzzlesLoaded(puzzles.into()))
}

/// Plays the solution of the exercise on the board, by the hints of a copy of it.
fn solve(mut state: State) -> State {
    while state.status() != "Solved" {
        let hinted = act(act(state.clone(), Action::Hint), Action::Hint);
        assert!(
            hinted.announcement().text.contains("Play "),
            "{}",
            hinted.announcement().text
        );
        state = act(state, Action::Place(hinted.cursor()));
    }
    state
}

fn said(state: &State) -> &str {
    &state.announcement().text
}
