use std::{fs, path::PathBuf};

use anyhow::Result;

use super::{files::write, learner::Learner};

/// The learner's state after an epoch. `run` identifies the games and options that led to it.
pub struct Checkpoint {
    pub path: PathBuf,
    pub run: u64,
}

impl Checkpoint {
    pub fn save(&self, learner: &Learner, epoch: u32) -> Result<()> {
        let mut bytes = [&self.run.to_le_bytes()[..], &epoch.to_le_bytes()].concat();
        bytes.extend(learner.state.iter().flatten().flat_map(|x| x.to_le_bytes()));
        write(&self.path, &bytes)
    }

    /// The epochs already done: none, unless there is a whole checkpoint of this run.
    pub fn restore(&self, learner: &mut Learner) -> u32 {
        let bytes = fs::read(&self.path).unwrap_or_default();
        let body = bytes
            .strip_prefix(&self.run.to_le_bytes())
            .unwrap_or_default();
        match body.as_chunks() {
            ([epoch, numbers @ ..], []) if numbers.len() == 3 * learner.state[0].len() => {
                for (x, bytes) in learner.state.iter_mut().flatten().zip(numbers) {
                    *x = f32::from_le_bytes(*bytes);
                }
                u32::from_le_bytes(*epoch)
            }
            _ => 0,
        }
    }
}
