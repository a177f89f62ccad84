//! The board, which every place shows.

mod cells;
mod drawing;
mod grid;
mod keys;
mod marks;
mod pan;
mod row;
pub mod shapes;
mod thumbnail;
mod wood;

pub use thumbnail::Thumbnail;
pub use wood::Board;
