//! How the memory is shared out between the transposition table and the threads.

use std::hint::black_box;

use crate::engine::SearchLimits;

/// What the program needs besides its table and further threads.
const FIXED_BYTES: u64 = 22 << 20;
/// What a search allocates as it goes.
const WORKING_BYTES: u64 = 4 << 20;
/// What each further thread allocates, with its stack.
const HELPER_BYTES: u64 = 5 << 20;
/// The address space that glibc sets aside for each besides, whether or not it is used.
const ARENA_BYTES: u64 = 64 << 20;
/// 256 MB, which leaves room within the 350 that Gomocup allows.
const MOST_ENTRIES: u64 = 1 << 24;
/// A table is worth more for what it holds than a larger one, until a search could fill it so many times.
const OUTGROWN: u64 = 4;

/// What a manager's limits ask for.
#[derive(Clone, Copy)]
pub struct Request {
    /// In bytes, for the whole program.
    pub memory: Option<u64>,
    /// The threads besides the first.
    pub helpers: u64,
    /// The positions that a move has the time to store.
    pub entries: u64,
}

#[derive(Clone, Copy)]
pub struct Allotment {
    request: Request,
    pub helpers: u64,
    pub entries: u64,
}

impl Allotment {
    /// As much as is asked for, or as the system will give. A limit on address space counts the
    /// program's code and stacks too, and a failed allocation would end it.
    pub fn new(request: Request) -> Self {
        let memory = request.memory.unwrap_or(u64::MAX);
        let spare = memory.saturating_sub(FIXED_BYTES);
        (0..u64::BITS)
            .map(|halvings| Self::within(spare >> halvings, request))
            .find(Self::can_be_had)
            .unwrap_or(Self::within(0, request))
    }

    /// The threads leave at least half of `bytes` to the table.
    fn within(bytes: u64, request: Request) -> Self {
        let helpers = request.helpers.min(bytes / 2 / HELPER_BYTES);
        let room = (bytes - helpers * HELPER_BYTES) / SearchLimits::TABLE_ENTRY_BYTES;
        Self {
            request,
            helpers,
            entries: request.entries.min(MOST_ENTRIES).min(room),
        }
    }

    fn can_be_had(&self) -> bool {
        let table = self.entries * SearchLimits::TABLE_ENTRY_BYTES;
        let bytes = table + self.helpers * (HELPER_BYTES + ARENA_BYTES) + WORKING_BYTES;
        black_box(&mut Vec::<u8>::new())
            .try_reserve_exact(bytes as usize)
            .is_ok()
    }

    /// Whether its table should be kept for a later move, which asks for `request`.
    pub fn serves(&self, request: Request) -> bool {
        let earlier = self.request;
        (request.memory, request.helpers) == (earlier.memory, earlier.helpers)
            && request.entries.min(MOST_ENTRIES) / OUTGROWN <= earlier.entries
    }
}
