//! Plain controls, which any part of the page may use.

mod button;
mod disc;
mod icon;
mod list_row;
mod notice;
mod segmented;
mod select;
mod text_field;
mod toggle;

pub use button::{Button, Look};
pub use disc::disc;
pub use icon::{Glyph, icon};
pub use list_row::ListRow;
pub use notice::Notice;
pub use segmented::{Segment, Segmented};
pub use select::Select;
pub use text_field::TextField;
pub use toggle::Toggle;
