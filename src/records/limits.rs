/// The largest record that is read, unless it may be a library.
pub const MAX_BYTES: usize = 4 << 20;

/// The largest SGF or RenLib file.
pub(super) const MAX_LIBRARY_BYTES: usize = 32 << 20;

/// The largest record that begins as ours do.
pub(super) const MAX_OWN_BYTES: usize = 64 << 20;

/// The most that a study's link unpacks to.
pub(super) const MAX_STUDY_BYTES: usize = 1 << 20;

/// Later games in a record are only counted.
pub(super) const MOST_GAMES: usize = 5000;
pub(super) const MOST_OWN_GAMES: usize = 50_000;

/// The most bytes in one game's comments, names and other properties, as they are written.
pub(super) const MOST_TEXT: usize = 16 << 20;

/// Playing on can take a tree a little past its limit, so our own files may have these too.
pub(super) const SPARE_MOVES: usize = 2000;
