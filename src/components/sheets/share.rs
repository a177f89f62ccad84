use yew::prelude::*;

use crate::{
    components::{
        browser::{download, share},
        controls::{Button, Glyph, ListRow, Look, Notice},
        handle::use_store,
    },
    records::Format,
    store::{Action, Activity, NoticeArea, Sheet},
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
    let export = |format| store.handler(move |store, _| download::export(store, format));
    html! {
        <>
            <Button look={Look::Main} glyph={Glyph::Share} {label} onclick={link} />
            <div class="pairs">
                for (label, format) in formats {
                    <Button {label} enabled={store.can_export()} onclick={export(format)} />
                }
                if !matches!(store.activity(), Activity::Home(_)) {
                    <Button label={t!(save_picture)} onclick={store.sender(Action::Open(Sheet::Paper))} />
                }
            </div>
            if !is_an_exercise {
                <div class="panel">
                    <ListRow glyph={Glyph::Book} label={t!(study)} onclick={store.sender(Action::Open(Sheet::Study))} />
                    <ListRow glyph={Glyph::Print} label={t!(paper)} onclick={store.sender(Action::Open(Sheet::Paper))} />
                </div>
            }
            <Notice area={NoticeArea::Sharing} />
        </>
    }
}
