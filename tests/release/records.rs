use crate::{
    act,
    common::device::session_text,
    common::{from_fragment, import},
    games_in, sample,
};
use gomoku::{
    records::{
        Source,
        notation::{read_game, write_game},
    },
    rules::{Board, Game, Outcome, Point, Size, Stone},
    store::{Action, NoticeArea, State},
};

/// Each game's name, and the game that its files must give.
fn games() -> Vec<(String, Game)> {
    let read = |row: &str| {
        let [name, result, moves] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let moves = moves.split(' ').map(|name| name.parse::<Point>().unwrap());
        let game = Game::from_moves(moves).unwrap();
        let replayed = game
            .outcome()
            .map_or("unfinished".into(), Outcome::to_string);
        assert_eq!(replayed, result, "{name}");
        (name.into(), game)
    };
    sample("b11217d/games.tsv").lines().map(read).collect()
}

/// The releases called the top left A1. Their SGF and PSQ keep their picture, under mirrored names.
fn named_today(game: &Game, extension: &str) -> Game {
    if !["sgf", "psq"].contains(&extension) {
        return game.clone();
    }
    let mirrored = |point: Point| {
        Size::USUAL
            .point_from_top(point.column(), point.row())
            .unwrap()
    };
    let (start, mut board) = (game.after(0), Board::new(game.rule()));
    for side in Stone::BOTH {
        start
            .board()
            .stones(side)
            .for_each(|point| board.set(mirrored(point), Some(side)));
    }
    let moves = Vec::from_iter(game.points().into_iter().map(mirrored));
    Game::set_up(board, start.turn())
        .unwrap()
        .followed_by(&moves)
        .unwrap()
}

#[test]
fn exports_and_pasted_links_import_whole() {
    for (name, game) in games() {
        for extension in ["txt", "sgf", "psq", "link"] {
            let file = format!("b11217d/games/{name}.{extension}");
            let read = import(sample(&file).as_bytes()).map(|read| (read.game, read.note));
            // That game is won by six in a row, and those files name no rule.
            let hangs_on_the_rule = name == "black-wins" && ["txt", "psq"].contains(&extension);
            let note = "The record names no rule, and under Exactly five, nobody would have won.";
            let expected = (
                named_today(&game, extension),
                hangs_on_the_rule.then(|| note.into()),
            );
            assert_eq!(read, Ok(expected), "{file}");
        }
    }
}

#[test]
fn links_open_whole() {
    for (name, game) in games() {
        let link = sample(&format!("b11217d/games/{name}.link"));
        let (_, fragment) = link.split_once('#').unwrap();
        let state = act(State::default(), Action::OpenLink(fragment.into()));
        assert_eq!(*state.position(), game, "{name}");
        assert_eq!(from_fragment(fragment), Some(Ok(game)), "{name}");
    }
}

#[test]
fn exports_with_a_rule_or_a_set_up_import_whole() {
    for (name, extensions, game) in [
        ("foul", "txt sgf psq", "renju:f8a1g8c1h6e1h7a3h8"),
        (
            "past-six",
            "txt sgf psq",
            "standard:c10a1d10c1e10e1g10g1h10i1f10o15",
        ),
        ("set-up", "txt sgf", "renju:setup:g7g8-a1-w:h8i9"),
    ] {
        for extension in extensions.split(' ') {
            let read = import(sample(&format!("4750677/games/{name}.{extension}"))).unwrap();
            assert_eq!(
                (write_game(&read.game), read.note),
                (
                    write_game(&named_today(&read_game(game).unwrap(), extension)),
                    None
                ),
                "{name}.{extension}"
            );
        }
    }
}

/// The collection was exported from the page that wrote that save.
#[test]
fn a_collection_gives_an_empty_device_every_game_with_its_players_lines_and_words() {
    let file = Source::record(sample("4750677/games/all.sgf"));
    let state = act(
        State::default(),
        Action::Import(file.into(), NoticeArea::Sharing),
    );
    let games = Vec::from_iter(state.library().games().map(session_text));
    let save = sample("4750677/saves/everything.txt");
    assert_eq!((games.len(), games), (8, games_in(&save)));
}
