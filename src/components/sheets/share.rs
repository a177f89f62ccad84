use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    components::{
        browser::{
            download::{self, report, save_text},
            share,
        },
        controls::{Button, Glyph, Look, Notice},
        handle::use_store,
    },
    records::Format,
    store::{Action, Activity, NoticeArea},
    text::{sentences, t},
};

/// A link to the position, the game as a file, or the board as a picture.
#[component]
pub fn Share() -> Html {
    let store = use_store();
    let session = store.session();
    let is_an_exercise = matches!(
        store.activity(),
        Activity::Solving(_) | Activity::SettingUp(_)
    );
    let (label, copied) = match session.moves_shown() {
        _ if store.line().is_some() || is_an_exercise => (t!(share_position), t!(link_copied)),
        number if session.is_looking_back() => {
            (t!(share_earlier, number), t!(earlier_link_copied, number))
        }
        _ => (t!(share), t!(link_copied)),
    };
    let caveat = session.heading().map(|_| t!(link_holds_moves));
    let copied = sentences!(copied, caveat);
    let link = store.handler(move |store, _| {
        share(store, store.position(), NoticeArea::Sharing, copied.clone())
    });

    let formats = [
        (t!(export_text), Format::Text),
        (t!(export_sgf), Format::Sgf),
        (t!(export_psq), Format::Psq),
    ];
    let export = |format: Format| {
        let name = ["gomoku.", format.extension()].concat();
        store.handler(move |store, _| match store.export(format) {
            Ok((text, note)) => save_text(store, &name, &text, note),
            Err(reason) => store.send(Action::Notify(NoticeArea::Sharing, reason)),
        })
    };
    let picture = store.handler(|store, _| {
        const NAME: &str = "gomoku.png";
        let store = store.clone();
        spawn_local(async move {
            let saved = download::picture(NAME, &store.landmarks().drawing).await;
            report(&store, NAME, saved.is_ok(), None);
        });
    });
    html! {
        <>
            <Button look={Look::Main} glyph={Glyph::Share} {label} onclick={link} />
            <div class="pairs">
                for (label, format) in formats {
                    <Button {label} enabled={store.can_export()} onclick={export(format)} />
                }
                if !matches!(store.activity(), Activity::Home(_)) {
                    <Button label={t!(save_picture)} onclick={picture} />
                }
            </div>
            <Notice area={NoticeArea::Sharing} />
        </>
    }
}
