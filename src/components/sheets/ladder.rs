use yew::prelude::*;

use crate::{
    components::{
        controls::{Glyph, icon},
        handle::use_store,
        style::style,
    },
    engine::Strength,
    text::t,
};

/// The keys by which `level-about` selects.
const LEVELS: [&str; Strength::LEVELS.len()] = ["beginner", "casual", "club", "expert", "master"];

#[derive(PartialEq, Properties)]
pub struct LadderProps {
    pub chosen: Strength,
    pub onchoose: Callback<Strength>,
}

/// Every step, from the weakest at the foot. One that has been beaten has a tick.
#[component]
pub fn Ladder(LadderProps { chosen, onchoose }: &LadderProps) -> Html {
    let beaten = use_store().progress().beaten;
    let step = |name: Strength| {
        let is_beaten = Some(name) <= beaten;
        let label = if is_beaten {
            t!(step_beaten, name)
        } else {
            name.to_string()
        };
        html! {
            <label>
                <input type="radio" name="step" aria-label={label} aria-describedby={LEVELS[usize::from(name.level() - 1)]}
                    checked={name == *chosen} onchange={onchoose.reform(move |_| name)} />
                <i aria-hidden="true">{ name.step_in_level() }if is_beaten { { icon(Glyph::Tick) } }</i>
            </label>
        }
    };
    let level = |(first, level): (Strength, &'static str)| {
        let steps = Strength::all().filter(|it| it.level() == first.level());
        html! {
            <div>
                // The steps say both, and Orca loses its way among words between them.
                <p aria-hidden="true" onclick={onchoose.reform(move |_| first)}><b>{ first.to_string() }</b><span id={level}>{ t!(level_about, level) }</span></p>
                <div class="steps">{ for steps.map(step) }</div>
            </div>
        }
    };
    let (number, total) = (
        beaten.map_or(0, Strength::number),
        Strength::MASTER.number(),
    );
    html! {
        <div class="ladder stack">
            <div class="legend">
                <h3 id="ladder">{ t!(opponent_choice) }</h3>
                <p class="note">{ t!(steps_beaten, number, total) }</p>
            </div>
            <div class="panel Ladder" role="radiogroup" aria-labelledby="ladder">
                { for Strength::LEVELS.into_iter().zip(LEVELS).map(level) }
            </div>
        </div>
    }
}

style!(
    "Ladder",
    r#"
    isolation: isolate;
    display: flex;
    flex-direction: column-reverse;
    padding: 4px 4px 4px 12px;

    & > div { display: flex; flex-wrap: wrap; align-items: center; }
    p { flex: 1 1 6rem; min-width: 0; line-height: 1.1; cursor: pointer; }
    b { font-size: 0.875rem; font-weight: 600; }
    p span { display: block; color: var(--quiet); font-size: 0.6875rem; }
    .steps { display: flex; flex: none; width: clamp(190px, 54vw, 230px); }
    label { position: relative; display: grid; place-items: center; width: 20%; height: 44px; }
    label + label::before { content: ""; position: absolute; left: -8px; width: 16px; border-top: 2px solid var(--line); }
    input { position: absolute; z-index: 2; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
    i { position: relative; z-index: 1; display: grid; place-items: center; width: 32px; height: 32px; border: 1px solid transparent; border-radius: 50%; background: var(--sunken); color: var(--quiet); font-size: 13px; font-style: normal; font-weight: 600; }
    i svg { --icon: 15px; position: absolute; top: -4px; right: -4px; padding: 2px; border-radius: 50%; background: var(--accent); color: var(--on-accent); stroke-width: 3.5; }
    i:has(svg) { background: var(--tint); color: var(--accent); }
    input:checked + i { background: var(--accent); box-shadow: 0 0 0 2px var(--raised), 0 0 0 4px var(--accent); color: var(--on-accent); }
    input:focus-visible + i { outline: 3px solid var(--focus); outline-offset: 4px; }
    @media (max-height: 659px) { label { height: 40px; } }
    @media (forced-colors: active) { input:checked + i { border: 4px solid Highlight; } }
    "#
);
