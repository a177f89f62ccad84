use crate::{
    common::{from_fragment, import},
    sample,
};
use gomoku::rules::{Game, Outcome, Point};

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

#[test]
fn exports_and_pasted_links_import_whole() {
    for (name, game) in games() {
        for extension in ["txt", "sgf", "psq", "link"] {
            let file = format!("b11217d/games/{name}.{extension}");
            let read = import(sample(&file).as_bytes()).map(|read| (read.game, read.note));
            assert_eq!(read, Ok((game.clone(), None)), "{file}");
        }
    }
}

#[test]
fn links_open_whole() {
    for (name, game) in games() {
        let link = sample(&format!("b11217d/games/{name}.link"));
        let (_, fragment) = link.split_once('#').unwrap();
        assert_eq!(from_fragment(fragment), Some(Ok(game)), "{name}");
    }
}
