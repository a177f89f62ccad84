use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, Glyph, Look},
        handle::use_store,
        style::style,
    },
    store::Action,
};

#[derive(PartialEq, Properties)]
pub struct HeadingProps {
    pub title: AttrValue,
    /// The name of the way back. Without one the top bar shows the place, and the title is only heard.
    #[prop_or_default]
    pub back: Option<AttrValue>,
    #[prop_or_default]
    pub children: Html,
}

/// Where the player is, on any screen but Play. A new screen's takes the focus.
#[component]
pub fn Heading(props: &HeadingProps) -> Html {
    let store = use_store();
    let title = html! { <h2 id="heading" tabindex="-1" ref={&store.landmarks().heading}>{ props.title.clone() }</h2> };
    match props.back.clone() {
        Some(label) => html! {
            <div class="away head Heading">
                { title }
                <Button look={Look::Icon} glyph={Glyph::Back} {label} onclick={store.sender(Action::Leave)} />
                { props.children.clone() }
            </div>
        },
        None => html! { <div class="away unseen">{ title }{ props.children.clone() }</div> },
    }
}

style!(
    "Heading",
    r#"
    display: flex;
    align-items: center;
    gap: 0 4px;

    h2 { flex: 1 1 auto; min-width: 0; outline: none; font-size: 1.125rem; }
    & > button { --target: var(--head); order: -1; margin-left: -10px; }
    "#
);
