use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::{coach::Review, components::handle::Store, rules::Stone, store::Action, text::t};

/// Who stood better at each move: Black's share is dark and rises from the bottom. The slider
/// beneath is the same thing for a keyboard or a screen reader.
pub fn chart(store: &Store, review: &Review, at: usize) -> Html {
    let last = review.standings.len().saturating_sub(1);
    let (mut area, mut turns) = (String::from("M0 100"), String::new());
    for (moves, standing) in review.standings.iter().enumerate() {
        area += &format!("L{moves} {}", 100_u8.saturating_sub(standing.black));
    }
    for finding in &review.findings {
        turns += &format!("M{} 50h0", finding.number);
    }

    let on_click = store.handler(move |store, event: MouseEvent| {
        let frame = event
            .target_unchecked_into::<Element>()
            .get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - frame.left()) / frame.width();
        store.send(Action::View((share * last as f64 + 0.5) as usize));
    });
    let on_slide = store.handler(|store, event: InputEvent| {
        let slider = event.target_unchecked_into::<HtmlInputElement>();
        store.send(Action::View(slider.value_as_number() as usize));
    });
    let standing = review
        .standings
        .get(at)
        .map(|it| t!(chart_value, number = at, standing = it));
    html! {
        <div class="chart">
            <h3 id="chart">{ t!(chart) }</h3>
            <p class="note" aria-hidden="true">
                <span data-side="black">{ Stone::Black.to_string() }</span>
                <span data-side="white">{ Stone::White.to_string() }</span>
            </p>
            <svg viewBox={format!("0 0 {last} 100")} preserveAspectRatio="none" aria-hidden="true" onclick={on_click}>
                { path("black-share", area + "V100") }
                { path("level", format!("M0 50H{last}")) }
                { path("now", format!("M{at} 0V100")) }
                { path("turns", turns) }
            </svg>
            <input type="range" max={last.to_string()} value={at.to_string()} aria-labelledby="chart" aria-valuetext={standing} aria-describedby="summary" oninput={on_slide} />
        </div>
    }
}

fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}
