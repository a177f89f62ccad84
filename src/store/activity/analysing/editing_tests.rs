//! Writing in a record, and sending or printing it.

use crate::{
    coach::Goal,
    print::Style,
    records::{Format, Means, Source, Stated, notation::write_tree, properties::Symbol},
    rules::{Size, Stone},
    store::{
        Action, Activity, AnalyseAction, Edit, NoticeArea, Pen, SetUpAction, Sheet, State, Step,
        Stop, Switch, Tab,
        testing::{loaded, point},
    },
};

const MARKUP: &str = "<b>&</text>\"]\\";

fn analysing(record: &str) -> State {
    loaded(record).act(Action::Go(Tab::Analyse))
}

fn edit(state: State, edit: Edit) -> State {
    state.act(Action::Edit(edit.into()))
}

fn comment(state: State, text: &str) -> State {
    edit(state, Edit::Comment(text.into()))
}

fn tree(state: &State) -> String {
    write_tree(state.session().tree())
}

fn annotated() -> State {
    let state = analysing("(;B[hh](;W[ig];B[gi])(;W[hg]))").act(AnalyseAction::Annotate);
    let state = comment(state.enter(&["previous", "other"]), MARKUP);
    let state = state.act(Action::TakePen(Pen::Label(MARKUP.into())));
    edit(state.play("a1"), Edit::Name(Stone::Black, MARKUP.into()))
}

fn published(state: State, sheet: Sheet) -> Vec<String> {
    state.act(Action::Open(sheet)).published().into()
}

#[test]
fn every_edit_is_saved_and_exported_and_one_undo_takes_back_each() {
    let result = Some(Stated::Win(Stone::White, Means::Resignation));
    let steps: [fn(State) -> State; 6] = [
        |it| comment(comment(it, "G"), "Good ]"),
        |it| {
            it.act(Action::TakePen(Pen::Shape(Symbol::Square)))
                .play("h8")
        },
        |it| {
            it.act(Action::TakePen(Pen::Label(String::new())))
                .play("a15")
        },
        |it| it.play("b15"),
        |it| {
            edit(
                edit(it, Edit::Name(Stone::Black, "L".into())),
                Edit::Name(Stone::Black, "Lee".into()),
            )
        },
        |it| edit(it, Edit::Info("EV", "Cup".into())),
    ];
    let (mut state, mut earlier) = (analysing("h8i9").act(AnalyseAction::Annotate), Vec::new());
    for step in steps {
        earlier.push(tree(&state));
        state = step(state);
    }
    earlier.push(tree(&state));
    state = edit(state, Edit::Result(result));
    let (sgf, _) = state.export(Format::Sgf).unwrap();
    assert!(
        sgf.ends_with("RE[W+R]PB[Lee]EV[Cup];B[hh];W[ig]LB[aa:A][ba:B]SQ[hh]C[Good \\]])\n"),
        "{sgf}"
    );
    assert_eq!(
        (state.library().games().len(), tree(&state.next_page(None))),
        (1, tree(&state))
    );
    for expected in earlier.iter().rev() {
        state = state.act(Action::Undo);
        assert_eq!(&tree(&state), expected);
    }
}

#[test]
fn a_sign_is_no_move_and_the_same_pen_takes_it_away() {
    let state = analysing("renju:f8a1g8c1h6e1h7a3").act(Action::Set(Switch::ConfirmMoves, true));
    let state = state
        .act(AnalyseAction::Annotate)
        .act(Action::TakePen(Pen::Shape(Symbol::Cross)));
    let marked = state.clone().act(Action::Choose(point("h8")));
    assert_eq!(
        (marked.said(), marked.shows()),
        ("H8, cross.", state.shows())
    );
    assert_eq!(tree(&marked.act(Action::Choose(point("h8")))), tree(&state));
}

#[test]
fn annotating_is_a_stop_of_the_trail_and_survives_a_change_of_language() {
    let state = annotated();
    assert_eq!(state.trail(), [Stop::Tab(Tab::Analyse), Stop::Annotate]);
    let next = state.next_page(state.route());
    assert_eq!((next.trail(), next.shows()), (state.trail(), state.shows()));
    let back = state.act(Action::Visit(vec![Stop::Tab(Tab::Analyse)]));
    assert_eq!(back.play("o15").shows(), "h8h9o15");
}

