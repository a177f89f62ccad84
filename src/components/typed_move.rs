use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{controls::note, dom, handle::StoreProps, status::last_move_line};
use crate::store::{Action, SHORTCUTS, Shortcut};

/// The whole game through one field, for touch screen readers and braille displays.
#[component]
pub fn TypedMove(StoreProps { store }: &StoreProps) -> Html {
    let on_submit = store.handler(|store, event: SubmitEvent| {
        event.prevent_default();
        let Some(field) = dom::find::<HtmlInputElement>("#entry") else {
            return;
        };
        match field.value().parse() {
            Ok(command) => {
                field.set_value("");
                store.send(Action::Type(command));
            }
            Err(problem) => {
                field.select();
                store.send(Action::Say(problem));
            }
        }
    });
    html! {
        <>
            <form class="entry" onsubmit={on_submit}>
                <label for="entry">{ "Move or command" }</label>
                <span id="entry-last-move" class="note">{ last_move_line(&store.shown()) }</span>
                <input id="entry" aria-describedby="entry-last-move" autocomplete="off" autocapitalize="none" spellcheck="false" enterkeyhint="go" maxlength="40" />
                <button>{ "Enter" }</button>
            </form>
            // A braille display drops a live message after a moment; this copy stays.
            <p id="answer">{ &store.announcement().text }</p>
            { note("Type a point such as h8, or a word below; lines h8 reads through any point. The keys work on the board.") }
            <ul class="keys" aria-label="Keys and words">{ for SHORTCUTS.iter().map(shortcut) }</ul>
        </>
    }
}

fn shortcut(
    Shortcut {
        key, word, meaning, ..
    }: &Shortcut,
) -> Html {
    html! { <li><kbd>{ *key }</kbd><b>{ *word }</b><span>{ *meaning }</span></li> }
}
