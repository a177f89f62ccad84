//! Two friends, each on a device of their own.

use gomoku::{
    rules::{Choice, Stone, System},
    store::{Action, NoticeArea, Standing, Start, Terms},
};

use crate::common::device::{A, B, Device};

fn begun(start: Start) -> Device {
    let mut device = Device::keeping();
    let terms = Terms {
        by_link: true,
        start,
        ..device.state(A).terms()
    };
    device
        .act(A, Action::SetName("Ann & Bo?".into()))
        .act(A, Action::Begin(terms));
    device
}

fn send(device: &mut Device) -> String {
    assert!(device.state(A).session().is_ready_to_send());
    let link = device.state(A).link_to_send();
    device.act(A, Action::Sent(link.clone()));
    link
}

/// Of the one entry.
fn standing(device: &Device) -> Standing {
    let [game] = &device.listed(A)[..] else {
        panic!("{:?}", device.games(A))
    };
    game.facets().unwrap().standing
}

#[test]
fn a_game_is_one_entry_for_each_and_only_ones_own_move_can_be_played() {
    let (mut ann, mut friend) = (begun(Start::EMPTY), Device::keeping());
    assert_eq!(ann.play(A, "h8i9").shows(A), "h8");
    assert_eq!(standing(&ann), Standing::YourMove);
    let mut link = send(&mut ann);
    for (reply, next) in [("a1", "i8"), ("a2", "j8"), ("a3", "k8"), ("a4", "l8")] {
        assert_eq!(standing(friend.follow(A, &link)), Standing::YourMove);
        assert_eq!(friend.state(A).session().opponent_words(), "Ann & Bo?");
        link = send(friend.play(A, reply).play(A, "o15"));
        assert_eq!(standing(friend.open(A)), Standing::Sent);
        link = send(ann.follow(A, &link).play(A, next));
    }
    assert_eq!(
        [standing(&ann), standing(friend.follow(A, &link))],
        [Standing::Won, Standing::Lost]
    );
    assert_eq!(friend.shows(A), "h8a1i8a2j8a3k8a4l8");
}

#[test]
fn an_older_link_says_that_there_is_a_later_position() {
    let (mut ann, mut friend) = (begun(Start::EMPTY), Device::keeping());
    let first = send(ann.play(A, "h8"));
    send(friend.follow(A, &first).play(A, "i9"));
    assert!(friend.follow(A, &first).said(A).contains("later position"));
    assert_eq!(
        (friend.shows(A), standing(&friend)),
        ("h8".into(), Standing::Sent)
    );
    let (_, go) = friend.state(A).follow_up(NoticeArea::Game).unwrap().clone();
    assert_eq!(friend.act(A, go).shows(A), "h8i9");
}

#[test]
fn ones_own_link_does_not_give_one_the_friends_turn() {
    let mut ann = begun(Start::EMPTY);
    let link = send(ann.play(A, "h8"));
    assert_eq!(ann.follow(A, &link).play(A, "i9").shows(A), "h8");
    assert_eq!(standing(&ann), Standing::Sent);
}

#[test]
fn a_link_with_other_moves_says_so_and_keeps_both() {
    let (mut ann, mut friend) = (begun(Start::EMPTY), Device::default());
    friend.follow(A, &send(ann.play(A, "h8")));
    ann.follow(A, &send(friend.play(A, "i9")));
    ann.follow(A, &send(friend.act(A, Action::Undo).play(A, "a1")));
    assert!(ann.said(A).contains("differs") && ann.listed(A)[0].text().contains("i9"));
    assert_eq!(ann.games(A), ["h8a1"]);
}

#[test]
fn swap2s_choices_travel_even_between_devices_that_keep_nothing() {
    let take = |side| Action::Decide(Choice::Take(side));
    for keeps in [true, false] {
        let mut ann = begun(Start::new(System::Swap2, false));
        let mut friend = Device::default();
        for device in [&mut ann, &mut friend] {
            device.act(A, Action::Keep(keeps));
        }
        friend.follow(A, &send(ann.play(A, "h8i9g7")));
        let link = send(
            friend
                .act(A, Action::Decide(Choice::AddTwo))
                .play(A, "a1b2"),
        );
        assert_eq!(
            friend.act(A, take(Stone::White)).state(A).link_to_send(),
            link
        );
        let link = send(ann.follow(A, &link).act(A, take(Stone::Black)));
        let link = send(friend.follow(A, &link).play(A, "c3"));
        assert_eq!(
            ann.follow(A, &link).play(A, "d4").games(A),
            ["h8i9g7a1b2c3d4"]
        );
        let sides = [&ann, &friend].map(|it| it.state(A).session().player());
        assert_eq!(sides, [Stone::Black, Stone::White]);
    }
}

#[test]
fn plain_links_to_one_game_are_one_entry_in_any_order() {
    let mut device = Device::keeping();
    device
        .follow(A, "h8")
        .play(A, "i9")
        .follow(B, "h8i9g7")
        .play(B, "f6");
    for (tab, link) in [(2, "h8"), (A, "h8i9g7"), (B, "h8i9g7f6j7")] {
        assert_eq!(device.follow(tab, link).shows(tab), link);
    }
    assert_eq!(device.open(A).games(A), ["h8i9g7f6j7"]);
}

#[test]
fn the_address_keeps_a_link_until_the_first_move_or_new_game() {
    for end in [Action::Place(crate::common::point("a1")), Action::NewGame] {
        let mut device = Device::default();
        device
            .follow(A, "h8i9")
            .act(A, Action::Hint)
            .act(A, Action::View(1))
            .act(A, Action::View(2));
        assert_eq!(device.state(A).link(), Some("h8i9"));
        assert_eq!(device.act(A, end).state(A).link(), None);
    }
}

#[test]
fn a_new_name_goes_with_the_next_link_and_changes_no_game_that_lies_open() {
    let mut ann = begun(Start::EMPTY);
    let mut friend = Device::default();
    let reply = send(friend.follow(A, &send(ann.play(A, "h8"))).play(A, "i9"));
    ann.follow(B, &reply)
        .play(B, "g7")
        .act(B, Action::SetName("Anna".into()))
        .hear(A);
    assert_eq!(ann.games(A), ["h8i9g7"]);
    assert!(ann.state(B).link_to_send().contains("from=Anna&"));
}

#[test]
fn a_link_can_be_pasted_but_one_in_a_comment_is_only_text() {
    let link = format!(
        "https://example.org/#{}",
        send(begun(Start::EMPTY).play(A, "h8"))
    );
    let mut friend = Device::default();
    assert!(
        friend
            .import(A, &format!("Your turn! {link}"))
            .state(A)
            .session()
            .is_by_link()
    );
    assert_eq!(
        friend.import(A, &format!("(;B[aa]C[{link}])")).shows(A),
        "a15"
    );
}
