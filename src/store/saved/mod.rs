//! What is stored on this device, as text, and how several tabs share it. `docs/developing/storage.md`
//! describes each form.

mod backup;
mod game_text;
mod old_save;
mod profile;
mod snapshot;
mod sync;

pub(super) use backup::{Backup, BackupError};
pub(super) use game_text::{
    choice_from_text, choice_to_text, game_from_tag, game_from_text, game_to_text, meaning_of,
    strength_from_text, strength_to_text, tag, word_for,
};
pub(super) use old_save::OldSave;
pub(crate) use profile::LONGEST_NAME;
pub use profile::Profile;
pub(super) use snapshot::Snapshot;
pub use sync::{Found, Scope, Storage, Synchroniser};
