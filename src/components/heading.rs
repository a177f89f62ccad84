use web_sys::HtmlElement;
use yew::prelude::*;

use super::{browser::dom, handle::Store};
use crate::store::Action;

#[derive(PartialEq, Properties)]
pub struct HeadingProps {
    pub store: Store,
    pub title: String,
    pub back: String,
}

/// The name of a place and the one way back from it, where Play has the mode switch.
#[component]
pub fn Heading(HeadingProps { store, title, back }: &HeadingProps) -> Html {
    // The button that led here is gone. On a phone this also brings the board into view.
    use_effect_with(title.clone(), |_| {
        if let Some(heading) = dom::find::<HtmlElement>("#heading") {
            heading.focus().ok();
        }
    });
    html! {
        <div class="modes heading">
            <h2 id="heading" tabindex="-1">{ title }</h2>
            <button type="button" onclick={store.sender(Action::Leave)}>{ back }</button>
        </div>
    }
}

pub fn heading(store: &Store, title: String, back: String) -> Html {
    html! { <Heading store={store.clone()} {title} {back} /> }
}
