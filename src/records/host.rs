/// What reading a record asks of the program round it.
pub trait Host {
    /// Text in the charset that has this label.
    fn decode(&self, bytes: &[u8], _charset: &str) -> String {
        String::from_utf8_lossy(bytes).into()
    }

    /// It has read so many of so many bytes.
    fn progress(&self, _done: usize, _total: usize) {}
}

/// One that knows only UTF-8, and shows no progress.
pub struct PlainHost;

impl Host for PlainHost {}
