use yew::prelude::*;

/// Well short of the fifty changes after which Orca drops an announcement, since the rest of the
/// screen changes too.
const MOST_CHANGES: usize = 16;

/// A key for the element that shows `items`. It changes when many of them do, so that a screen
/// reader is told of one new element and not of each item.
#[hook]
pub fn use_redraw_key<T>(items: Vec<T>) -> usize
where
    T: PartialEq + 'static,
{
    let drawn = use_mut_ref(|| (0, Vec::new()));
    let (key, before) = &mut *drawn.borrow_mut();
    let kept = before.iter().zip(&items).filter(|(a, b)| a == b).count();
    if before.len().max(items.len()) - kept > MOST_CHANGES {
        *key += 1;
    }
    *before = items;
    *key
}
