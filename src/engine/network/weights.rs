//! Each rule's network. A native program holds them all; WebAssembly holds freestyle's, and is
//! given the others when it needs them.

use std::sync::{Arc, OnceLock};

use super::Network;
use crate::rules::Rule;

/// In the order of [`Rule::ALL`].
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

impl Network {
    /// Until a rule has its own weights it is played with freestyle's: correctly, but less well.
    pub fn of(rule: Rule) -> Arc<Self> {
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

#[cfg(feature = "worker")]
pub(crate) fn has_weights(rule: Rule) -> bool {
    (rule as usize) < BUILT_IN.len() || NETWORKS[rule as usize].get().is_some()
}

/// Takes the rule's file in `assets/` as its weights, and says whether it did. Any other bytes
/// than those that the program was built with are refused.
#[cfg(feature = "worker")]
pub(crate) fn install_weights(rule: Rule, file: &[u8]) -> bool {
    const CHECKSUMS: [u64; 3] = [checksum(FILES[0]), checksum(FILES[1]), checksum(FILES[2])];
    let network = Network::read(file).filter(|_| checksum(file) == CHECKSUMS[rule as usize]);
    let installed =
        network.map(|network| NETWORKS[rule as usize].get_or_init(|| Arc::new(network)));
    installed.is_some()
}

/// FNV-1a.
#[cfg(feature = "worker")]
const fn checksum(mut bytes: &[u8]) -> u64 {
    let mut sum = 0xcbf2_9ce4_8422_2325_u64;
    while let [byte, rest @ ..] = bytes {
        sum = (sum ^ *byte as u64).wrapping_mul(0x100_0000_01b3);
        bytes = rest;
    }
    sum
}

#[cfg(all(test, feature = "worker"))]
mod tests {
    use super::*;

    #[test]
    fn only_a_rules_own_whole_file_is_installed() {
        let file = FILES[Rule::Renju as usize];
        let mut flipped = file.to_vec();
        flipped[file.len() / 2] ^= 1;
        for damaged in [&[], &file[..file.len() / 2], &flipped, FILES[0]] {
            assert!(!install_weights(Rule::Renju, damaged));
        }
        assert!(install_weights(Rule::Renju, file) && has_weights(Rule::Renju));
    }
}
