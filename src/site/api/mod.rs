//! The JSON API under `/api/v1/`: an index, each record, all records in full, their user agents, the changes, and a schema.

mod agents;
mod changes;
mod responses;

use schemars::generate::SchemaSettings;
use serde::Serialize;
use serde_json::{Value, json};

pub use agents::Agents;
pub use changes::Changes;
use changes::PresetEntry;
pub use responses::Index;
use responses::{All, Terms, Whole};

use super::Rendered;
use super::context::Context;
use crate::catalogue::Crawler;
use crate::diagnostic::Diagnostic;

pub fn record(cx: Context, crawler: &Crawler) -> Rendered {
    to_json(&Whole::new(cx, crawler))
}

/// `all.json` in pieces, because it is larger than the catalogue itself.
pub fn all(cx: Context<'_>, rendered: impl Fn(usize) -> Option<Vec<u8>>) -> impl Iterator<Item = Rendered> {
    const END: &[u8] = b"]}\n";
    let (terms, date) = (Terms::new(cx.catalogue), cx.catalogue.date());
    let empty = to_json(&All { terms, date, presets: PresetEntry::all(cx), crawlers: Vec::new() });
    let start = empty.map(|bytes| bytes[..bytes.len() - END.len()].to_vec());
    let item = move |crawler: &Crawler| {
        let mut bytes = rendered(crawler.index).map_or_else(|| record(cx, crawler), Ok)?;
        bytes.pop();
        bytes.extend((crawler.index + 1 < cx.catalogue.crawlers.len()).then_some(b','));
        Ok(bytes)
    };
    [start].into_iter().chain(cx.catalogue.crawlers.iter().map(item)).chain([Ok(END.to_vec())])
}

/// Any of the responses. Each has a definition of its own, for a validator that knows which it has fetched.
pub fn schema() -> Value {
    let mut generator = SchemaSettings::draft07().for_serialize().into_generator();
    let responses = [
        generator.subschema_for::<Index>(),
        generator.subschema_for::<All>(),
        generator.subschema_for::<Whole>(),
        generator.subschema_for::<Agents>(),
        generator.subschema_for::<Changes>(),
    ];
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Responses of /api/v1/",
        "anyOf": responses,
        "definitions": generator.take_definitions(true),
    })
}

pub fn to_json(value: &impl Serialize) -> Rendered {
    let mut bytes = Vec::with_capacity(8 * 1024);
    serde_json::to_writer(&mut bytes, value)
        .map_err(|error| Diagnostic::error("content", format!("cannot write JSON: {error}")))?;
    bytes.push(b'\n');
    Ok(bytes)
}
