use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub id: &'static str,
    pub label: AttrValue,
    pub options: Vec<String>,
    /// This and the number sent to `onchoose` are indices of `options`.
    pub chosen: usize,
    pub onchoose: Callback<usize>,
}

/// A drop-down list.
#[component]
pub fn Select(props: &SelectProps) -> Html {
    let onchange = props.onchoose.reform(|event: Event| {
        let list = event.target_unchecked_into::<HtmlSelectElement>();
        list.selected_index() as usize
    });
    // Once a person has picked an option the browser ignores its `selected` attribute. A new key
    // makes a new element, so the list still follows the state.
    let option = |(index, text): (usize, &String)| {
        let selected = index == props.chosen;
        html! { <option key={2 * index + usize::from(selected)} value={(index + 1).to_string()} {selected}>{ text }</option> }
    };
    html! {
        <div class="field">
            <label class="note" for={props.id}>{ props.label.clone() }</label>
            <select id={props.id} autocomplete="off" {onchange}>{ for props.options.iter().enumerate().map(option) }</select>
        </div>
    }
}
