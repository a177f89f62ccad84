use stylist::yew::use_style;
use yew::prelude::*;

use super::handle::StoreProps;
use crate::{
    rules::Game,
    text::{Keyword, t},
};

#[component]
pub fn Status(StoreProps { store }: &StoreProps) -> Html {
    let layout = use_style!(
        display: grid;
        grid-template-columns: var(--status-columns);
        align-items: center;
        gap: 0 0.5rem;
    );
    let game = store.position();
    let side = if game.is_over() {
        game.winner()
    } else {
        Some(game.turn())
    };
    html! {
        <div class={layout}>
            <p id="status" class="status" data-side={side.map(|side| side.keyword())}>{ store.status() }</p>
            <p id="last-move" class="last-move">{ last_move_line(game) }</p>
        </div>
    }
}

pub fn last_move_line(game: &Game) -> String {
    game.last_move()
        .map_or_else(|| t!(last_move_none), |point| t!(last_move, point))
}
