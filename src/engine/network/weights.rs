//! Each rule's network. A native program holds them all; WebAssembly holds freestyle's, and is
//! given the others when it needs them.

use std::sync::{Arc, OnceLock};

use super::Network;
use crate::rules::Rule;

/// In the order of [`Rule::ALL`], for those that have their [own](Rule::weights).
const FILES: [&[u8]; 3] = [
    include_bytes!("../../../assets/network.bin"),
    include_bytes!("../../../assets/network-standard.bin"),
    include_bytes!("../../../assets/network-renju.bin"),
];
const BUILT_IN: &[&[u8]] = if cfg!(target_family = "wasm") {
    &[FILES[0]]
} else {
    &FILES
};

static NETWORKS: [OnceLock<Arc<Network>>; 3] = [const { OnceLock::new() }; 3];

impl Rule {
    /// The rule whose weights it is played with.
    pub const fn weights(self) -> Self {
        match self {
            Self::Caro => Self::Standard,
            own => own,
        }
    }
}

impl Network {
    /// Until a rule has its own weights it is played with freestyle's: correctly, but less well.
    pub fn of(rule: Rule) -> Arc<Self> {
        let rule = rule.weights();
        let slot = &NETWORKS[rule as usize];
        let read = |file| Arc::new(Self::read(file).expect("a built-in file is whole"));
        match BUILT_IN.get(rule as usize) {
            Some(file) => Arc::clone(slot.get_or_init(|| read(file))),
            None => slot
                .get()
                .cloned()
                .unwrap_or_else(|| Self::of(Rule::Freestyle)),
        }
    }
}

/// Takes `file` as the rule's weights, if it can be read. The browser has checked its hash.
#[cfg(feature = "worker")]
pub(crate) fn install_weights(rule: Rule, file: &[u8]) -> bool {
    let install = |network| NETWORKS[rule as usize].get_or_init(|| Arc::new(network));
    Network::read(file).map(install).is_some()
}
