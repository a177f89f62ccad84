use web_sys::Element;
use yew::prelude::*;

use super::{export::export, import::import, recent::recent};
use crate::{
    components::{
        browser::{dom, share},
        controls::{Button, note, notice, row},
        handle::{Store, StoreProps},
        move_list::MoveList,
        stepper::stepper,
    },
    store::{Action, NoticeArea, Tab},
    text::{sentences, t},
};

/// The move list, Share, and three drawers of which one is open at a time.
#[component]
pub fn MovesAndSharing(StoreProps { store }: &StoreProps) -> Html {
    let open = use_state(|| "");
    use_effect_with(*open, |_| {
        if let Some(start) = dom::find::<Element>(".drawer:not([hidden]) > :first-child") {
            dom::bring_into_view(&start);
        }
    });
    let drawer = |id: &'static str, label| {
        let (is_open, open) = (*open == id, open.setter());
        let toggle = Callback::from(move |_| open.set(if is_open { "" } else { id }));
        let button = Button::new(label, toggle).with("aria-controls", Some(id));
        button.with(
            "aria-expanded",
            Some(if is_open { "true" } else { "false" }),
        )
    };
    let buttons = vec![
        share_button(store),
        drawer("export", t!(export)),
        drawer("import", t!(import)),
        drawer("recent", t!(recent_games)),
    ];
    let contents = |id: &'static str, contents: Html| html! { <div {id} class="stack drawer" hidden={*open != id}>{ contents }</div> };
    html! {
        <>
            { (store.tab() == Tab::Play).then(|| moves(store)) }
            { row("pairs ruled", buttons) }
            { contents("export", export(store)) }
            { contents("import", import(store)) }
            { contents("recent", if *open == "recent" { recent(store) } else { Html::default() }) }
            { notice(store, NoticeArea::Sharing) }
        </>
    }
}

fn moves(store: &Store) -> Html {
    let session = store.session();
    let onwards = vec![
        Button::new(t!(redo), store.sender(Action::Redo))
            .enabled(session.can_redo())
            .repeating(),
        Button::new(t!(play_from_here), store.board_sender(Action::PlayFromHere))
            .enabled(session.is_looking_back()),
        Button::new(
            t!(play_computer_from_here),
            store.board_sender(Action::PlayComputerFromHere),
        )
        .enabled(!store.position().is_over()),
    ];
    html! {
        <>
            { stepper(store) }
            { row("pairs", onwards) }
            <MoveList store={store.clone()} />
            if session.has_more_to_analyse() {
                { note(t!(more_in_analyse)) }
            }
        </>
    }
}

fn share_button(store: &Store) -> Button {
    let session = store.session();
    let (label, copied) = match session.moves_shown() {
        _ if store.line().is_some() => (t!(share_position), t!(link_copied)),
        number if session.is_looking_back() => {
            (t!(share_earlier, number), t!(earlier_link_copied, number))
        }
        _ => (t!(share), t!(link_copied)),
    };
    let caveat = session.heading().map(|_| t!(link_holds_moves));
    let copied = sentences([copied].into_iter().chain(caveat));
    Button::new(
        label,
        store.handler(move |store, _| {
            share(store, store.position(), NoticeArea::Sharing, copied.clone())
        }),
    )
}