#[test]
fn side_lines_change_places_but_never_with_the_main_line() {
    let state = analysing("(;B[hh](;W[aa])(;W[ba])(;W[ca];B[da]))").enter(&["other back", "next"]);
    let up = AnalyseAction::Reorder { is_upwards: true };
    let moved = state.clone().act(up);
    assert_eq!(
        (tree(&moved), moved.shows()),
        ("h8a15,1:c15d15,1:b15".into(), state.shows())
    );
    assert_eq!(tree(&moved.clone().act(up)), tree(&moved));
    assert_eq!(tree(&moved.clone().act(Action::Undo)), tree(&state));
    assert_eq!(
        tree(&moved.act(AnalyseAction::Reorder { is_upwards: false })),
        tree(&state)
    );
}

#[test]
fn an_edited_set_up_keeps_the_moves_that_are_still_legal() {
    let state = analysing("(;AB[hh]PL[W](;W[aa]C[Kept];B[ba];W[ca])(;W[da]))");
    let editing = state.clone().act(AnalyseAction::EditSetUp);
    let changed = editing.clone().play("b15").act(SetUpAction::Done);
    assert_eq!(tree(&changed), "setup:h8b15--w:a15,1::Kept,0:d15");
    assert!(changed.said().contains("were dropped: 2."));
    assert_eq!(changed.library().games().len(), 1);
    assert_eq!(tree(&changed.act(Action::Undo)), tree(&state));
    let turned = editing.act(SetUpAction::ChangeSide).act(SetUpAction::Done);
    assert_eq!(tree(&turned), "setup:h8--b");
}

#[test]
fn a_studys_link_carries_the_whole_tree_and_opens_at_the_move_shown() {
    let state = annotated();
    let link = published(state.clone(), Sheet::Study).concat();
    let (start, end) = link.split_at(40);
    let pasted = Source::record(format!("https://example.org/#{start}\r\n{end}."));
    for action in [
        Action::OpenLink(link.clone()),
        Action::Import(pasted.into(), NoticeArea::Sharing),
    ] {
        let opened = State::default().act(action);
        assert_eq!(
            (tree(&opened), opened.shows(), opened.tab()),
            (tree(&state), state.shows(), Tab::Analyse)
        );
    }
    for length in "study:".len()..link.len() {
        let cut = State::default().act(Action::OpenLink(link[..length].into()));
        assert!(cut.said().contains("cut short or damaged"), "{length}");
    }
}

#[test]
fn a_study_too_long_to_send_has_no_link_and_one_that_unpacks_too_far_is_refused() {
    use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
    let mut rng = fastrand::Rng::with_seed(1);
    let noise = String::from_iter((0..5000).map(|_| rng.alphanumeric()));
    assert_eq!(
        published(comment(analysing("h8"), &noise), Sheet::Study),
        [""]
    );
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 2 << 20], 6);
    let link = format!("study:{}z", BASE64_URL_SAFE_NO_PAD.encode(bomb));
    assert!(
        State::default()
            .act(Action::OpenLink(link))
            .said()
            .ends_with("larger than 1 MB.")
    );
}

#[test]
fn a_problem_asks_for_what_the_position_holds_and_leaves_the_game_alone() {
    let open = |moves: &str| loaded("a1").act(Action::OpenLink(["problem:", moves].concat()));
    let goal = |state: &State| match state.activity() {
        Activity::Solving(solving) => solving.exercise.challenge().goal.clone(),
        _ => panic!("no problem is open"),
    };
    let win = open("h8a1i8a15j8o1");
    assert!(matches!(goal(&win), Goal::Win { within: 2, .. }));
    assert!(matches!(goal(&open("h8h9i8i9j8")), Goal::Hold { .. }));
    assert!(matches!(goal(&open("h8")), Goal::Match(_)));
    let next = win.next_page(win.route());
    assert_eq!(
        next.job(),
        Some(crate::job::Job::Pose(win.position().clone()))
    );
    let solved = win.play("g8");
    let five = if solved.position().board()[point("f8")].is_none() {
        "f8"
    } else {
        "k8"
    };
    let solved = solved.play(five);
    assert_eq!(solved.status(), "Solved");
    assert_eq!(solved.act(Action::Go(Tab::Play)).shows(), "a1");
    assert_eq!(open("h8a1i8a2j8a3k8a4l8").shows(), "a1");
}

