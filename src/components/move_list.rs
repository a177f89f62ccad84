use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{
    browser::dom,
    controls::note,
    handle::{Store, StoreProps},
    redraw::use_redraw_key,
    stepper::step_for_key,
};
use crate::{
    rules::Node,
    store::{Action, AnalyseAction, Item, Tab, main_line, outline},
    text::{Keyword, t},
};

/// The game's moves, and in Analyse its whole tree. The list is one tab stop.
#[component]
pub fn MoveList(StoreProps { store }: &StoreProps) -> Html {
    let (tree, is_tree) = (store.session().tree(), store.tab() == Tab::Analyse);
    use_effect_with((tree.cursor(), tree.end()), |&(shown, _)| {
        if shown != Node::ROOT {
            follow_current_move();
        }
    });
    let key = use_redraw_key(store.session().game().moves().to_vec());
    let on_key = store.handler(move |store, event: KeyboardEvent| {
        let action = match event.key().as_str() {
            key @ ("ArrowUp" | "ArrowDown") if is_tree => {
                let forwards = key == "ArrowDown";
                Some(AnalyseAction::Alternative { forwards }.into())
            }
            _ => step_for_key(&event).map(Action::Step),
        };
        if let Some(action) = action {
            store.send(action);
            event.prevent_default();
        }
    });

    let items = if is_tree {
        outline(tree)
    } else {
        main_line(tree)
    };
    html! {
        <>
            { store.session().heading().map(note) }
            if items.is_empty() {
                { note(t!(no_moves)) }
            } else {
                <ol {key} class="move-list" aria-label={t!(move_list)} onkeydown={on_key}>{ entries(store, items) }</ol>
            }
        </>
    }
}

fn entries(store: &Store, items: Vec<Item>) -> Html {
    let entry = |item| match item {
        Item::Comment(text) => html! { <li class="comment">{ text }</li> },
        Item::SideLine(line) => {
            html! { <li class="side-line"><ol aria-label={t!(side_line)}>{ entries(store, line) }</ol></li> }
        }
        Item::Move {
            node,
            number,
            side,
            played: point,
            hidden,
        } => {
            let tree = store.session().tree();
            // Before the first move, that move is the tab stop.
            let stop = tree.onwards(tree.cursor()).find(|&node| node != Node::ROOT);
            let on_click = store.handler(move |store, _| {
                store.send(match store.tab() {
                    Tab::Analyse => Action::ViewLine(store.session().tree().moves(node)),
                    _ => Action::View(number),
                });
                dom::scroll_back_to(".board");
            });
            let mut spoken = t!(move_entry_spoken, number, point, side);
            if hidden > 0 {
                spoken = t!(move_entry_with_others, entry = spoken, count = hidden);
            }
            html! {
                <li><button
                    type="button"
                    data-side={side.keyword()}
                    data-hidden={(hidden > 0).then(|| t!(hidden_lines, number = hidden))}
                    aria-label={spoken}
                    aria-current={(node == tree.cursor()).then_some("step")}
                    tabindex={if Some(node) == stop { "0" } else { "-1" }}
                    onclick={on_click}
                >{ t!(move_entry, number, point) }</button></li>
            }
        }
    };
    // Without keys a new side line would rename every later move, and drown its own announcement.
    let (mut last_move, mut since) = (0, 0);
    let keyed = |item| {
        (last_move, since) = match item {
            Item::Move { number, .. } => (number, 0),
            _ => (last_move, since + 1),
        };
        html! { <key={format!("{last_move}+{since}")}>{ entry(item) }</> }
    };
    items.into_iter().map(keyed).collect()
}

fn follow_current_move() {
    let current = || dom::find::<HtmlElement>(".move-list [aria-current]");
    dom::pass_focus(".move-list button", current);
    if let (Some(list), Some(current)) = (
        dom::find::<Element>(":is([open], .more) .move-list"),
        current(),
    ) {
        list.set_scroll_top(
            current.offset_top() - (list.client_height() - current.offset_height()) / 2,
        );
    }
}
