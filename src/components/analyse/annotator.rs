use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, Glyph, Look, Select, TextField},
        frame::StatusCard,
        handle::use_store,
        moves::Stepper,
        style::style,
    },
    records::properties::{Sign, Symbol},
    store::{Action, Edit, Pen},
    text::t,
};

const LONGEST_LABEL: usize = 12;

/// The comment on the move shown, what a chosen point gets, and the arrows.
#[component]
pub fn Annotator() -> Html {
    let store = use_store();
    let Some((analysing, pen)) = store
        .activity()
        .analysing()
        .and_then(|it| Some((it, it.pen.as_ref()?)))
    else {
        return Html::default();
    };
    let mut options = vec![t!(pen_move)];
    options.extend(Symbol::ALL.map(|symbol| Sign::Shape(symbol).to_string()));
    options.push(t!(pen_label));
    let (chosen, label) = match pen {
        Pen::Stone => (0, None),
        Pen::Shape(symbol) => (1 + *symbol as usize, None),
        Pen::Label(text) => (options.len() - 1, Some(text.clone())),
    };
    let onchoose = store.handler(|store, chosen: usize| {
        store.send(Action::TakePen(
            match chosen.checked_sub(1).map(|it| Symbol::ALL.get(it)) {
                None => Pen::Stone,
                Some(Some(&symbol)) => Pen::Shape(symbol),
                Some(None) => Pen::Label(String::new()),
            },
        ));
    });
    let name_label = store.handler(|store, text| store.send(Action::TakePen(Pen::Label(text))));
    let aside = html! {
        <div class="Annotator">
            <Select id="pen" label={t!(pen)} {options} {chosen} {onchoose} />
            if let Some(initial) = label {
                <TextField label={t!(pen_text)} {initial} longest={LONGEST_LABEL} oninput={name_label} />
            }
        </div>
    };
    let oninput = store.handler(|store, event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        store.send(Action::Edit(Edit::Comment(text).into()));
    });
    let tree = store.session().tree();
    let value = tree.comment(tree.cursor()).unwrap_or_default().to_owned();
    let sentence = html! { <textarea id="comment" aria-label={t!(comment)} placeholder={t!(comment)} {value} {oninput} /> };
    html! {
        <>
            <StatusCard status={store.status()} {aside} {sentence} />
            <div class="buttons">
                <Stepper />
                <Button look={Look::Icon} glyph={Glyph::Undo} label={t!(undo)} enabled={analysing.can_undo()} repeating=true onclick={store.sender(Action::Undo)} />
                <Button look={Look::Main} label={t!(set_up_done)} onclick={store.sender(Action::Leave)} />
            </div>
        </>
    }
}

style!(
    "Annotator",
    r#"
    display: flex;
    gap: 4px;

    .note { position: absolute; clip-path: inset(50%); }
    select, input:not([type]) { max-width: 7.5rem; padding: 2px 6px; border-radius: 10px; }
    input:not([type]) { width: 3.25rem; }
    "#
);
