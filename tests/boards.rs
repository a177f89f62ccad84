//! Other sizes of board, Caro, X and O, and a head start, as a player or a record meets them.

mod common;

use common::{from_fragment, game, import};
use gomoku::{
    coach::{Coach, Fact, Goal},
    engine::{Engine, Strength, even_opening, light_move},
    records::{Format, notation::write_game},
    rules::{Game, IllegalMove, Point, Rule, Size, Stone, System},
    store::{Action, Command, Mode, Start, State, Switch, Terms},
};

fn sizes() -> impl Iterator<Item = Size> {
    (9..=20).map(|lines| Size::new(lines).unwrap())
}

fn boards() -> impl Iterator<Item = Game> {
    let all = sizes().flat_map(|size| Rule::ALL.map(|rule| (rule, size)));
    all.filter(|&(rule, size)| rule.allows(size))
        .map(|(rule, size)| Game::sized(rule, size))
}

fn enter(state: State, entries: &str) -> State {
    entries.split(' ').fold(state, |state, entry| {
        let command = Command::parse(entry, state.position().size()).unwrap();
        state.reduce(Action::Type(command))
    })
}

fn begin(state: State, change: impl Fn(Terms) -> Terms) -> State {
    let terms = change(state.terms());
    state.reduce(Action::Begin(terms))
}

fn two_players() -> State {
    State::default().reduce(Action::SetMode(Mode::TwoPlayers))
}

#[test]
fn a_point_stays_on_its_own_board() {
    assert_eq!([8, 21].map(Size::new), [None; 2]);
    for size in sizes() {
        assert_eq!(size.points().count(), size.area());
        assert!(
            size.points()
                .all(|it| size.parse(&it.to_string()) == Ok(it))
        );
        assert_eq!(size.last().row_from_top(), 0);
    }
    assert_eq!(Size::LARGEST.last().to_string(), "T20");
    let refusal = Game::sized(Rule::Freestyle, Size::SMALLEST).play(Point::CENTRE);
    assert_eq!(refusal, Err(IllegalMove::OffBoard(Point::CENTRE)));
    assert_eq!(
        Game::sized(Rule::Renju, Size::LARGEST),
        Game::new(Rule::Renju)
    );
}

#[test]
fn every_format_carries_the_rule_and_the_size() {
    let mut rng = fastrand::Rng::with_seed(1);
    for empty in boards() {
        let mut played = empty
            .followed_by(&[empty.size().last(), empty.size().first()])
            .unwrap();
        // In SGF this corner of the largest board is spelled as a pass is on the others.
        played
            .play(empty.size().point(empty.size().lines() - 1, 0).unwrap())
            .unwrap();
        for _ in 0..5 {
            let free = Vec::from_iter(played.board().empty_points());
            played.play(rng.choice(free).unwrap()).unwrap();
        }
        for format in Format::ALL {
            let text = format.export(&played).unwrap();
            let imported = import(&text).unwrap();
            assert_eq!((&imported.game, imported.note), (&played, None), "{text}");
        }
        for game in [played.clone(), played.with_head_start(Stone::White, 2)] {
            assert_eq!(from_fragment(&write_game(&game)), Some(Ok(game)));
        }
    }
}

#[test]
fn a_size_is_read_wherever_a_record_states_it() {
    for (record, read) in [
        ("See https://example.org/#19:j10k11.", "19:j10k11"),
        ("https://example.org/#caro:19:j10k11", "caro:19:j10k11"),
        ("https://example.org/#9%3Ae5", "9:e5"),
        ("[GameType \"61,19\"]\n1. s19", "19:s19"),
        ("Cup, 13×13\ng7", "13:g7"),
        ("[Rule \"Caro\"][Size \"20\"] t20", "caro:20:t20"),
        ("(;GM[1]SZ[19]RU[Gomoku];B[ss])", "19:s1"),
        ("(;GM[4]SZ[9]KM[0]AB[aa];W[ii])", "9:setup:a9--w:i1"),
        ("20\n20\n1\n0 19\n", "20:t20"),
        (" 9:f5e5", "9:f5e5"),
        ("My game: 9:f5e5", "9:f5e5"),
        ("My game\n9:f5e5", "9:f5e5"),
        ("[Black \"Ann\"]\n9:f5e5", "9:f5e5"),
        ("See https://example.org/#p16q17 now", "19:p16q17"),
        // These numbers are no sizes.
        ("Cup R1\n10:\nh8 i9", "h8i9"),
        ("12: h8 i9", "h8i9"),
        ("Game 12:h8 i9", "h8i9"),
        (
            "1:a1 2:a2 3:a3 4:a4 5:a5 6:a6 7:a7 8:a8\n9:o15",
            "a1a2a3a4a5a6a7a8o15",
        ),
    ] {
        assert_eq!(write_game(&import(record).unwrap().game), read, "{record}");
    }
    assert_eq!(from_fragment("19:"), Some(Ok(game("19:"))));
}

