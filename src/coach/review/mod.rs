//! Who stood better at each move of a game, and which moves gave the most away.

mod finding;
mod notes;
mod reviewer;
mod standing;
mod story;
mod suspects;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use finding::{Finding, Severity};
pub use reviewer::Reviewer;
#[cfg(feature = "lab")]
pub(crate) use reviewer::SEARCH_NODES;
pub use standing::{Outlook, Standing};
pub use story::{GoodMove, Story};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// By the number of moves played, from the start to the last position.
    pub standings: Vec<Standing>,
    /// In the order of the game.
    pub findings: Vec<Rc<Finding>>,
    /// The number of the learner's costliest mistake in a position that was not yet lost.
    pub headline: Option<usize>,
    pub story: Story,
    /// How much of the work is done. The rest may add findings, and now and then clears one.
    pub percent: u8,
}

impl Review {
    pub const fn is_complete(&self) -> bool {
        self.percent == 100
    }

    pub fn finding(&self, number: usize) -> Option<&Rc<Finding>> {
        self.findings
            .iter()
            .find(|finding| finding.number == number)
    }
}
