//! Hands the player a file that was made here, with no server.

use gloo::{
    file::{Blob, ObjectUrl},
    utils::document,
};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, HtmlImageElement, js_sys::Promise,
};

use super::after;
use crate::{
    components::handle::Store,
    records::Format,
    store::{Action, NoticeArea},
    text::{sentences, t},
};

/// A browser may first ask where to save a file, and only then read it.
const KEEP_MS: u32 = 300_000;

pub fn save_text(store: &Store, name: &str, text: &str, note: Option<String>) {
    let file = Blob::new_with_options(text, Some("application/octet-stream"));
    report(store, name, save(name, file).is_ok(), note);
}

pub fn export(store: &Store, format: Format) {
    match store.export(format) {
        Ok((text, note)) => save_text(
            store,
            &["gomoku.", format.extension()].concat(),
            &text,
            note,
        ),
        Err(reason) => store.send(Action::Notify(NoticeArea::Sharing, reason)),
    }
}

/// As a PNG of the size that the SVG states.
pub fn save_picture(store: &Store, svg: String) {
    const NAME: &str = "gomoku.png";
    let store = store.clone();
    spawn_local(async move { report(&store, NAME, picture(NAME, &svg).await.is_ok(), None) });
}

fn report(store: &Store, name: &str, is_saved: bool, note: Option<String>) {
    let message = if is_saved {
        sentences!(t!(saving_file, name), note)
    } else {
        t!(file_not_saved, name)
    };
    store.send(Action::Notify(NoticeArea::Sharing, message));
}

async fn picture(name: &str, svg: &str) -> Result<(), JsValue> {
    let image = HtmlImageElement::new()?;
    let drawing = Blob::new_with_options(svg, Some("image/svg+xml"));
    let drawing = ObjectUrl::from(drawing);
    image.set_src(&drawing);
    JsFuture::from(image.decode()).await?;

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(image.natural_width());
    canvas.set_height(image.natural_height());
    let pen: CanvasRenderingContext2d = canvas
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into();
    pen.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    let png = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            reject.call1(&JsValue::NULL, &error).ok();
        }
    });
    save(
        name,
        JsFuture::from(png)
            .await?
            .dyn_into::<web_sys::Blob>()?
            .into(),
    )
}

fn save(name: &str, file: Blob) -> Result<(), JsValue> {
    let url = ObjectUrl::from(file);
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    after(KEEP_MS, move || drop(url)).forget();
    Ok(())
}
