use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::watch::use_watch;

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub label: AttrValue,
    /// What it holds at first. After that it holds whatever is typed, even a space at the end.
    #[prop_or_default]
    pub initial: AttrValue,
    pub longest: usize,
    pub oninput: Callback<String>,
}

/// One line of text.
#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let (field, initial) = (use_node_ref(), props.initial.clone());
    let input = field.clone();
    use_watch((), move |()| {
        if let Some(field) = input.cast::<HtmlInputElement>() {
            field.set_value(&initial);
        }
    });
    let oninput = (props.oninput)
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="field">
            <span class="note">{ props.label.clone() }</span>
            <input ref={field} maxlength={props.longest.to_string()} autocomplete="off" {oninput} />
        </label>
    }
}
