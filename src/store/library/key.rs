//! What a version of a game is stored under.

use std::fmt;

const CHECK_BITS: u32 = 20;
const DIGITS: usize = 16;
const FIRST_DATE: u64 = 1 << 32;

/// A time in milliseconds since 1970, then a checksum of the text. So keys sort by date, two tabs
/// never write different texts under one, and damage shows. A game's first key is also its id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(u64);

impl Key {
    pub(super) fn new(time: u64, text: &str) -> Self {
        // FNV-1a. An editor may trim the end of a backup's line.
        let hash = (text.trim_end().bytes()).fold(0x811c_9dc5, |hash: u32, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
        });
        let check = (hash ^ hash >> CHECK_BITS) % (1 << CHECK_BITS);
        Self(time << CHECK_BITS | u64::from(check))
    }

    /// From the start of `text`.
    pub fn read(text: &str) -> Option<Self> {
        u64::from_str_radix(text.get(..DIGITS)?, 16).ok().map(Self)
    }

    /// Its time, unless that only keeps in order a game that came with no date.
    pub fn date(self) -> Option<u64> {
        Some(self.time()).filter(|&time| time >= FIRST_DATE)
    }

    pub(super) const fn time(self) -> u64 {
        self.0 >> CHECK_BITS
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:0DIGITS$x}", self.0)
    }
}
