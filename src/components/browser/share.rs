use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::{Error, Object, Promise, Reflect};

use super::link::{link_to, page_address};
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
        let message = if copy(&link).await {
            store.send(sent);
            copied
        } else {
            t!(link_not_copied, link)
        };
        store.send(Action::Notify(area, message));
    });
}

/// Copies the HTML that shows `fragment` on another site.
pub fn copy_embed(store: &Store, fragment: &str) {
    let (store, address, title) = (store.clone(), page_address(), t!(site_name));
    let text = format!(
        r#"<iframe src="{address}?embed#{fragment}" title="{title}" width="400" height="620" style="max-width:100%;border:0"></iframe>"#
    );
    spawn_local(async move {
        let message = if copy(&text).await {
            t!(embed_copied)
        } else {
            t!(embed_not_copied, text)
        };
        store.send(Action::Notify(NoticeArea::Sharing, message));
    });
}

async fn copy(text: &str) -> bool {
    async { JsFuture::from(write_text(text)?).await }
        .await
        .is_ok()
}
