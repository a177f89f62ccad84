//! Small pieces of English that every part needs.

use super::Point;

/// Points as a phrase: "A1, B2 and C3".
pub(crate) fn list(points: &[Point], conjunction: &str) -> String {
    let names: Vec<String> = points.iter().map(Point::to_string).collect();
    match &names[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => names.concat(),
    }
}

/// "1 move", "2 moves".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
