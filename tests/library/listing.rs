//! What enters and leaves My games, and how it is found there.

use gomoku::{
    engine::Strength,
    records::{Source, notation::write_game},
    rules::{Rule, Stone},
    store::{Action, Filter, ListAction, Mode, NoticeArea, Opponent, SavedGame, Standing, Tab},
};

use crate::{
    BLACK_WINS, collection,
    common::{
        device::{A, B, Device, session_text},
        point,
    },
    games,
};

fn export(device: &Device) -> String {
    device.listed(A).iter().map(SavedGame::sgf).collect()
}

#[test]
fn no_game_is_ever_pushed_out() {
    let mut device = Device::keeping();
    let mut played = Vec::from_iter(games(120).map(|game| write_game(&game)));
    for moves in &played {
        device.act(A, Action::NewGame).play(A, moves);
    }
    played.reverse();
    assert_eq!(device.open(A).games(A), played);
    assert_eq!(
        Device::default().import(A, &export(&device)).games(A),
        played
    );
}

#[test]
fn playing_on_and_annotating_change_the_one_record() {
    let mut device = Device::keeping();
    let first = device.play(A, "h8").listed(A).remove(0);
    device
        .play(A, "i9g7")
        .act(A, Action::Undo)
        .act(A, Action::NewGame)
        .open(A);
    let listed = device.listed(A).remove(0);
    device.act(A, ListAction::Open(listed)).play(A, "f6");
    device
        .act(A, Action::Go(Tab::Analyse))
        .act(A, Action::View(1))
        .play(A, "a1");
    let [last] = &Vec::from_iter(device.stored())[..] else {
        panic!("{}", device.dump())
    };
    assert_eq!(
        session_text(last),
        "two-players black 0 played 0,h8i9f6,2:g7,1:a1"
    );
    assert!(last.id() == first.id() && last.date() > first.date());
}

#[test]
fn a_game_that_is_played_on_from_elsewhere_or_with_others_stays_as_it_was() {
    let mut device = Device::default();
    device
        .import(A, "h8i9g7f6")
        .act(A, Action::View(1))
        .act(A, Action::PlayFromHere);
    assert_eq!(device.play(A, "a1").games(A), ["h8a1", "h8i9g7f6"]);

    let mut device = Device::default();
    device
        .import(A, "h8i9g7")
        .act(A, Action::Undo)
        .act(A, Action::Undo);
    assert_eq!(device.play(A, "a1b2").games(A), ["h8a1b2", "h8i9g7"]);

    let mut device = Device::keeping();
    device
        .play(A, "h8i9g7")
        .act(A, Action::PlayComputerFromHere)
        .play(A, "f6")
        .open(A);
    let opponents = device
        .listed(A)
        .into_iter()
        .map(|it| it.facets().unwrap().opponent);
    assert_eq!(device.games(A), ["h8i9g7f6", "h8i9g7"]);
    assert!(opponents.eq([Opponent::Level(Strength::CASUAL), Opponent::TwoPlayers]));
}

#[test]
fn a_game_goes_on_at_its_own_step_even_if_that_had_not_yet_moved() {
    let mut device = Device::default();
    device
        .act(A, Action::SetStrength(Strength::EXPERT))
        .play(A, "h8");
    let game = device
        .act(A, Action::PlayAt(Strength::CASUAL))
        .listed(A)
        .remove(0);
    assert!(
        device
            .act(A, ListAction::Open(game))
            .said(A)
            .starts_with("Opened: Expert.")
    );
    assert_eq!(device.state(A).settings().strength, Strength::EXPERT);
}

