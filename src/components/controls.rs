//! Plain controls. They hold no state.

use std::rc::Rc;

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{browser::reload, handle::Store};
use crate::{
    store::{Action, NoticeArea},
    text::t,
};

pub struct Button {
    label: String,
    on_click: Callback<MouseEvent>,
    attributes: Vec<(&'static str, AttrValue)>,
}

impl Button {
    pub fn new(label: String, on_click: Callback<MouseEvent>) -> Self {
        Self {
            label,
            on_click,
            attributes: Vec::new(),
        }
    }

    pub fn with(mut self, attribute: &'static str, value: Option<impl Into<AttrValue>>) -> Self {
        self.attributes
            .extend(value.map(|value| (attribute, value.into())));
        self
    }

    pub fn class(self, class: &'static str) -> Self {
        self.with("class", Some(class))
    }

    /// The one filled button: the thing to do next.
    pub fn main(self, is_main: bool) -> Self {
        self.with("class", is_main.then_some("main"))
    }

    /// `aria-disabled` rather than `disabled`, which would drop the focus. The click still
    /// arrives, and the reducer says why nothing happens.
    pub fn enabled(self, enabled: bool) -> Self {
        self.with("aria-disabled", (!enabled).then_some("true"))
    }

    pub fn pressed(self, pressed: bool) -> Self {
        self.with("aria-pressed", Some(if pressed { "true" } else { "false" }))
    }

    /// For a button that shows less than it says.
    pub fn named(self, name: String) -> Self {
        self.with("aria-label", Some(name))
    }

    /// A screen reader says the sentence that it answers.
    pub fn answering(self) -> Self {
        self.with("aria-describedby", Some("sentence"))
    }

    /// Both clicks of a double click count.
    pub fn repeating(self) -> Self {
        self.with("data-repeats", Some(""))
    }
}

impl From<Button> for Html {
    /// Keyed by its name, so that the focus never slips to another button in its place.
    fn from(
        Button {
            label,
            on_click,
            attributes,
        }: Button,
    ) -> Self {
        let name = attributes
            .iter()
            .find(|(attribute, _)| *attribute == "aria-label");
        let key = name
            .filter(|_| label.is_empty())
            .map_or(label.as_str(), |(_, name)| name)
            .to_owned();
        let mut button =
            html! { <button type="button" {key} onclick={on_click}>{ label }</button> };
        if let Self::VTag(tag) = &mut button {
            for (attribute, value) in attributes {
                Rc::make_mut(tag).add_attribute(attribute, value);
            }
        }
        button
    }
}

/// Buttons side by side.
pub fn row(class: &'static str, buttons: Vec<Button>) -> Html {
    html! { <div class={classes!("row", class)}>{ for buttons }</div> }
}

pub fn radio(
    group: &'static str,
    label: String,
    checked: bool,
    on_choose: Callback<Event>,
) -> Html {
    input("radio", group, label, checked, on_choose)
}

pub fn checkbox(
    name: &'static str,
    label: String,
    checked: bool,
    on_change: Callback<Event>,
) -> Html {
    input("checkbox", name, label, checked, on_change)
}

pub fn note(text: String) -> Html {
    html! { <p class="note">{ text }</p> }
}

/// The notice that belongs at `area`, if there is one. The live region has already said it.
pub fn notice(store: &Store, area: NoticeArea) -> Html {
    let Some(text) = store.notice(area) else {
        return Html::default();
    };
    let offers = notice_buttons(store, area);
    html! { <><p class="notice">{ text }</p>if !offers.is_empty() { { row("pairs", offers) } }</> }
}

/// What the notice offers: other rules for an import, or a reload after a failure.
pub fn notice_buttons(store: &Store, area: NoticeArea) -> Vec<Button> {
    let rule = |&name| Button::new(t!(use_rule, name), store.sender(Action::CorrectRule(name)));
    let again = || Button::new(t!(reload), store.handler(|store, _| reload(store)));
    let rules = store.rules_offered(area).iter().map(rule);
    rules.chain(store.offers_reload(area).then(again)).collect()
}

/// A drop-down list. `chosen` and the number sent to `on_choose` are indices of `options`.
pub fn select(
    id: &'static str,
    label: String,
    options: Vec<String>,
    chosen: usize,
    on_choose: Callback<usize>,
) -> Html {
    let options = options.into_iter().enumerate();
    let options = options.map(|(index, text)| option(index, chosen, text));
    select_of(id, label, options.collect(), on_choose)
}

/// Once a person has picked an option the browser ignores its `selected` attribute. A new key
/// makes a new element, so the list still follows the state.
pub fn option(index: usize, chosen: usize, text: String) -> Html {
    let selected = index == chosen;
    html! { <option key={2 * index + usize::from(selected)} value={(index + 1).to_string()} {selected}>{ text }</option> }
}

/// A drop-down list of [`option`]s, which may be in groups.
pub fn select_of(
    id: &'static str,
    label: String,
    options: Vec<Html>,
    on_choose: Callback<usize>,
) -> Html {
    let on_change = on_choose.reform(|event: Event| {
        event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index() as usize
    });
    html! {
        <div class="select" key={id}>
            <label for={id}>{ label }</label>
            <select {id} autocomplete="off" onchange={on_change}>{ for options }</select>
        </div>
    }
}

fn input(
    kind: &'static str,
    name: &'static str,
    label: String,
    checked: bool,
    on_change: Callback<Event>,
) -> Html {
    // Without `autocomplete`, Firefox would bring back the last choice after a refresh.
    html! {
        <label class="choice">
            <input type={kind} {name} {checked} autocomplete="off" onchange={on_change} />
            <span>{ label }</span>
        </label>
    }
}
