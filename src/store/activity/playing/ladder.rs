//! Climbing the ladder. Steps are only ever offered: the level changes when the player says so.

use crate::{
    engine::Strength,
    store::{Opponent, SavedGame, Shared, Standing},
};

pub fn credit_a_win(shared: &mut Shared) {
    if let Some((true, strength)) = shared.session.result()
        && !shared.session.players().is_helped
    {
        shared.progress.beat(strength);
    }
}

/// After a win at the step that is set.
pub fn step_up(shared: &Shared) -> Option<Strength> {
    let strength = shared.settings.strength;
    strength
        .above()
        .filter(|_| shared.session.result() == Some((true, strength)))
}

/// After two losses in a row at it.
pub fn step_down(shared: &Shared) -> Option<Strength> {
    let strength = shared.settings.strength;
    let lost = Some((false, strength));
    let lower = strength
        .below()
        .filter(|_| shared.session.result() == lost)?;
    let is_another_ending = |game: &&SavedGame| {
        let facets = game
            .facets()
            .filter(|it| it.standing != Standing::Unfinished);
        facets.is_some_and(|it| matches!(it.opponent, Opponent::Level(_)))
            && Some(*game) != shared.filed.as_ref()
    };
    let before = shared.library.games().find(is_another_ending)?.session()?;
    (before.result() == lost).then_some(lower)
}

#[cfg(test)]
mod tests {

    use crate::{
        engine::Strength,
        store::{Action, State, Switch, Tab, testing::point},
    };

    /// The player's moves and the computer's, in turn.
    fn play(state: State, moves: &str) -> State {
        moves.split(' ').map(point).fold(state, |state, point| {
            let reply = state.job().map(|_| Action::AiMove(state.ticket(), point));
            state.reduce(reply.unwrap_or(Action::Place(point)))
        })
    }

    fn win(state: State) -> State {
        play(state, "h8 a1 i8 a2 j8 a3 k8 c1 l8")
    }

    fn lose(state: State, first: &str) -> State {
        play(state, &format!("{first} a1 h10 a2 j8 a3 m8 a4 m12 a5"))
    }

    fn step(number: u8) -> Option<Strength> {
        Strength::from_number(number)
    }

    #[test]
    fn a_win_offers_the_next_step_and_changes_nothing_by_itself() {
        let casual = Strength::default();
        let won = win(State::default());
        assert_eq!(
            (won.step_up(), won.progress().beaten),
            (casual.above(), Some(casual))
        );
        assert!(
            won.said().contains("You can try Casual 2 next."),
            "{}",
            won.said()
        );
        assert_eq!(won.clone().act(Action::NewGame).settings().strength, casual);

        let next = won.act(Action::PlayAt(casual.above().unwrap()));
        assert_eq!(
            (next.shows().as_str(), next.settings().strength),
            ("", casual.above().unwrap())
        );
        assert!(win(next).said().contains("You beat Casual 2 in 5 moves."));
        assert_eq!(
            win(State::default().act(Action::SetStrength(Strength::MASTER))).step_up(),
            None
        );
    }

    #[test]
    fn a_win_with_a_head_start_is_not_credited() {
        let terms = crate::store::Terms {
            head_start: 1,
            ..State::default().terms()
        };
        let won = win(State::default().act(Action::Begin(terms)).next_page(None));
        assert!(won.position().is_over() && won.progress().beaten.is_none());
    }

    #[test]
    fn two_losses_in_a_row_offer_the_step_below() {
        let again = |state: State| state.act(Action::NewGame);
        let once = lose(State::default(), "h8");
        assert_eq!(once.step_down(), None);
        assert_eq!(
            lose(again(once.clone()), "g7").step_down(),
            Strength::default().below()
        );
        assert_eq!(
            lose(again(win(again(once.clone()))), "g7").step_down(),
            None
        );
        let higher = once.act(Action::PlayAt(step(9).unwrap()));
        assert_eq!(lose(higher, "g7").step_down(), None);
        let lowest = State::default().act(Action::SetStrength(Strength::BEGINNER));
        assert_eq!(lose(again(lose(lowest, "h8")), "g7").step_down(), None);
    }

    #[test]
    fn only_an_unaided_win_is_credited_and_only_against_the_weakest_step_that_moved() {
        let begun = play(State::default(), "o15 o1");
        let helps: [&[Action]; 6] = [
            &[Action::Set(Switch::ShowThreats, true)],
            &[true, false].map(|on| Action::Set(Switch::ShowThreats, on)),
            &[Action::Hint],
            &[Action::Undo, Action::Redo],
            &[Action::Go(Tab::Analyse), Action::Leave],
            &[Action::View(0), Action::PlayFromHere],
        ];
        for help in helps {
            let helped = help.iter().cloned().fold(begun.clone(), State::act);
            let won = win(helped.next_page(None));
            assert!(
                won.step_up().is_some() && won.progress().beaten.is_none(),
                "{help:?}"
            );
        }
        let raised = win(begun.act(Action::SetStrength(Strength::MASTER)));
        assert_eq!(raised.progress().beaten, Some(Strength::default()));
        let lower = win(raised.act(Action::PlayAt(step(1).unwrap())));
        assert_eq!(lower.progress().beaten, Some(Strength::default()));
    }
}
