use super::State;
use crate::{
    job::{Answer, Job},
    records::notation::write_tree,
    records::{Format, Source},
    rules::{Point, Rule},
    store::{Action, NoticeArea, Standing, Step, Tab, read_record, testing::point},
    text::t,
};

const AREA: NoticeArea = NoticeArea::Sharing;

fn ask(state: State, record: &str) -> State {
    state.reduce(Action::Import(Source::record(record).into(), AREA))
}

fn answer(state: &State) -> Action {
    let Some(Job::Import(source, rule)) = state.job() else {
        panic!("no import is waiting");
    };
    Action::Answer(
        state.ticket(),
        Answer::Import(read_record(&source, rule, &crate::records::PlainHost)).into(),
    )
}

fn imported(record: &str) -> State {
    let state = ask(State::default(), record);
    let answer = answer(&state);
    state.reduce(answer)
}

#[test]
fn a_failed_import_says_so_and_the_computer_goes_on() {
    let thinking = State::default().reduce(Action::Place(Point::CENTRE));
    let waiting = ask(thinking.clone(), "a1");
    let failure = Action::WorkerFailed(waiting.ticket());
    let failed = waiting.reduce(failure);
    assert!(failed.notice(AREA).unwrap().starts_with("Nothing was"));
    assert_eq!(failed.session(), thinking.session());
    assert_eq!(failed.requests(), thinking.requests());
}

#[test]
fn a_later_import_or_game_replaces_an_import_that_waits() {
    let first = ask(State::default(), "a1");
    let second = ask(first.clone(), "b2").reduce(answer(&first));
    let loaded = second.clone().reduce(answer(&second));
    assert_eq!(write_tree(loaded.session().tree()), "b2");
    assert!(loaded.others().is_empty() && loaded.job().is_none());
    assert_eq!(first.reduce(Action::NewGame).job(), None);
}

#[test]
fn a_link_that_names_only_a_rule_opens_an_empty_board() {
    let state = State::default().reduce(Action::OpenLink("renju:".into()));
    assert_eq!(state.session().game().rule(), Rule::Renju);
    assert_eq!(state.library().games().len(), 0);
}

#[test]
fn an_export_says_what_its_format_cannot_hold() {
    let exports = |record| Format::ALL.map(|format| imported(record).export(format));
    let [text, sgf, psq] = exports("(;B[hh](;W[ig])(;W[ao]C[No]))");
    assert_eq!(
        text,
        Ok(("freestyle:h8i9".into(), Some(t!(only_the_main_line))))
    );
    assert_eq!(psq.unwrap().1, Some(t!(only_the_main_line)));
    let (sgf, note) = sgf.unwrap();
    assert_eq!(note, None);
    assert_eq!(write_tree(imported(&sgf).session().tree()), "h8i9,1:a1:No");

    let [text, _, psq] = exports("(;AB[hh])");
    assert_eq!(text, Ok(("freestyle:setup:h8--w".into(), None)));
    assert_eq!(psq, Err(t!(psq_cannot_hold_set_up)));
    assert_eq!(exports("(;(;)(;B[hh]))")[0], Err(t!(only_side_lines)));
}

const BLACKS_SIX: &str = "a1a3b1c3c1e3e1g3f1i3d1";

fn import(state: State, record: &str) -> State {
    state.act(Action::Import(Source::record(record).into(), AREA))
}

#[test]
fn the_notice_names_the_rule_and_one_tap_changes_it() {
    let playing = State::default()
        .act(Action::SetRule(Rule::Renju))
        .play("a1");
    let state = import(playing, "h8 i9").act(Action::Go(Tab::Analyse));
    assert_eq!(state.rules_offered(AREA), []);
    let state = import(state, "h8 i9 g7");
    assert_eq!(
        state.notice(AREA),
        Some("Loaded a game of 3 moves. White to play. Rule: Renju.")
    );
    assert_eq!(state.rules_offered(AREA), [Rule::Freestyle, Rule::Standard]);

    let recent = state.others();
    let state = state.act(Action::CorrectRule(Rule::Freestyle));
    assert_eq!(state.notice(AREA), Some("Rule: Freestyle. White to play."));
    assert_eq!(state.rules_offered(AREA), [Rule::Standard, Rule::Renju]);
    assert_eq!((state.tab(), state.others()), (Tab::Analyse, recent));
    assert_eq!(write_tree(state.session().tree()), "h8i9g7");
}

#[test]
fn only_a_rule_that_fits_is_offered() {
    let state = imported("f8a1g8a3h6a5h7a7h8o1");
    assert_eq!(state.rules_offered(AREA), [Rule::Standard]);
    assert_eq!(
        state
            .act(Action::CorrectRule(Rule::Renju))
            .position()
            .rule(),
        Rule::Freestyle
    );
}

#[test]
fn a_plain_link_is_freestyle_and_says_so() {
    let state = State::default()
        .act(Action::SetRule(Rule::Renju))
        .act(Action::OpenLink("h8".into()));
    let notice = "Loaded a game of 1 move. Your move, as White. Rule: Freestyle.";
    assert_eq!(state.notice(NoticeArea::Game), Some(notice));
    let state = state.act(Action::CorrectRule(Rule::Renju)).play("i9");
    assert!(state.session().is_ready_to_send() && state.position().rule() == Rule::Renju);
}

#[test]
fn one_tap_changes_the_rule_of_a_whole_collection() {
    let state = imported("(;B[hh])(;B[ii])(;RU[Renju];B[jj])");
    assert!(
        state
            .notice(AREA)
            .unwrap()
            .ends_with("Rule: Freestyle, Renju.")
    );
    let state = state.act(Action::CorrectRule(Rule::Renju));
    let listed = Vec::from_iter(state.others().iter().map(|it| it.facets().unwrap().rule));
    assert_eq!(
        (state.position().rule(), listed),
        (Rule::Renju, vec![Rule::Renju; 2])
    );
}

