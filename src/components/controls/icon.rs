use yew::prelude::*;

use crate::components::style::style;

#[derive(Clone, Copy, PartialEq)]
pub enum Glyph {
    Analyse,
    Back,
    Book,
    Close,
    Computer,
    Delete,
    Down,
    First,
    Fit,
    Forward,
    Games,
    Globe,
    Grid,
    Help,
    Hint,
    Import,
    Keyboard,
    Last,
    Lock,
    Menu,
    More,
    New,
    Pen,
    Play,
    Print,
    Puzzle,
    Redo,
    Settings,
    Share,
    Tick,
    Undo,
    Up,
}

impl Glyph {
    /// On a grid of 24.
    const fn path(self) -> &'static str {
        match self {
            Self::Analyse => "M4 4v16h16M8 15l4-5 3 3 5-6",
            Self::Back => "M15 5l-7 7 7 7",
            Self::Book => {
                "M12 6c-2-1.5-5-2-9-1.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5v14"
            }
            Self::Close => "M6 6l12 12M18 6 6 18",
            Self::Computer => "M4 5h16v11H4zM9 20h6M12 16v4",
            Self::Delete => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
            Self::Down => "M6 9l6 6 6-6",
            Self::First => "M6 5v14M18 5l-7 7 7 7",
            Self::Fit => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M10 10h4v4h-4z",
            Self::Forward => "M9 5l7 7-7 7",
            Self::Games => "M4 9h16v11H4zM7 5h10M10 13h4",
            Self::Globe => "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
            Self::Grid => "M9 4v16M15 4v16M4 9h16M4 15h16",
            Self::Help => "M12 3a9 9 0 1 0 .01 0M9.5 9.5c0-3.3 5-3.3 5 0 0 2-2.5 2-2.5 4M12 17h.01",
            Self::Hint => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
            Self::Import => "M12 4v11M7 10l5 5 5-5M4 16v4h16v-4",
            Self::Keyboard => "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8",
            Self::Last => "M18 5v14M6 5l7 7-7 7",
            Self::Lock => "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
            Self::Menu => "M4 6h16M4 12h16M4 18h16",
            Self::More => {
                "M5 11.5a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M19 11.5a.5.5 0 1 0 .01 0"
            }
            Self::New => "M12 3a9 9 0 1 0 .01 0M12 8v8M8 12h8",
            Self::Pen => "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
            Self::Print => "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
            Self::Play => "M8.5 10.5a5 5 0 1 0 .01 0M15.5 3.5a5 5 0 1 0 .01 0",
            Self::Puzzle => {
                "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z"
            }
            Self::Redo => "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
            Self::Settings => {
                "M4 8h9M19 8h1M4 16h1M11 16h9M16 5.5a2.5 2.5 0 1 0 .01 0M8 13.5a2.5 2.5 0 1 0 .01 0"
            }
            Self::Share => "M12 15V4M7 8l5-5 5 5M4 14v6h16v-6",
            Self::Tick => "M5 12l5 5 9-10",
            Self::Undo => "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
            Self::Up => "M12 20V5M6 10l6-6 6 6",
        }
    }
}

/// Its size is `--icon`. It is never spoken.
pub fn icon(glyph: Glyph) -> Html {
    html! { <svg class="Icon" viewBox="0 0 24 24" aria-hidden="true"><path d={glyph.path()} /></svg> }
}

style!(
    "Icon",
    r#"
    flex: none;
    width: var(--icon, 20px);
    height: var(--icon, 20px);
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
    "#
);
