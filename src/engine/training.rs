//! The engine's insides, for the lab alone: training must see a position as the network does.

#[cfg(test)]
pub(crate) use super::network::Evaluator;
pub(crate) use super::{
    line_key::LineKey,
    network::{
        CEILING, CHANNELS, HIDDEN, Network, PARAMETERS, POOL, STEPS, UNIT, WEIGHT_UNIT, WIDTH,
        decode, encode,
        pattern::{PATTERN_OF, PATTERNS, arms},
        step_kind,
    },
    position::Position,
    tables::{Tables, ThreatClass},
};
