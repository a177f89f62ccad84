//! Hands the player a file that was made here, with no server.

use gloo::utils::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlElement, HtmlImageElement,
    js_sys::encode_uri_component,
};

use crate::{
    components::board::drawing::centre,
    rules::{Direction, Point},
};

const PICTURE_PIXELS: u32 = 1162;

pub fn text(name: &str, text: &str) -> Result<(), JsValue> {
    save(name, &data_url("application/octet-stream", text))
}

/// The board as it is drawn now, as a PNG.
pub async fn picture(name: &str) -> Result<(), JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&data_url("image/svg+xml", &standalone_board()?));
    JsFuture::from(image.decode()).await?;

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(PICTURE_PIXELS);
    canvas.set_height(PICTURE_PIXELS);
    let pen: CanvasRenderingContext2d = canvas
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into();
    pen.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    save(name, &canvas.to_data_url()?)
}

/// The page's own drawing, with the wood, coordinates and styles that the page gives it.
fn standalone_board() -> Result<String, JsValue> {
    let markup = |selector| {
        document()
            .query_selector(selector)?
            .as_ref()
            .map(Element::inner_html)
            .ok_or(JsValue::NULL)
    };
    let mut coordinates = String::new();
    for point in Point::FIRST.line(Direction::Falling) {
        let (at, letter, number) = (centre(point.row()), point.column_letter(), point.row() + 1);
        coordinates += &format!(
            r#"<text x="{at}" y="-2">{letter}</text><text x="-3" y="{at}" dy="1.4">{number}</text>"#
        );
    }
    Ok(format!(
        concat!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}" viewBox="-8 -8 166 166" "#,
            r##"font-family="sans-serif" font-size="4" text-anchor="middle" fill="#523713">"##,
            "<style>.lines,.stars{{stroke:#523713;stroke-width:.24}}.stars{{stroke-width:1.9;stroke-linecap:round}}.unconfirmed,.threat,.hint,.named,.candidate{{display:none}}</style>",
            r##"<rect x="-8" y="-8" width="166" height="166" fill="#e4ba76"/>{1}{2}{3}</svg>"##,
        ),
        PICTURE_PIXELS,
        markup("#shapes")?,
        coordinates,
        markup(".art")?,
    ))
}

fn data_url(kind: &str, text: &str) -> String {
    format!("data:{kind},{}", String::from(encode_uri_component(text)))
}

fn save(name: &str, url: &str) -> Result<(), JsValue> {
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", url)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(())
}