#[test]
fn a_collection_is_counted_as_it_is_listed() {
    let twice = "(;B[hh])(;B[hh])";
    let state = import(State::default().play("a1"), twice);
    let notice =
        "Imported 1 game. See My games. Left out as already here: 1 game. Rule: Freestyle.";
    assert_eq!(
        (state.notice(AREA), state.others().len()),
        (Some(notice), 1)
    );
    let state = imported(twice);
    assert!(
        state
            .notice(AREA)
            .unwrap()
            .starts_with("Imported 1 game. The first is on the board")
    );
    assert!(state.others().is_empty());
}

#[test]
fn a_resignation_is_the_result_until_the_game_is_played_on() {
    let state = imported("(;RE[B+R]PB[Lee]PW[Qi]EV[Cup]DT[2018];B[hh];W[ii])");
    assert_eq!(state.status(), "Black wins by resignation");
    assert_eq!(
        state.session().meaning().unwrap(),
        "Black: Lee, White: Qi. Cup, 2018."
    );
    assert_eq!(
        state.clone().act(Action::Go(Tab::Analyse)).status(),
        state.status()
    );
    let played_on = state.clone().play("a1");
    let notice =
        "Black A1. The record ended before this move: Black wins by resignation. Undo goes back.";
    assert_eq!(
        (&*played_on.status(), played_on.notice(NoticeArea::Game)),
        ("White to play", Some(notice))
    );
    assert_eq!(
        state.clone().act(Action::PlayComputerFromHere).status(),
        "Black to play"
    );
    let undone = state.clone().act(Action::Undo);
    assert_eq!(undone.status(), "White to play");
    assert_eq!(undone.act(Action::Redo).status(), state.status());
    let facets = state.act(Action::NewGame).others()[0].facets().unwrap();
    assert_eq!(facets.standing, Standing::WonBy(crate::rules::Stone::Black));
}

#[test]
fn a_winner_that_the_record_contradicts_is_never_announced_alone() {
    let otherwise = "The record says otherwise: Black wins.";
    let state = imported(&format!("{BLACKS_SIX} 1-0"));
    assert_eq!(state.status(), "Black wins");
    let state = state.act(Action::CorrectRule(Rule::Renju));
    assert_eq!(state.status(), "White wins (disputed)");
    let stepped = state
        .clone()
        .act(Action::Step(Step::Previous))
        .act(Action::Step(Step::Next));
    for words in [
        state.notice(AREA).unwrap(),
        &state.session().meaning().unwrap(),
        &state.last_move_words(),
        &stepped.announcement().text,
        imported(&format!("renju:{BLACKS_SIX} 1-0"))
            .notice(AREA)
            .unwrap(),
    ] {
        assert!(words.contains(otherwise), "{words}");
    }
}

#[test]
fn labels_and_marks_are_spoken_on_their_own_move() {
    let state = imported("(;B[hh]LB[aa:A\\:1][hh:黑]TR[hh]SQ[bb:cb]CR[dd]MA[ee][zz];W[ii])");
    assert_eq!(state.cell_name(point("a15")), "A15, empty");
    for tab in [Tab::Play, Tab::Analyse] {
        let state = state
            .clone()
            .act(Action::Go(tab))
            .act(Action::Step(Step::Previous));
        assert_eq!(state.cell_name(point("a15")), "A15, empty, label A:1");
        let marks = "Marked: H8, triangle; H8, label 黑; E11, cross; D12, circle; B14, square; C14, square; A15, label A:1.";
        assert!(
            state.announcement().text.ends_with(marks),
            "{:?}",
            state.announcement()
        );
    }
}

#[test]
fn a_pass_and_every_property_survive_a_save_and_a_review() {
    let state =
        imported("(;RU[RIF]RE[B+R]EV[a:b,c];B[hh];W[]LB[aa:x];B[ih];W[];B[jh];W[];B[kh];W[])");
    assert_eq!(state.last_move_words(), "White passes.");
    let reopened = state.next_page(None);
    assert_eq!(reopened.export(Format::Sgf), state.export(Format::Sgf));
    let reviewed = reopened.act(Action::Go(Tab::Analyse));
    let (_, review) = reviewed.shared.last_review.as_ref().unwrap();
    assert_eq!(
        (review.standings.len(), review.standings[8].black),
        (9, 100)
    );
}

#[test]
fn a_pass_that_loses_is_the_reviews_finding() {
    let state = imported("renju:h8h9i8i7j8passg8").act(crate::store::ReviewAction::Open);
    let said = &state.announcement().text;
    assert!(
        said.contains("Move 6, White's losing move") && said.contains("pass loses"),
        "{said}"
    );
}

#[test]
fn a_record_outlives_a_change_of_rule_and_a_game_played_from_it() {
    let state = imported("(;RU[Renju]RE[B+R]PB[Lee];B[hh](;W[ig]C[x])(;W[]))");
    let replayed = state.clone().act(Action::SetRule(Rule::Freestyle));
    assert_eq!(
        write_tree(replayed.session().tree()),
        "h8i9,black:Lee,2::x,.XR:B+R"
    );
    let taken_up = state.act(Action::PlayComputerFromHere);
    assert_eq!(taken_up.session().credits(), None);
    assert_eq!(
        taken_up.act(Action::RestorePrevious).status(),
        "Black wins by resignation"
    );
}
