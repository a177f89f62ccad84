//! The engine's insides, for the lab alone: training must see a position as the network does.

#[cfg(test)]
pub(crate) use super::network::UNIT;
pub(crate) use super::{
    line_key::{KEY_SLOTS, LineKey},
    network::{
        CEILING, CHANNELS, DEEP, EMBEDDING, Evaluator, FEATURE_UNIT, GRID, HEAD, HEADS, HIDDEN,
        LINK_POOL, LINK_QUERY_LIMIT, LINK_REACH, PARAMETERS, POOL, POOLED, QUERY, REGION_POOL,
        REGIONS, STEPS, STRIDES, TRUNK, WEIGHT_UNIT, WIDTH, Weights, cell_of,
        combination::{COMBINATIONS, Terms},
        head_of,
        line::{FIRST_COMBINATION, Line, Lines, NOTHING},
        pattern::{PATTERN_OF, SHAPE_OF, arms},
        region_of, step_kind,
    },
    position::Position,
    search::Tuning,
    square::Square,
    tables::ThreatClass,
};
