use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::prelude::*;

use super::{import::import, recent::recent};
use crate::{
    components::{
        browser::{dom, download, share},
        controls::{Button, note, notice, row},
        handle::{Store, StoreProps},
        move_list::MoveList,
        stepper::stepper,
    },
    records::Format,
    store::{Action, NoticeArea, Place},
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
            { (store.place() == Place::Play).then(|| moves(store)) }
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
    Button::new(
        label,
        store.handler(move |store, _| {
            share(store, store.position(), NoticeArea::Sharing, copied.clone())
        }),
    )
}

fn export(store: &Store) -> Html {
    let record = |label, format: Format| {
        let name = ["gomoku.", format.extension()].concat();
        let save = store.handler(move |store, _| match store.export(format) {
            Ok((text, note)) => save_text(store, &name, &text, note),
            Err(reason) => store.send(Action::Notify(NoticeArea::Sharing, reason)),
        });
        Button::new(label, save).enabled(store.can_export())
    };
    let buttons = vec![
        record(t!(export_text), Format::Text),
        record(t!(export_sgf), Format::Sgf),
        record(t!(export_psq), Format::Psq),
        Button::new(t!(save_picture), store.handler(save_picture)),
    ];
    row("pairs", buttons)
}

pub fn save_text(store: &Store, name: &str, text: &str, note: Option<String>) {
    report(store, name, download::text(name, text).is_ok(), note);
}

fn save_picture(store: &Store, _: MouseEvent) {
    const NAME: &str = "gomoku.png";
    let store = store.clone();
    spawn_local(async move { report(&store, NAME, download::picture(NAME).await.is_ok(), None) });
}

fn report(store: &Store, name: &str, is_saved: bool, note: Option<String>) {
    let message = if is_saved {
        sentences([t!(saving_file, name)].into_iter().chain(note))
    } else {
        t!(file_not_saved, name)
    };
    store.send(Action::Notify(NoticeArea::Sharing, message));
}
