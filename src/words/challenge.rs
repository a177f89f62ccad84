//! What an exercise asks, and its solution.

use super::{Explanation, hint::trap};
use crate::{
    coach::{Challenge, Goal, Win},
    rules::Stone,
    text::{linked, t},
};

/// "Black to play and win by fours in 3 moves."
pub fn task(challenge: &Challenge) -> String {
    let side = challenge.position.turn();
    match challenge.goal {
        Goal::Win { attack, within } => t!(task_win, side, attack, count = within),
        Goal::Hold { .. } => t!(task_hold, side),
        Goal::Match(_) => t!(task_match, side),
    }
}

/// What is left for `side` to do.
pub fn goal(goal: &Goal, side: Stone) -> Explanation {
    match *goal {
        Goal::Win { attack, within } => linked!(goal_win, attack, count = within).into(),
        Goal::Hold { .. } => linked!(goal_hold, side).into(),
        Goal::Match(_) => linked!(goal_match).into(),
    }
}

/// `None` if it has none that can be played.
pub fn solution(challenge: &Challenge) -> Option<Explanation> {
    let point = *challenge.solution.first()?;
    let explanation = match challenge.goal {
        Goal::Win { .. } => {
            let win = Win::of(&challenge.position, &challenge.solution)?;
            Explanation::from(linked!(solution_wins, point, tactic = win.tactic)).and(trap(&win))
        }
        Goal::Hold { .. } => linked!(solution_holds, point).into(),
        Goal::Match(_) => linked!(solution_is_better, point).into(),
    };
    Some(explanation.marking([point]))
}
