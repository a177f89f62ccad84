use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{severity_mark, stepper::step_for_key};
use crate::{
    components::{
        browser::dom,
        controls::disc,
        handle::{Store, use_store},
        redraw::use_redraw_key,
        style::style,
        watch::use_watch,
    },
    rules::Node,
    store::{Action, Activity, AnalyseAction, Item, Tab, main_line, outline},
    text::t,
};

/// The game's moves, and in Analyse its whole tree. The list is one tab stop.
#[component]
pub fn MoveList() -> Html {
    let store = use_store();
    let (tree, is_tree) = (store.session().tree(), store.tab() == Tab::Analyse);
    let (list, current) = (use_node_ref(), use_node_ref());
    use_watch((tree.cursor(), tree.end()), {
        let (list, current) = (list.clone(), current.clone());
        move |_| follow(&list, &current)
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
            if let Some(heading) = store.session().heading() { <p class="note">{ heading }</p> }
            if items.is_empty() {
                <p class="note">{ t!(no_moves) }</p>
            } else {
                <ol {key} ref={list} class="move-list MoveList" aria-label={t!(move_list)} onkeydown={on_key}>{ entries(&store, items, &current) }</ol>
            }
        </>
    }
}

fn entries(store: &Store, items: Vec<Item>, current: &NodeRef) -> Html {
    let entry = |item| match item {
        Item::Comment(text) => html! { <li class="comment">{ text }</li> },
        Item::SideLine(line) => {
            html! { <li class="side-line"><ol aria-label={t!(side_line)}>{ entries(store, line, current) }</ol></li> }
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
                dom::scroll_to_top();
            });
            let mut spoken = t!(move_entry_spoken, number, point, side);
            if hidden > 0 {
                spoken = t!(move_entry_with_others, entry = spoken, count = hidden);
            }
            let findings = match store.activity() {
                Activity::Analysing(it) if tree.leads_to(node, tree.end()) => it.findings(),
                _ => &[],
            };
            let finding = findings.iter().rfind(|it| it.number == number);
            let is_current = node == tree.cursor();
            html! {
                <li><button
                    ref={if is_current { current.clone() } else { NodeRef::default() }}
                    type="button"
                    data-hidden={(hidden > 0).then(|| t!(hidden_lines, number = hidden))}
                    aria-label={spoken}
                    aria-current={is_current.then_some("step")}
                    tabindex={if Some(node) == stop { "0" } else { "-1" }}
                    onclick={on_click}
                >
                    if let Some(finding) = finding { { severity_mark(finding.severity) } } else { { disc(side) } }
                    { t!(move_entry, number, point) }
                </button></li>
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

/// Keeps the current move in view, and the focus on it.
fn follow(list: &NodeRef, current: &NodeRef) {
    let (Some(frame), Some(current)) = (list.cast::<Element>(), current.cast::<HtmlElement>())
    else {
        return;
    };
    if dom::focus_within(list).is_some() {
        current.focus().ok();
    }
    frame.set_scroll_top(
        current.offset_top() - (frame.client_height() - current.offset_height()) / 2,
    );
}

style!(
    "MoveList",
    r#"
    --disc: 11px;
    position: relative;
    max-height: 10rem;
    overflow-y: auto;

    &, ol { display: grid; grid-template-columns: repeat(var(--columns, auto-fill), minmax(5.25rem, 1fr)); align-content: start; }
    button {
        display: flex;
        align-items: center;
        gap: 4px;
        width: 100%;
        min-height: 2.25rem;
        padding: 0 6px;
        border: 1px solid transparent;
        border-radius: 10px;
        outline-offset: -3px;
        font-size: 0.8125rem;
        white-space: nowrap;
    }
    button::after { content: attr(data-hidden); color: var(--accent); font-size: 0.7rem; }
    button svg { margin-inline: -2.5px; }
    [aria-current] { border-color: var(--accent); background: var(--tint); font-weight: 600; }
    .side-line, .comment { grid-column: 1 / -1; color: var(--quiet); }
    ol { margin: 2px 0 2px 6px; padding-left: 4px; border-left: 2px solid var(--line); }
    ol ol ol ol ol { margin-left: 0; padding: 0; border-left: 0; border-top: 1px dashed var(--line); }
    .comment { padding: 2px 6px 6px; font-size: 0.8125rem; line-height: 1.3; white-space: pre-line; overflow-wrap: anywhere; }
    @media (forced-colors: active) { button:not([aria-current]) { border-color: Canvas; } }
    "#
);
