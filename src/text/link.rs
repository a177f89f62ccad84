use std::ops::Range;

/// A filled message, with the words in it that lead elsewhere.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Linked {
    pub text: String,
    /// The words' bytes and their target, in the order of the text.
    pub links: Vec<(Range<usize>, String)>,
}

impl From<String> for Linked {
    fn from(text: String) -> Self {
        let links = Vec::new();
        Self { text, links }
    }
}
