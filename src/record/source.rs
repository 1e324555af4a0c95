//! Where a fact comes from.

use std::fmt;

use schemars::JsonSchema;
use serde::de::{self, Deserializer, MapAccess, Visitor, value::MapAccessDeserializer};
use serde::{Deserialize, Serialize};

use super::yaml::{Invalid, TEXT_OR_MAP};
use super::{Date, Line, WebUrl};

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Source {
    /// A short name by which statements and records cite it.
    pub id: Option<Line>,
    /// The page's title.
    pub title: Option<Line>,
    /// The page's address.
    pub url: WebUrl,
    /// The date that the page itself gives.
    pub updated: Option<Date>,
    /// When the copy that you read was taken.
    pub as_of: Option<Date>,
    /// Where that copy is.
    pub via: Option<WebUrl>,
    /// True if someone other than the operator wrote it.
    #[serde(default)]
    pub third_party: bool,
    /// CSS selectors for the parts of the page that `catalogue sources` compares. The default is its main content.
    #[serde(default, skip_serializing)]
    pub select: Vec<Line>,
    /// CSS selectors for the parts that it leaves out.
    #[serde(default, skip_serializing)]
    pub ignore: Vec<Line>,
}

const FIELDS: &[&str] = &["id", "title", "url", "updated", "as_of", "via", "third_party", "select", "ignore"];

impl Source {
    fn from_url(url: WebUrl) -> Self {
        Self {
            id: None,
            title: None,
            url,
            updated: None,
            as_of: None,
            via: None,
            third_party: false,
            select: Vec::new(),
            ignore: Vec::new(),
        }
    }

    /// Whether it is an address and nothing more.
    pub fn is_bare(&self) -> bool {
        matches!(self, Self { id: None, title: None, updated: None, as_of: None, via: None, third_party: false, .. })
            && self.select.is_empty()
            && self.ignore.is_empty()
    }

    pub fn has_id(&self, id: &Line) -> bool {
        self.id.as_ref().is_some_and(|own| own.as_str().eq_ignore_ascii_case(id.as_str()))
    }
}

/// An http(s) address, the id of a source, or a source in full.
#[derive(Debug, Clone, PartialEq, JsonSchema)]
#[schemars(untagged)]
pub enum SourceRef {
    Id(
        #[schemars(regex(pattern = "^([Hh][Tt][Tt][Pp][Ss]?://|[^:/]+$)"))]
        Line,
    ),
    // Boxed, because most references are ids, and every statement has one.
    Given(Box<Source>),
}

impl SourceRef {
    pub fn given(&self) -> Option<&Source> {
        match self {
            Self::Id(_) => None,
            Self::Given(source) => Some(source),
        }
    }
}

impl<'de> Deserialize<'de> for SourceRef {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct(TEXT_OR_MAP, FIELDS, SourceVisitor)
    }
}

struct SourceVisitor;

impl<'de> Visitor<'de> for SourceVisitor {
    type Value = SourceRef;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an address, an id or a source's fields")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<SourceRef, E> {
        let source: Result<_, Invalid> = if text.contains([':', '/']) {
            text.parse().map(Source::from_url).map(Box::new).map(SourceRef::Given)
        } else {
            text.parse().map(SourceRef::Id)
        };
        source.map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<SourceRef, A::Error> {
        Source::deserialize(MapAccessDeserializer::new(map)).map(Box::new).map(SourceRef::Given)
    }
}
