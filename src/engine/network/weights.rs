//! The weights file, which holds one trunk and every rule's heads.

use std::sync::{Arc, LazyLock, OnceLock};

use super::{Network, PARAMETERS};
use crate::rules::Rule;

const FILE: &[u8; 2 * PARAMETERS] = include_bytes!("../../../assets/network.bin");

pub(crate) struct Weights {
    pub numbers: Vec<i16>,
    /// By rule. Each is laid out when it is first used.
    networks: [OnceLock<Arc<Network>>; Rule::ALL.len()],
}

impl Weights {
    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Weights>> = LazyLock::new(|| Weights::read(FILE));
        Arc::clone(&BUILT_IN)
    }

    /// A file is every number's low byte and then every high byte, which compresses better. The
    /// lowest bit is the sign.
    pub fn read(file: &[u8; 2 * PARAMETERS]) -> Arc<Self> {
        let number = |(&low, &high)| {
            let code = u16::from_le_bytes([low, high]);
            (code >> 1) as i16 ^ -((code & 1) as i16)
        };
        let (low, high) = file.split_at(PARAMETERS);
        Self::new(low.iter().zip(high).map(number).collect())
    }

    pub fn new(numbers: Vec<i16>) -> Arc<Self> {
        let networks = Default::default();
        Arc::new(Self { numbers, networks })
    }

    #[cfg(feature = "lab")]
    pub fn file(&self) -> Vec<u8> {
        let codes = (self.numbers.iter()).map(|n| (n << 1 ^ n >> 15).to_le_bytes());
        let (low, high): (Vec<u8>, Vec<u8>) = codes.map(|[low, high]| (low, high)).unzip();
        [low, high].concat()
    }

    pub fn network(&self, rule: Rule) -> Arc<Network> {
        let lay_out = || Arc::new(Network::new(&self.numbers, rule));
        Arc::clone(self.networks[rule as usize].get_or_init(lay_out))
    }
}
