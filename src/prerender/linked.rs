//! A module that was linked with `--emit-relocs`, seen as stretches of its bytes that refer to
//! each other.

use std::{collections::BTreeMap, ops::Range};

use anyhow::{Context, Result};
use wasmparser::{
    ExternalKind, FunctionBody, KnownCustom, Linking, Operator, Parser, Payload, RelocationType,
    SymbolInfo, TypeRef,
};

/// A function's body without its last `end`, or a static value.
pub type Piece = Range<usize>;

#[derive(Default)]
pub struct Linked<'a> {
    /// By index. An imported one is empty.
    pub functions: Vec<Function<'a>>,
    pub values: Vec<Piece>,
    pub exports: Vec<Piece>,
    /// By the place that holds the address or the call.
    pub references: BTreeMap<usize, Piece>,
}

#[derive(Default)]
pub struct Function<'a> {
    /// Mangled.
    pub name: &'a str,
    pub body: Piece,
    pub calls: Vec<Call>,
}

pub struct Call {
    pub callee: usize,
    /// The call, and the instructions that lead to it with no branch.
    pub approach: Range<usize>,
    /// Whether they begin their function.
    pub is_certain: bool,
}

impl<'a> Linked<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut module = Self::default();
        let (mut exports, mut segments, mut symbols) = (Vec::new(), Vec::new(), None);
        let (mut code, mut data, mut relocations) = (0, 0, Vec::new());
        for payload in Parser::new(0).parse_all(bytes) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        let is_function = matches!(import?.ty, TypeRef::Func(_));
                        module.functions.extend(is_function.then(Function::default));
                    }
                }
                Payload::ExportSection(all) => {
                    exports = all.into_iter().collect::<Result<_, _>>()?
                }
                Payload::CodeSectionStart { range, .. } => code = range.start,
                Payload::CodeSectionEntry(body) => module.functions.push(Function::read(&body)?),
                Payload::DataSection(section) => {
                    data = section.range().start;
                    for segment in section {
                        segments.push(segment.map(|it| it.range.end - it.data.len())?);
                    }
                }
                Payload::CustomSection(section) => match (section.name(), section.as_known()) {
                    ("reloc.CODE", KnownCustom::Reloc(list)) => relocations.push((code, list)),
                    ("reloc.DATA", KnownCustom::Reloc(list)) => relocations.push((data, list)),
                    (_, KnownCustom::Linking(parts)) => {
                        symbols = parts.subsections().find_map(|part| match part {
                            Ok(Linking::SymbolTable(table)) => Some(table),
                            _ => None,
                        });
                    }
                    _ => {}
                },
                _ => {}
            }
        }

        let symbols = symbols.context("the module was not linked with --emit-relocs")?;
        let pieces = symbols
            .into_iter()
            .map(|symbol| Ok(module.add(symbol?, &segments)));
        let pieces = pieces.collect::<Result<Vec<_>>>()?;
        for (section, list) in relocations {
            for entry in list.entries() {
                let entry = entry?;
                // This one alone counts types, and not symbols.
                if entry.ty != RelocationType::TypeIndexLeb {
                    let target = pieces[entry.index as usize].clone();
                    module
                        .references
                        .insert(section + entry.offset as usize, target);
                }
            }
        }
        // Functions that the linker wrote have calls but no relocations.
        for call in module.functions.iter().flat_map(|function| &function.calls) {
            let target = module.functions[call.callee].body.clone();
            module.references.insert(call.approach.end - 1, target);
        }
        exports.retain(|export| export.kind == ExternalKind::Func);
        let bodies = exports
            .iter()
            .map(|export| &module.functions[export.index as usize].body);
        module.exports = bodies.cloned().collect();
        Ok(module)
    }

    /// What the symbol stands for, which is empty if it has no bytes in the module.
    fn add(&mut self, symbol: SymbolInfo<'a>, segments: &[usize]) -> Piece {
        match symbol {
            SymbolInfo::Func { index, name, .. } => {
                let function = &mut self.functions[index as usize];
                function.name = name.unwrap_or_default();
                function.body.clone()
            }
            SymbolInfo::Data {
                symbol: Some(value),
                ..
            } => {
                let start = segments
                    .get(value.index as usize)
                    .map(|start| start + value.offset as usize);
                let piece = start.map_or(0..0, |start| start..start + value.size as usize);
                self.values.push(piece.clone());
                piece
            }
            _ => 0..0,
        }
    }
}

impl Function<'_> {
    fn read(body: &FunctionBody) -> Result<Self> {
        use Operator::*;
        let mut operators = body.get_operators_reader()?;
        let (first, mut calls) = (operators.original_position(), Vec::new());
        let mut start = first;
        while !operators.eof() {
            match operators.read()? {
                Call { function_index } => calls.push(self::Call {
                    callee: function_index as usize,
                    approach: start..operators.original_position(),
                    is_certain: start == first,
                }),
                Block { .. }
                | Loop { .. }
                | If { .. }
                | Else
                | End
                | Br { .. }
                | BrIf { .. }
                | BrTable { .. }
                | Return
                | Unreachable => start = operators.original_position(),
                _ => {}
            }
        }
        let body = body.range().start..body.range().end - 1;
        Ok(Self {
            name: "",
            body,
            calls,
        })
    }
}
