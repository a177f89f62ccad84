//! Quiet sounds for a stone and the end, made on the spot.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::on;
use crate::{components::handle::Store, store::Switch};

/// Each note is its pitch in hertz, its start and its length in seconds.
type Tune = &'static [(f32, f64, f64)];

const STONE: Tune = &[(1150.0, 0.0, 0.04), (310.0, 0.0, 0.07)];
const WIN: Tune = &[(523.0, 0.12, 0.4), (659.0, 0.24, 0.4), (784.0, 0.36, 0.7)];
const LOSS_OR_DRAW: Tune = &[(440.0, 0.12, 0.4), (349.0, 0.3, 0.7)];
const VOLUME: f32 = 0.09;

thread_local! {
    static AUDIO: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

pub fn open(store: &Store) {
    // Safari wakes its audio only within a person's own click, and the computer moves outside one.
    on(store, "click", |store, _| {
        if store.latest().settings().is_on(Switch::Sound) {
            play(&[]);
        }
    });
}

pub fn follow(before: &Store, now: &Store) {
    let (game, session) = (now.position(), now.session());
    let is_one_more =
        (game.moves().split_last()).is_some_and(|it| it.1 == before.position().moves());
    if !is_one_more || !now.settings().is_on(Switch::Sound) {
        return;
    }
    play(STONE);
    if game.is_over() && game == session.game() {
        let is_won = game.winner().is_some() && !session.is_lost_to_the_computer();
        play(if is_won { WIN } else { LOSS_OR_DRAW });
    }
}

/// What a player hears on turning sound on.
pub fn sample_sound() {
    play(STONE);
}

/// A browser that will not play stays silent.
fn play(tune: Tune) {
    AUDIO.with_borrow_mut(|audio| {
        *audio = audio.take().or_else(|| AudioContext::new().ok());
        audio.as_ref().map(|audio| schedule(audio, tune))
    });
}

fn schedule(audio: &AudioContext, tune: Tune) -> Result<(), JsValue> {
    drop(audio.resume()?);
    for &(pitch, delay, length) in tune {
        let (tone, loudness, start) = (
            audio.create_oscillator()?,
            audio.create_gain()?,
            audio.current_time() + delay,
        );
        tone.frequency().set_value(pitch);
        let fade = loudness.gain().set_value_at_time(VOLUME, start)?;
        fade.exponential_ramp_to_value_at_time(0.0001, start + length)?;
        tone.connect_with_audio_node(&loudness)?
            .connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + length)?;
    }
    Ok(())
}
