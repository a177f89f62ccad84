//! The engine's insides, for the lab alone: training must see a position as the network does.

#[cfg(test)]
pub(crate) use super::network::{Evaluator, UNIT};
pub(crate) use super::{
    line_key::LineKey,
    network::{
        CEILING, CHANNELS, DEEP, EMBEDDING, FEATURE_UNIT, GRID, HIDDEN, LINK_POOL,
        LINK_QUERY_LIMIT, LINK_REACH, Network, PARAMETERS, POOL, POOLED, STEPS, STRIDES,
        WEIGHT_UNIT, WIDTH, cell_of, decode, encode,
        pattern::{PATTERN_OF, PATTERNS, arms},
        step_kind,
    },
    position::Position,
    search::Tuning,
    square::Square,
    tables::{Tables, ThreatClass},
};
