use std::{any::Any, rc::Rc};

use yew::prelude::*;

/// Runs `effect` after the first render, and after each in which `key` has changed. What it returns,
/// such as a timer, is kept until then. Yew's own hook would be compiled again for each caller.
#[hook]
pub fn use_watch<K, F, R>(key: K, effect: F)
where
    K: PartialEq + 'static,
    F: FnOnce(&K) -> R + 'static,
    R: 'static,
{
    let key = Rc::new(key);
    let watched = Key(key.clone(), |a, b| {
        a.downcast_ref::<K>() == b.downcast_ref()
    });
    use_any_watch(watched, Box::new(move || Box::new(effect(&key))));
}

#[hook]
fn use_any_watch(key: Key, effect: Box<dyn FnOnce() -> Box<dyn Any>>) {
    use_effect_with(key, |_| {
        let kept = effect();
        move || drop(kept)
    });
}

/// With the way to compare it.
struct Key(Rc<dyn Any>, fn(&dyn Any, &dyn Any) -> bool);

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.1(&*self.0, &*other.0)
    }
}
