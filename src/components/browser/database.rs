//! The games, in IndexedDB. Transactions run in the order in which they are asked for.

use std::cell::RefCell;

use idb::{
    Database, DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Request,
    Transaction, TransactionMode,
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::{Array, Function, JSON, Promise};

use crate::store::{Changes, Contents, Key, SavedGame};

const NAME: &str = "gomoku";
const GAMES: &str = "games";

thread_local! {
    /// It stays open, so that a move is on its way to the disk before the tab can be closed.
    static CONNECTION: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

/// `None` if nothing was written.
pub async fn write(changes: &Changes) -> Option<()> {
    let (transaction, games) = begin(TransactionMode::ReadWrite).await?;
    let name = |key: Key| JsValue::from(key.to_string());
    let put = |game: &SavedGame| games.put(&game.text().into(), Some(&name(game.key())));
    let is_whole = (!changes.clears || games.clear().is_ok())
        && (changes.delete.iter()).all(|&key| games.delete(name(key)).is_ok())
        && changes.put.iter().all(|game| put(game).is_ok());
    if !is_whole {
        transaction.abort().ok();
        return None;
    }
    finish(transaction).await
}

/// Every key, and the games whose keys are not below `from`.
pub async fn read(from: &str) -> Option<Contents> {
    let (transaction, games) = begin(TransactionMode::ReadOnly).await?;
    let range = KeyRange::lower_bound(&from.into(), None).ok()?;
    let keys = games.get_all_keys(None, None).ok()?;
    let texts = games.get_all(Some(range.into()), None).ok()?;
    finish(transaction).await?;
    let [keys, texts] =
        [keys.result(), texts.result()].map(|it| it.ok().map(Array::unchecked_from_js));
    let keys = Vec::from_iter(keys?.iter().map(|key| Key::read(&text_of(key))));
    let texts = texts?;
    let last_keys = &keys[keys.len().checked_sub(texts.length() as usize)?..];
    let game = |(key, text): (&Option<Key>, _)| Some(SavedGame::stored((*key)?, text_of(text)));
    Some(Contents {
        games: last_keys.iter().zip(texts).filter_map(game).collect(),
        keys: keys.into_iter().flatten().collect(),
    })
}

/// Damage may have left anything there.
fn text_of(value: JsValue) -> String {
    let described = || JSON::stringify(&value).ok()?.as_string();
    value.as_string().or_else(described).unwrap_or_default()
}

/// It tries twice, since a browser may close the connection while the page sleeps.
async fn begin(mode: TransactionMode) -> Option<(Transaction, ObjectStore)> {
    for _ in 0..2 {
        let connect = || Promise::new(&mut |resolve, _| connect(resolve));
        let connection = CONNECTION.with_borrow_mut(|it| it.get_or_insert_with(connect).clone());
        let database = Database::try_from(JsFuture::from(connection).await.ok()?);
        if let Ok(transaction) = database.and_then(|it| it.transaction(&[GAMES], mode)) {
            let games = transaction.object_store(GAMES).ok()?;
            return Some((transaction, games));
        }
        CONNECTION.take();
    }
    None
}

async fn finish(transaction: Transaction) -> Option<()> {
    let mut transaction = transaction.commit().ok()?;
    let end = Promise::new(&mut |resolve, reject| {
        transaction.on_complete(caller(resolve));
        transaction.on_abort(caller(reject));
    });
    JsFuture::from(end).await.ok().map(drop)
}

/// Calls `done` with the database, or else with nothing.
fn connect(done: Function) {
    let Ok(mut request) = Factory::new().and_then(|it| it.open(NAME, Some(1))) else {
        return caller(done)(());
    };
    request.on_upgrade_needed(|event| {
        if let Ok(database) = event.database() {
            (database.create_object_store(GAMES, ObjectStoreParams::new())).ok();
        }
    });
    request.on_error(caller(done.clone()));
    request.on_success(move |event| {
        let database = event.database().and_then(|mut database| {
            // Or this tab would hold up a later release, and the clearing of the site's data.
            let same = event.database()?;
            database.on_version_change(move |_| same.close());
            database.forget_callbacks();
            Ok(database.into())
        });
        done.call1(&JsValue::NULL, &database.unwrap_or_default())
            .ok();
    });
    request.forget_callbacks();
}

fn caller<E>(function: Function) -> impl FnOnce(E) {
    move |_| drop(function.call0(&JsValue::NULL))
}
