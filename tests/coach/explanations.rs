//! A fact's sentence, marks and lessons.

use std::fs;

use gomoku::{
    coach::{Coach, Defence, FormationKind, Goal, Idea, Tactic, Topic},
    rules::Direction,
    words::Explanation,
};

use crate::common::{game, point, points};

fn links(explanation: &Explanation) -> Vec<(&str, Topic)> {
    let pieces = explanation.pieces();
    let whole: String = pieces.iter().map(|piece| piece.0).collect();
    assert_eq!(whole, explanation.to_string());
    let link = |(words, topic): (_, Option<Topic>)| Some((words, topic?));
    pieces.into_iter().filter_map(link).collect()
}

#[test]
fn a_hint_names_the_threat_links_it_and_draws_only_its_stones() {
    let hint = Coach::new().hint(&game("setup:g7i8g9-h6h7h8-b:")).unwrap();
    let Idea::Defend {
        threat: Some(threat),
        defence: Defence::Holds,
    } = &hint.idea
    else {
        panic!("{hint:?}");
    };
    assert_eq!(
        (threat.tactic, threat.first.direction),
        (
            Tactic::Formation(FormationKind::OpenFour),
            Direction::Column
        )
    );
    let explanation = Explanation::from(&hint);
    assert_eq!(links(&explanation), [("an open four", Topic::OpenThree)]);
    assert_eq!(explanation.points(), []);
    assert_eq!(
        explanation.drawn().unwrap(),
        "Marked: White's H6, H7 and H8."
    );
}

#[test]
fn a_ruling_marks_its_points_and_links_each_sentence() {
    let hold = Goal::Hold { refuted: vec![] };
    let ruling = Coach::new().judge(&game("a1h8b1i8c1j8"), hold, point("d1"));
    let explanation = Explanation::from(&ruling);
    assert_eq!(explanation.points(), points("d1 e1"));
    assert_eq!(links(&explanation), [("a four", Topic::BlockFour)]);
}

#[test]
fn a_finding_links_each_lesson_once() {
    let review = Coach::new().review(&game("renju:setup:f8g8h6h7-g7f9i6j10-b:h8"), None);
    let finding = review.findings.last().unwrap();
    let explanation = Explanation::from(&*finding.ruling);
    assert_eq!(explanation.played, Some(point("h8")));
    assert_eq!(
        links(&explanation),
        [
            ("forbidden", Topic::Fouls),
            ("a double three", Topic::DoubleThree)
        ]
    );
}

#[test]
fn every_language_links_the_same_lessons_and_all_of_them_exist() {
    let lessons = |catalogue: String| {
        let lines = catalogue.lines().filter(|line| !line.starts_with('#'));
        let names = lines.flat_map(|line| line.split("](").skip(1));
        let names = names.map(|rest| rest.split_once(')').unwrap().0);
        let mut found = Vec::from_iter(names.map(|name| Topic::named(name).expect(name) as u8));
        found.sort_unstable();
        found.dedup();
        found
    };
    let english = lessons(fs::read_to_string("content/messages.ftl").unwrap());
    let folders = fs::read_dir("content")
        .unwrap()
        .map(|it| it.unwrap().path());
    let others = folders.filter_map(|it| fs::read_to_string(it.join("messages.ftl")).ok());
    let others = Vec::from_iter(others.map(lessons));
    assert!(english.len() > 10 && others.len() >= 6);
    assert!(others.iter().all(|other| *other == english), "{others:?}");
}
