//! The coach under exactly five and Renju.

use gomoku::{
    coach::{Coach, Goal, Severity, Verdict},
    engine::Attack,
    rules::{Board, Game, Rule, Size, Stone},
    words::summary,
};

use crate::words;
use crate::{
    common::{point, points},
    followed_by,
};

const FORBIDDEN_BLOCK: &str = "It ends in a forbidden block: a double three.";
const TRAPPED: &str = "A1 does nothing, and loses by force. \
    It walks into a foul: White gets a four at I9, and the block, H8, is a double three.";

fn set_up(rule: Rule, black: &str, white: &str, turn: Stone) -> Game {
    let mut board = Board::new(rule);
    for (names, side) in [(black, Stone::Black), (white, Stone::White)] {
        (points(names).into_iter()).for_each(|point| board.set(point, Some(side)));
    }
    Game::set_up(board, turn).unwrap()
}

/// H8 would be two black threes, and is the only block of White's four at I9.
fn trap(turn: Stone) -> Game {
    set_up(Rule::Renju, "f8 g8 h6 h7 m13", "j10 k11 l12", turn)
}

fn hold() -> Goal {
    Goal::Hold { refuted: vec![] }
}

#[test]
fn hints_know_a_forbidden_block_from_both_sides() {
    let mut coach = Coach::new();
    let win = coach.hint(&trap(Stone::White)).unwrap();
    let idea = format!("White wins by making a four on a diagonal. {FORBIDDEN_BLOCK}");
    assert_eq!((words(&win), win.point), (idea, point("i9")));

    // With these white stones, Black has no win of its own.
    let hemmed_in = set_up(
        Rule::Renju,
        "f8 g8 h6 h7 m13",
        "j10 k11 l12 g7 f9 i6",
        Stone::Black,
    );
    let defence = coach.hint(&hemmed_in).unwrap();
    assert!(words(&defence).contains(FORBIDDEN_BLOCK), "{defence:?}");
    let warning = "Black must avoid its own fouls: 1 point is forbidden.";
    assert!(words(&defence).ends_with(warning), "{defence:?}");
    let ruling = coach.judge(&hemmed_in, hold(), defence.point);
    assert_eq!(ruling.verdict(), Verdict::Solved);

    let sprung = followed_by(&trap(Stone::White), &[win.point]);
    let lost = coach.hint(&sprung).unwrap();
    assert!(words(&lost).starts_with("White wins by a forbidden block"));
    assert!(sprung.board().is_playable(lost.point, Stone::Black));
}

#[test]
fn rulings_know_fouls_and_forbidden_blocks() {
    let mut coach = Coach::new();
    let (attack, within) = (Some(Attack::Fours), 2);
    let won = coach.judge(
        &trap(Stone::White),
        Goal::Win { attack, within },
        point("i9"),
    );
    let sentence = "I9 wins by a forbidden block: Black's H8 would be a double three.";
    assert!(won.verdict() == Verdict::Solved && words(&won).starts_with(sentence));

    for goal in [hold(), Goal::Win { attack, within }] {
        let foul = coach.judge(&trap(Stone::Black), goal, point("h8"));
        assert_eq!(foul.verdict(), Verdict::Wrong { refutation: vec![] });
        assert!(words(&foul).starts_with("H8 is forbidden as a double three."));
    }

    let ignored = coach.judge(&trap(Stone::Black), hold(), point("a1"));
    let refutation = points("i9 h8");
    assert_eq!(ignored.verdict(), Verdict::Wrong { refutation });
    assert_eq!(words(&ignored), TRAPPED);
}

#[test]
fn a_game_lost_to_a_forbidden_block_blames_the_move_before() {
    for (moves, ending) in [
        (
            "a1 i9 h8",
            "White won by Black's foul at move 3, a double three.",
        ),
        ("a1 i9 a3 h8", "White made five at move 4."),
        ("a1 i9", "The game stops after move 2, with no five."),
    ] {
        let game = followed_by(&trap(Stone::Black), &points(moves));
        let review = Coach::new().review(&game, None);
        let [loss] = &review.findings[..] else {
            panic!("{review:?}");
        };
        assert_eq!(words(&*loss.ruling), TRAPPED);
        assert!(review.standings[1..].iter().all(|it| it.black == 0));
        assert!(summary(&review, &game).contains(ending), "{review:?}");
    }
}

#[test]
fn a_needless_foul_is_the_losing_move() {
    let game = followed_by(&trap(Stone::Black), &points("h8"));
    let review = Coach::new().review(&game, None);
    let foul = review.findings.last().unwrap();
    let sentence = "H8 is forbidden as a double three.";
    assert!(words(&*foul.ruling).starts_with(sentence), "{review:?}");
    assert_eq!(foul.severity, Severity::Losing);
    let challenge = &foul.challenge;
    assert_eq!(
        followed_by(&challenge.position, &challenge.solution).foul(),
        None
    );
    assert_eq!(review.standings[1].black, 0);
}

#[test]
fn six_in_a_row_is_advised_only_where_it_wins() {
    for (rule, side, wins) in [
        (Rule::Standard, Stone::Black, false),
        (Rule::Standard, Stone::White, false),
        (Rule::Renju, Stone::Black, false),
        (Rule::Renju, Stone::White, true),
    ] {
        let mut stones = ["e8 f8 g8 i8 j8", "d8 k8"];
        stones.rotate_left(side as usize);
        let hint = Coach::new().hint(&set_up(rule, stones[0], stones[1], side));
        assert_eq!(words(&hint.unwrap()).contains("five"), wins, "{rule:?}");
    }
}

#[test]
fn no_advice_in_a_crowded_renju_game_is_a_foul() {
    let (mut coach, mut rng) = (Coach::new(), fastrand::Rng::with_seed(2));
    let mut positions_with_fouls = 0;
    for _ in 0..4 {
        // Black crowds the centre, and White is scattered.
        let mut game = Game::new(Rule::Renju);
        while !game.is_over() && game.moves().len() < 36 {
            let span = [4..11, 0..15][game.turn() as usize].clone();
            let point = Size::USUAL
                .point(rng.usize(span.clone()), rng.usize(span))
                .unwrap();
            game.play(point).ok();
        }
        for finding in coach.review(&game, None).findings {
            let it = finding.challenge.clone();
            let board = it.position.board();
            assert!(board.is_playable(it.solution[0], it.position.turn()));
            if matches!(it.goal, Goal::Win { .. }) {
                let end = followed_by(&it.position, &it.solution);
                assert_eq!(end.winner(), Some(it.position.turn()));
            }
        }
        for position in (0..game.moves().len()).step_by(2).map(|at| game.after(at)) {
            let board = position.board();
            if Size::USUAL
                .points()
                .any(|point| board.foul(point).is_some())
            {
                positions_with_fouls += 1;
                assert!(board.is_playable(coach.hint(&position).unwrap().point, Stone::Black));
            }
        }
    }
    assert!(positions_with_fouls > 5, "{positions_with_fouls}");
}