#[test]
fn an_embedded_record_asks_for_no_opinion() {
    let link = published(annotated(), Sheet::Study).concat();
    for link in [&link, "h8i9"] {
        let state = State::default()
            .act(Action::Embed)
            .act(Action::OpenLink(link.into()));
        assert!(state.tab() == Tab::Analyse && state.notice(NoticeArea::Game).is_none());
        assert_eq!(state.reduce(Action::Step(Step::First)).requests(), []);
    }
}

#[test]
fn markup_stays_text_in_the_diagram_and_in_print() {
    let state = comment(annotated().act(Action::Step(Step::First)), MARKUP);
    let state = state.act(Action::ToggleProblem).enter(&["next"]);
    for text in published(state, Sheet::Paper) {
        assert!(text.contains("&lt;b&gt;&amp;&lt;/text&gt;") && !text.contains("<b>&"));
    }
}

#[test]
fn a_diagram_is_numbered_cropped_and_coloured_as_asked() {
    let draw = |numbered_from, is_cropped, is_in_colour| {
        let style = Style {
            is_on_paper: false,
            numbered_from,
            is_cropped,
            is_in_colour,
        };
        published(
            analysing("h8i9g7").act(Action::SetStyle(style)),
            Sheet::Paper,
        )
        .remove(0)
    };
    let numbers = |svg: &str| svg.matches(r#"dy=".36em""#).count();
    assert_eq!(
        [0, 1, 3].map(|from| numbers(&draw(from, false, true))),
        [0, 3, 1]
    );
    let [whole, cropped] = [draw(1, false, true), draw(1, true, false)];
    assert!(whole.contains(">A<") && whole.contains("#e9c283"));
    assert!(!cropped.contains(">A<") && cropped.contains(">H<") && !cropped.contains("#e9c283"));
}

#[test]
fn a_worksheet_has_six_to_a_page_and_the_answers_on_the_last() {
    let line = String::from_iter(
        Size::USUAL
            .points()
            .step_by(2)
            .take(8)
            .map(|it| it.to_string()),
    );
    let mut state = analysing(&line).act(Action::ToggleProblem);
    assert!(state.worksheet().is_empty() && state.said().starts_with("Play the answer first"));
    for _ in 0..8 {
        state = state
            .act(Action::Step(Step::Previous))
            .act(Action::ToggleProblem);
    }
    let html = published(state.act(Action::ToggleProblem), Sheet::Paper).remove(2);
    let pages = Vec::from_iter(html.split("<section").skip(1));
    assert_eq!(
        Vec::from_iter(pages.iter().map(|it| it.matches("<figure>").count())),
        [6, 1, 0]
    );
    assert!(pages[2].contains("<ol><li><b>O1</b> </li><li><b>M1</b> O1 </li>"));
}

#[test]
fn the_explorer_merges_symmetries_and_transpositions() {
    let records = [
        "(;RU[0]RE[B+R];B[hh];W[ig];B[jf];W[ao])",
        // The same stones in another order, and in a half turn.
        "(;RU[0]RE[W+R];B[jf];W[ig];B[hh];W[ao])",
        "(;RU[0]RE[0];B[hh];W[gi];B[fj];W[oa])",
        // The position is its own mirror image, in which these two are one.
        "(;RU[0];B[hh];W[ig];B[jf];W[aa])",
        "(;RU[0];B[hh];W[ig];B[jf];W[oo])",
        "(;RU[4];B[hh];W[ig];B[jf];W[bb])",
        "(;RU[0];B[ig];W[hh];B[jf];W[cc])",
    ];
    let state = loaded(&records.concat());
    let rows = |moves| {
        let all = state.library().continuations(loaded(moves).position());
        Vec::from_iter(
            all.iter()
                .map(|it| format!("{} {} {:?} {}", it.point, it.games, it.wins, it.draws)),
        )
    };
    assert_eq!(rows("h8i9j10"), ["A1 3 [1, 1] 1", "A15 2 [0, 0] 0"]);
    assert_eq!(rows("f10g9h8"), ["O1 3 [1, 1] 1", "O15 2 [0, 0] 0"]);
    assert!(rows("h8i9j10a1").is_empty());
}

#[test]
fn a_new_set_up_leaves_the_last_problem_whole() {
    let first = analysing("(;AB[hh]PL[W]C[One];W[aa])").act(Action::ViewLine(Vec::new()));
    let second = first.act(AnalyseAction::SetUp).act(SetUpAction::Clear);
    let second = second.play("b2").act(SetUpAction::Done);
    assert!(!tree(&second).contains("One"));
    assert_eq!(second.library().games().len(), 2);
}

#[test]
fn an_edited_set_up_with_no_moves_keeps_its_comment() {
    let state = analysing("(;AB[hh]PL[W]C[One])").act(AnalyseAction::EditSetUp);
    let changed = state.play("b2").act(SetUpAction::Done);
    assert!(tree(&changed).contains("One") && tree(&changed).contains("b2"));
    assert_eq!(changed.library().games().len(), 1);
}

#[test]
fn writing_leaves_the_link_behind_and_ends_in_an_offer_to_keep_it() {
    let opened = State::default().act(Action::OpenLink("h8i9g7".into()));
    assert!(opened.shared.link.is_some());
    let writing = opened
        .act(Action::Go(Tab::Analyse))
        .act(AnalyseAction::Annotate);
    let written = comment(writing, "Why?");
    assert_eq!(
        (&written.shared.link, written.notice(NoticeArea::Game)),
        (&None, None)
    );
    let offer = Some("Keep your games on this device?");
    assert_eq!(
        written.clone().act(Action::Leave).notice(NoticeArea::Game),
        offer
    );
    let kept = written.act(Action::Keep(true)).act(Action::Leave);
    assert_eq!(kept.notice(NoticeArea::Game), None);
}

#[test]
fn a_problems_link_opens_as_a_chat_passes_it_on() {
    for link in ["problem:h8c3i8c4j8c5).", "problem%3Ah8c3i8c4j8c5"] {
        let state = State::default().act(Action::OpenLink(link.into()));
        assert_eq!(state.status(), "Black to play and win", "{link}");
    }
}

#[test]
fn a_worksheet_names_a_rule_that_is_not_freestyle() {
    let state = analysing("renju:h8i9")
        .enter(&["previous"])
        .act(Action::ToggleProblem);
    assert_eq!(state.worksheet()[0].task, "Rule: Renju. White to play.");
}

#[test]
fn the_first_line_becomes_the_game_once_it_is_written_in() {
    let tried = State::default()
        .act(Action::Go(Tab::Analyse))
        .enter(&["h8", "i9"]);
    assert!(tried.session().game().moves().is_empty());
    assert!(published(tried.clone(), Sheet::Paper)[1].contains("2.&nbsp;I9"));
    let written = edit(tried, Edit::Name(Stone::Black, "Lee".into())).play("g7");
    assert_eq!(written.session().game().moves().len(), 3);
    assert!(written.line().is_none());
    let aside = written.enter(&["previous", "j8"]);
    assert_eq!(aside.session().game().last_point(), "g7".parse().ok());
    assert!(published(aside, Sheet::Paper)[1].contains("3.&nbsp;J8"));
}

#[test]
fn writing_puts_away_what_the_coach_was_asked() {
    let asked = analysing("(;B[hh];W[ig])").act(AnalyseAction::Threat);
    let is_on_the_threat = |state: &State| {
        let analysing = state.activity().analysing().unwrap();
        analysing.engine.is_on_the_threat(state.settings())
    };
    assert!(is_on_the_threat(&asked));
    assert!(!is_on_the_threat(&asked.act(AnalyseAction::Annotate)));
}
