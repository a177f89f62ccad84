/// One of the four arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Previous,
    Next,
    Last,
}

impl Step {
    /// Where it leads from `at`, between `first` and `last`.
    pub(super) fn from(self, at: usize, first: usize, last: usize) -> usize {
        match self {
            Self::First => first,
            Self::Previous => at.saturating_sub(1).max(first),
            Self::Next => (at + 1).min(last),
            Self::Last => last,
        }
    }
}