#[test]
fn text_with_no_size_gets_the_smallest_common_board_that_holds_it() {
    for (record, read, lines) in [
        ("h8 p9", "19:h8p9", 19),
        ("h8 i16 t1", "20:h8i16t1", 20),
        ("setup:a20--w", "20:setup:a20--w", 20),
    ] {
        let imported = import(record).unwrap();
        assert_eq!(write_game(&imported.game), read);
        assert!(
            imported
                .note
                .unwrap()
                .contains(&format!("{lines}x{lines} board"))
        );
    }
}

#[test]
fn a_record_that_fits_no_board_is_refused_by_its_cause() {
    for (record, cause) in [
        ("9:e5j5", "“j5”, is off the board"),
        ("19:j10 k11\np16 nice", "“nice”"),
        ("https://example.org/#20:j10a2…", "cut short"),
        ("renju:h8p9", "“p9”, is off the board"),
        ("renju:19:j10", "Renju's is 15x15"),
        ("(;SZ[19]RU[Renju];B[aa])", "Renju's is 15x15"),
        ("(;GM[1]SZ[19];B[pd];W[dp])", "another game"),
        ("(;SZ[9]KM[6.5];B[ee])", "another game"),
    ] {
        let why = import(record).unwrap_err().to_string();
        assert!(why.contains(cause), "{record}: {why}");
    }
}

#[test]
fn caro_is_won_by_exactly_five_that_are_not_closed_at_both_ends() {
    for (set_up, five, wins) in [
        ("d8e8f8g8-c8", "h8", true),
        ("d8e8f8g8-c8i8", "h8", false),
        ("d8e8f8g8-c8j8", "h8", true),
        ("a8b8c8d8-f8", "e8", true),
        ("c8d8e8f8g8-b8h8", "a1", false),
        ("d8e8f8g8i8-", "h8", false),
        ("d8e8f8g8h4h5h6h7-c8i8", "h8", true),
    ] {
        let played = game(&format!("caro:setup:{set_up}-b:{five}"));
        assert_eq!(played.winner().is_some(), wins, "{set_up}");
    }
    let past_it = import("d8c8e8i8f8a1g8a3h8a5").unwrap();
    assert_eq!(past_it.game.rule(), Rule::Caro);
    let aside =
        import("(;B[dh];W[ch];B[eh];W[ih];B[fh];W[aa];B[gh](;W[ac];B[hh])(;W[ae];B[hh];W[ag]))");
    assert_eq!(aside.unwrap().game.winner(), Some(Stone::Black));
    assert!(past_it.note.unwrap().contains("blocked at both ends"));
}

#[test]
fn every_step_finds_caros_one_block_of_a_four_with_both_ends_free() {
    let (position, mut engine) = (game("caro:setup:d8a1-f8g8h8i8-b"), Engine::new());
    for (strength, seed) in Strength::all().zip(0..) {
        let chosen = engine.choose(&position, strength, seed, &Default::default);
        assert_eq!(chosen.unwrap().to_string(), "J8", "{strength}");
    }
}