#[test]
fn games_are_filtered_and_found_by_name() {
    let mut device = Device::for_two();
    device
        .play(A, BLACK_WINS)
        .import(A, "(;PB[Лена]PW[Qi]RU[Renju];B[aa])");
    device.act(A, Action::SetMode(Mode::Computer)).play(A, "c3");
    let listed = device.listed(A);
    device.act(
        A,
        ListAction::Rename(listed[2].clone(), " Sunday\tFinal ".into()),
    );
    assert_eq!(device.listed(A)[2].title(), "Sunday Final");
    let found = |change: fn(&mut Filter)| {
        let mut filter = Filter::default();
        change(&mut filter);
        let place = |game: &SavedGame| listed.iter().position(|it| it.id() == game.id()).unwrap();
        Vec::from_iter(
            device
                .state(A)
                .library()
                .filtered(&filter)
                .iter()
                .map(place),
        )
    };
    assert_eq!(found(|_| ()), [0, 1, 2]);
    assert_eq!(found(|it| it.words = "final SUN".into()), [2]);
    assert_eq!(found(|it| it.words = "лен".into()), [1]);
    assert_eq!(found(|it| it.rule = Some(Rule::Renju)), [0, 1]);
    assert_eq!(
        found(|it| it.standing = Some(Standing::WonBy(Stone::Black))),
        [2]
    );
    assert_eq!(
        found(|it| it.opponent = Some(Opponent::Level(Strength::CASUAL))),
        [0]
    );
}

#[test]
fn renaming_the_game_on_the_board_makes_no_other_and_lasts() {
    let mut device = Device::keeping();
    let game = device.play(A, "h8").open(B).listed(B).remove(0);
    device
        .act(B, ListAction::Rename(game, "Ours".into()))
        .play(A, "i9")
        .open(A);
    assert_eq!(
        (device.games(A), device.listed(A)[0].title()),
        (vec!["h8i9".into()], "Ours")
    );
}

#[test]
fn each_deletion_goes_from_every_tab_and_can_be_put_back() {
    let mut device = Device::keeping();
    for moves in ["a1", "b1", "c1"] {
        device.act(A, Action::NewGame).play(A, moves);
    }
    let listed = device.open(B).listed(A);
    for game in &listed[..2] {
        device.act(A, ListAction::Delete([game.clone()].into()));
    }
    assert_eq!(
        (device.games(B), device.shows(A)),
        (vec!["a1".into()], String::new())
    );
    assert_eq!(
        device.state(A).library().filtered(&Filter::default()),
        listed
    );
    assert_eq!(device.open(2).games(2), ["a1"]);
    assert_eq!(
        device
            .act(A, ListAction::PutBack(listed[0].clone()))
            .games(B),
        ["c1", "a1"]
    );
}

#[test]
fn a_collection_of_five_thousand_is_a_group_of_its_own_and_comes_in_once() {
    let mut device = Device::keeping();
    let file = Source::record(collection(games(5000)));
    let import = Action::ImportFile("Cup 2018.sgf".into(), file.into(), NoticeArea::Game);
    device.play(A, "h8").act(A, import.clone()).act(A, import);
    assert!(
        device.said(A).contains("already here: 5000 games"),
        "{}",
        device.said(A)
    );
    let library = device.open(A).state(A).library();
    let group = library.filtered(&Filter::of_group("Cup 2018".into()));
    assert_eq!(
        (library.groups(), library.count(&Filter::default())),
        (vec!["Cup 2018"], 1)
    );
    assert!(
        group
            .iter()
            .map(|it| it.session().unwrap().game().clone())
            .eq(games(5000))
    );
    assert_eq!(
        device
            .act(A, ListAction::Delete(group.into()))
            .records
            .len(),
        1
    );
}

#[test]
fn side_lines_and_redo_are_exported_and_an_export_adds_nothing_to_its_own_device() {
    let mut device = Device::keeping();
    device
        .play(A, "h8i9g7")
        .act(A, Action::Undo)
        .act(A, Action::Undo)
        .play(A, "a1b2");
    device
        .act(A, Action::Undo)
        .act(A, Action::NewGame)
        .act(A, Action::Place(point("c3")));
    let (file, listed) = (export(&device), device.listed(A));
    let elsewhere = Device::default().import(A, &file).listed(A);
    assert_eq!(
        session_text(&elsewhere[1]),
        "two-players black 0 played 1,h8a1,2:b2,1:i9g7"
    );
    assert_eq!(device.import(A, &file).listed(A), listed);
}

#[test]
fn a_record_with_no_moves_leaves_the_game() {
    let mut device = Device::keeping();
    assert_eq!(device.play(A, "h8").import(A, "(;SZ[15])").games(A), ["h8"]);
    assert!(device.said(A).contains("no moves"));
}
