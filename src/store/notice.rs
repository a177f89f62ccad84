/// The latest thing said to a screen reader.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Announcement {
    pub text: String,
    /// Counts announcements, so that the same words can be said twice.
    pub serial: u32,
}

/// Where a notice shows: next to whatever caused it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NoticeArea {
    #[default]
    Game,
    Sharing,
    Settings,
    /// Above the analysis board's move list.
    Lines,
}
