use yew::prelude::*;

use crate::{
    components::{
        controls::{Notice, disc},
        handle::Store,
        style::style,
    },
    rules::Game,
    store::NoticeArea,
    text::t,
};

#[derive(PartialEq, Properties)]
pub struct StatusAreaProps {
    pub status: AttrValue,
    /// What goes before the status, if not the stone of the side to move.
    #[prop_or_default]
    pub badge: Option<Html>,
    /// A few quiet words that follow it.
    #[prop_or_default]
    pub note: Option<AttrValue>,
    /// What goes beside it.
    #[prop_or_default]
    pub aside: Html,
    /// The sentence that matters now, unless a notice does.
    pub sentence: Html,
    /// What follows either.
    #[prop_or_default]
    pub children: Html,
    /// Whether the sentence may scroll, and so must take the focus.
    #[prop_or_default]
    pub scrolls: bool,
}

/// The status and the sentence, which a screen lays out in its `status-area`. That box's least height
/// holds any usual sentence, so that nothing moves; for a longer one, or larger text, it grows.
pub fn status_area(store: &Store, props: &StatusAreaProps) -> Html {
    let side = store.has_a_turn().then(|| store.position().turn());
    let badge = (props.badge.clone()).or_else(|| side.map(disc));
    let sentence = match (store.notice(NoticeArea::Game), store.unconfirmed()) {
        (Some(_), _) => html! { <Notice area={NoticeArea::Game} is_the_sentence=true /> },
        // Not a notice, which would scroll the page between the two taps.
        (None, Some(point)) => html! { <p id="sentence">{ t!(point_chosen, point) }</p> },
        (None, None) => props.sentence.clone(),
    };
    html! {
        <div class="StatusArea">
            <p id="status" class="status">{ badge }<span data-note={props.note.clone()}>{ props.status.clone() }if props.note.is_some() { { " " } }</span></p>
            <div class="aside">{ props.aside.clone() }</div>
            <div class="sentence" tabindex={props.scrolls.then_some("0")}>{ sentence }{ props.children.clone() }</div>
        </div>
    }
}

pub fn last_move_line(game: &Game) -> String {
    game.moves()
        .last()
        .map_or_else(|| t!(last_move_none), |point| t!(last_move, point))
}

style!(
    "StatusArea",
    r#"
    display: contents;

    .status { display: flex; align-items: center; gap: 8px; font-weight: 600; }
    .sentence { overflow-wrap: anywhere; }
    .sentence p { display: inline; margin-right: 0.4em; }
    .sentence button[data-look=link] { min-height: 0; margin-right: 0.6em; padding: 0; border: 0; font-size: inherit; line-height: inherit; text-decoration: underline; }
    .sentence button[data-part=rule] { margin-right: 5px; padding-inline: 6px; border-radius: 6px; background: var(--tint); box-shadow: inset 0 0 0 1px var(--area); text-decoration: none; }
    .sentence p a { color: inherit; text-decoration-style: dotted; text-underline-offset: 2px; }
    .sentence [data-tone=hint], .sentence [data-tone=solved] { color: var(--accent); }
    .sentence [data-tone=opinion] { font-style: var(--slant); }
    .sentence .comment { display: block; max-height: calc(var(--status-area) + var(--spare, 0px) - 3.625rem); margin: 0; overflow-y: auto; outline-offset: -2px; white-space: pre-line; }
    "#
);