#[test]
fn the_computer_opens_and_plays_to_the_end_on_every_board() {
    let mut engine = Engine::new();
    for (empty, seed) in boards().zip(0..) {
        assert_eq!(
            light_move(&empty, Strength::CASUAL, seed),
            Some(empty.size().centre())
        );
        let mut played = even_opening(&empty, seed);
        while let Some(point) = engine.choose(&played, Strength::CLUB, seed, &Default::default) {
            played.play(point).unwrap();
        }
        assert_eq!(played.cleared(), empty);
    }
}

#[test]
fn a_size_lasts_from_game_to_game_until_renju() {
    let size = Size::LARGEST;
    let large = enter(
        begin(two_players(), |terms| Terms { size, ..terms }),
        "t20 a1",
    );
    assert_eq!(write_game(large.position()), "20:t20a1");
    let listed = large.library().games().next().unwrap().summary().unwrap();
    assert_eq!(listed.game(), large.position());
    let next = large.reduce(Action::NewGame);
    assert_eq!(next.position().size(), size);
    let renju = next.reduce(Action::SetRule(Rule::Renju));
    assert_eq!(
        (renju.position().size(), renju.cursor()),
        (Size::USUAL, Point::CENTRE)
    );
    assert!(
        Command::parse("j1", Size::SMALLEST)
            .unwrap_err()
            .contains("A to I")
    );
}

#[test]
fn a_closed_five_is_explained() {
    let caro = two_players().reduce(Action::SetRule(Rule::Caro));
    let state = enter(caro, "d8 c8 e8 i8 f8 a1 g8 a3 h8");
    assert!(state.announcement().text.contains("blocked at both ends"));
    let position = game("caro:setup:d8e8f8g8-c8i8c3d3e3-b");
    let hold = Goal::Hold {
        refuted: Vec::new(),
    };
    let ruling = Coach::new().judge(&position, hold, Point::CENTRE);
    assert_eq!(ruling.cause.unwrap().fact, Fact::ClosedFive);
}

#[test]
fn x_and_o_are_said_for_the_sides_but_not_in_a_players_words() {
    let state = enter(two_players().reduce(Action::PlayCaro), "h8");
    assert!(state.announcement().text.starts_with("X H8"));
    let state = enter(state, "i9 o");
    assert!(state.announcement().text.contains("O") && state.announcement().text.contains("I9"));
    assert!(
        import("(;SZ[Black];B[hh])")
            .unwrap_err()
            .to_string()
            .contains("Black")
    );
    let swap2 = state
        .clone()
        .reduce(Action::SetStart(Start::new(System::Swap2, false)));
    assert!(swap2.announcement().text.contains("picks a side"));
    let state = enter(state.reduce(Action::Set(Switch::XAndO, false)), "j8");
    assert!(state.announcement().text.starts_with("Black J8"));
}

#[test]
fn a_head_start_is_apart_and_lasts_from_game_to_game() {
    for (size, player) in sizes().zip(Stone::BOTH.into_iter().cycle()) {
        let state = begin(State::default(), |terms| Terms {
            size,
            player,
            head_start: 3,
            ..terms
        });
        let next = state.reduce(Action::NewGame);
        let (board, stones) = (
            next.position().board(),
            Vec::from_iter(next.position().board().stones(player)),
        );
        assert_eq!(
            (stones.len(), board.stones(player.opponent()).count()),
            (3, 0)
        );
        for (a, b) in [(0, 1), (0, 2), (1, 2)].map(|(a, b)| (stones[a], stones[b])) {
            let (across, up) = (a.column().abs_diff(b.column()), a.row().abs_diff(b.row()));
            assert!(across != 0 && up != 0 && across != up);
        }
        assert_eq!(
            next.reduce(Action::PlayAt(Strength::CLUB))
                .terms()
                .head_start,
            0
        );
    }
}

#[test]
fn a_shortened_link_is_refused_only_if_its_last_row_may_have_lost_a_digit() {
    let loads = |moves: &str| import(format!("https://example.org/#{moves}…")).is_ok();
    assert!(loads("9:e5a1") && loads("19:e5a2") && loads("caro:20:e5a3"));
    assert!(!loads("19:e5a1") && !loads("20:e5a2") && !loads("caro:20:e5a2"));
}
