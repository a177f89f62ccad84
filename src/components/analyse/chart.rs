use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::{
    coach::{Review, Standing},
    components::{board::fit_board, handle::Store},
    store::Action,
    text::t,
};

/// Who stood better at each move: Black's share is dark and rises from the bottom. The slider
/// beneath is the same thing for a keyboard or a screen reader.
pub fn chart(store: &Store, review: &Review) -> Html {
    let last = review.standings.len().saturating_sub(1);
    let at = store.session().moves_shown();
    let (mut area, mut turns) = (String::from("M0 100"), String::new());
    for (moves, standing) in review.standings.iter().enumerate() {
        area += &format!("L{moves} {}", 100_u8.saturating_sub(standing.black));
    }
    for turn in &review.turning_points {
        turns += &format!("M{} 50h0", turn.number);
    }

    let on_click = store.handler(move |store, event: MouseEvent| {
        let frame = event
            .target_unchecked_into::<Element>()
            .get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - frame.left()) / frame.width();
        store.send(Action::View((share * last as f64 + 0.5) as usize));
    });
    let on_slide = store.handler(|store, event: InputEvent| {
        store.send(Action::View(
            event
                .target_unchecked_into::<HtmlInputElement>()
                .value_as_number() as usize,
        ));
    });
    let outlook = review
        .standings
        .get(at)
        .map_or("even", |&standing| outlook(standing));
    let standing = t!(standing, number = at, outlook);
    html! {
        <div class="chart">
            <svg viewBox={format!("0 0 {last} 100")} preserveAspectRatio="none" aria-hidden="true" onclick={on_click}>
                { path("black-share", area + "V100") }
                { path("level", format!("M0 50H{last}")) }
                { path("now", format!("M{at} 0V100")) }
                { path("turns", turns) }
            </svg>
            <input type="range" max={last.to_string()} value={at.to_string()} aria-label={t!(chart)} aria-valuetext={standing.clone()} aria-describedby="summary" oninput={on_slide} />
            <div class="row beside-fit"><p id="standing">{ standing }</p>{ fit_board(store) }</div>
        </div>
    }
}

fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

fn outlook(Standing { black, proven }: Standing) -> &'static str {
    match (proven, black) {
        (true, 0) => "white-wins",
        (true, 100) => "black-wins",
        (true, _) => "draw",
        (false, ..35) => "white-better",
        (false, 66..) => "black-better",
        (false, _) => "even",
    }
}
