//! Turns a module's panics into bare traps, which stable Rust cannot do itself, and drops the code
//! and data that only their messages needed. Either ends the program, and every check stays.

use std::collections::HashSet;

use anyhow::Result;

use super::linked::{Linked, Piece};

/// Parts of the names of `core`'s functions that always panic. Those that call them before any
/// branch are found from these. One that is renamed only costs its bytes.
const PANICS: [&str; 4] = [
    "panic_fmt",
    "assert_failed_inner",
    "slice_index_fail",
    "slice_error_fail",
];

/// Only writes zeros: in code they are `unreachable`, and in data they compress to nothing.
pub fn strip(bytes: &[u8]) -> Result<Vec<u8>> {
    Ok(blank(Linked::read(bytes)?, bytes))
}

fn blank(mut module: Linked, bytes: &[u8]) -> Vec<u8> {
    let (panics, mut stripped) = (panicking(&module), bytes.to_vec());
    let calls = module.functions.iter().flat_map(|function| &function.calls);
    let traps = Vec::from_iter(calls.filter(|call| panics[call.callee]));
    for place in traps.iter().flat_map(|trap| trap.approach.clone()) {
        module.references.remove(&place);
    }

    let bodies = module.functions.iter().map(|function| &function.body);
    for piece in bodies.chain(&module.values) {
        stripped[piece.clone()].fill(0);
    }
    // The linker lets strings overlap, so what is needed is put back and not spared.
    for piece in needed(&module) {
        stripped[piece.clone()].copy_from_slice(&bytes[piece]);
    }
    for trap in traps {
        stripped[trap.approach.clone()].fill(0);
    }
    stripped
}

/// By function.
fn panicking(module: &Linked) -> Vec<bool> {
    let is_named =
        |name: &str| name.contains("4core") && PANICS.iter().any(|part| name.contains(part));
    let mut panics = Vec::from_iter(
        module
            .functions
            .iter()
            .map(|function| is_named(function.name)),
    );
    loop {
        let before = panics.clone();
        for (function, panics) in module.functions.iter().zip(&mut panics) {
            *panics |= function
                .calls
                .iter()
                .any(|call| call.is_certain && before[call.callee]);
        }
        if panics == before {
            return panics;
        }
    }
}

fn needed(module: &Linked) -> HashSet<Piece> {
    let (mut needed, mut waiting) = (HashSet::new(), module.exports.clone());
    while let Some(piece) = waiting.pop() {
        if needed.insert(piece.clone()) {
            let references = module.references.range(piece);
            waiting.extend(references.map(|(_, target)| target.clone()));
        }
    }
    needed
}

#[cfg(test)]
mod tests {
    use super::{
        super::linked::{Call, Function},
        *,
    };

    #[test]
    fn what_only_a_panic_needs_is_blanked() {
        let bytes = b"main?fail;FAIL;PANIC;oops;a word";
        let function = |name, body, call: Option<(usize, Piece, bool)>| Function {
            name,
            body,
            calls: Vec::from_iter(call.map(|(callee, approach, is_certain)| Call {
                callee,
                approach,
                is_certain,
            })),
        };
        let module = Linked {
            functions: vec![
                function("main", 0..9, Some((1, 5..9, false))),
                function("fail", 10..14, Some((2, 10..14, true))),
                function("_ZN4core9panic_fmt", 15..20, None),
            ],
            values: vec![21..25, 26..32, 28..32],
            exports: Vec::from_iter(Some(0..9)),
            references: [
                (1, 28..32),
                (6, 21..25),
                (7, 26..32),
                (8, 10..14),
                (13, 15..20),
            ]
            .into(),
        };
        let left = String::from_utf8(blank(module, bytes)).unwrap();
        assert_eq!(left.replace('\0', "."), "main?....;....;.....;....;..word");
    }
}
