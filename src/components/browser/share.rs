use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::{Error, Object, Promise, Reflect};

use super::link::link_to;
use crate::{
    components::handle::Store,
    records::notation::write_game,
    rules::Game,
    store::{Action, NoticeArea},
    text::t,
};

// Not through web-sys, whose bindings cannot catch the lack of a share sheet or a clipboard.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator, js_name = share, catch)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], js_name = writeText, catch)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// Offers a link to `game` on the device's share sheet, or else copies it and says `copied`.
pub fn share(store: &Store, game: &Game, area: NoticeArea, copied: String) {
    share_fragment(store, &write_game(game), area, copied);
}

pub fn share_fragment(store: &Store, fragment: &str, area: NoticeArea, copied: String) {
    let (store, link, sent) = (
        store.clone(),
        link_to(fragment),
        Action::Sent(fragment.into()),
    );
    spawn_local(async move {
        let shared = async {
            let data = Object::new();
            Reflect::set(&data, &"url".into(), &link.as_str().into())?;
            JsFuture::from(open_share_sheet(&data)?).await
        };
        let is_declined = |error: JsValue| error.unchecked_into::<Error>().name() == "AbortError";
        match shared.await.map_err(is_declined) {
            Ok(_) => return store.send(sent),
            Err(true) => return,
            Err(false) => {}
        }
        let message = match async { JsFuture::from(write_text(&link)?).await }.await {
            Ok(_) => {
                store.send(sent);
                copied
            }
            Err(_) => t!(link_not_copied, link),
        };
        store.send(Action::Notify(area, message));
    });
}
