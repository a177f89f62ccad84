use yew::Html;

/// What an activity puts round the board. All but `more` show without scrolling.
#[derive(Default)]
pub struct Screen {
    pub head: Html,
    /// What goes beside the status.
    pub aside: Html,
    /// The sentence that matters now, unless a notice does.
    pub sentence: Html,
    /// The buttons that answer it.
    pub buttons: Html,
    pub more: Html,
}
