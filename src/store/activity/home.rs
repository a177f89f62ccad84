//! Learn's home, which has no board.

use super::behaviour::Idle;
use crate::text::t;

#[derive(Clone, Copy, Debug)]
pub struct Home;

impl Idle for Home {
    fn status(&self) -> String {
        t!(tab_learn)
    }
}
