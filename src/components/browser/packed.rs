//! A value as a string, for the browser to keep: one character for each byte.

use serde::{Serialize, de::DeserializeOwned};

pub fn write(value: &(impl Serialize + ?Sized)) -> String {
    let bytes = postcard::to_allocvec(value).unwrap_or_default();
    bytes.into_iter().map(char::from).collect()
}

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    postcard::from_bytes(&Vec::from_iter(text.chars().map(|byte| byte as u8))).ok()
}
