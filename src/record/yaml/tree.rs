//! YAML text to a tree that keeps repeated keys, and every scalar as it was typed.

use std::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::diagnostic::Diagnostic;
use crate::record::file::{SHIPPED, SourceFile};
use crate::text::same_name;

#[derive(Debug, Clone, PartialEq)]
pub enum Node {
    Null,
    Text(String),
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
    /// Already reported, so readers skip it.
    Rejected,
}

/// By path, in order.
static SHIPPED_JSON: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/shipped_json.rs"));

/// Stands for a scalar that YAML took for a number, until [`Respell`] has read it again as text.
const NUMBER: &str = "\0";

pub fn parse(file: &SourceFile) -> Result<Node, Diagnostic> {
    let explain = |error| super::syntax::explain(file, &error);
    let mut root = as_built(file).map_or_else(|| serde_yaml::from_str(&file.text), Ok).map_err(explain)?;
    // YAML reads `1.10` as 1.1 and `True` as true, but a token or a name must stay as typed.
    if root.any_text(&|text| text == NUMBER)
        || ["True", "TRUE", "False", "FALSE"].iter().any(|word| file.text.contains(word))
    {
        Respell(&mut root).deserialize(serde_yaml::Deserializer::from_str(&file.text)).map_err(explain)?;
    }
    Ok(root)
}

/// The tree of a shipped file, from the JSON that `build.rs` made of it. Most commands start by reading hundreds of
/// those files, and JSON is several times quicker to read.
fn as_built(file: &SourceFile) -> Option<Node> {
    let (_, json) = SHIPPED_JSON[SHIPPED_JSON.binary_search_by_key(&file.path.as_str(), |(path, _)| path).ok()?];
    let is_unchanged = |&(path, bytes): &(&str, &[u8])| path == file.path && bytes == file.text.as_bytes();
    SHIPPED.iter().any(is_unchanged).then(|| serde_json::from_str(json).ok())?
}

impl Node {
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Null => true,
            Self::Text(text) => text.trim().is_empty(),
            Self::List(items) => items.iter().all(Self::is_empty),
            Self::Map(_) | Self::Rejected => false,
        }
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        let Self::Map(entries) = self else { return None };
        entries.iter().find(|(key, _)| same_name(key, name)).map(|(_, node)| node)
    }

    /// One value stands for a list of one.
    pub fn items_mut(&mut self) -> &mut [Self] {
        match self {
            Self::List(items) => items,
            single => std::slice::from_mut(single),
        }
    }

    pub fn any_text(&self, is_wanted: &impl Fn(&str) -> bool) -> bool {
        match self {
            Self::Text(text) => is_wanted(text),
            Self::List(items) => items.iter().any(|node| node.any_text(is_wanted)),
            Self::Map(entries) => entries.iter().any(|(_, node)| node.any_text(is_wanted)),
            Self::Null | Self::Rejected => false,
        }
    }

    /// Marks the descendant at `trail` as reported; false if that is the root itself.
    /// A misspelt key takes the name that was meant, so that the field is not also reported as missing.
    pub fn reject(&mut self, trail: &[usize], meant_field: Option<&str>) -> bool {
        let Some((&index, rest)) = trail.split_first() else { return false };
        let child = match self {
            Self::List(items) => items.get_mut(index),
            Self::Map(entries) => entries.get_mut(index).map(|(key, node)| {
                if let (Some(meant), []) = (meant_field, rest) {
                    meant.clone_into(key);
                }
                node
            }),
            _ => None,
        };
        let Some(child) = child else { return false };
        if !child.reject(rest, meant_field) {
            *child = Self::Rejected;
        }
        true
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NodeVisitor)
    }
}

struct NodeVisitor;

macro_rules! visit_numbers {
    ($($method:ident $number:ty),*) => {$(
        fn $method<E>(self, _: $number) -> Result<Node, E> {
            Ok(Node::Text(NUMBER.to_owned()))
        }
    )*};
}

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    visit_numbers!(visit_i64 i64, visit_u64 u64, visit_i128 i128, visit_u128 u128, visit_f64 f64);

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Null)
    }

    fn visit_none<E>(self) -> Result<Node, E> {
        Ok(Node::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        Ok(Node::Text(value.to_string()))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        // Without a branch for each byte, this common case takes a fraction of the time.
        if text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~')) {
            return Ok(Node::Text(text.to_owned()));
        }
        // A double-quoted YAML string can spell characters that HTML and XML do not allow.
        match text
            .chars()
            .find(|&c| (c.is_control() && !matches!(c, '\n' | '\t')) || matches!(c, '\u{FFFE}' | '\u{FFFF}'))
        {
            Some(c) => Err(E::custom(format!("this text holds the control character U+{:04X}", u32::from(c)))),
            None => Ok(Node::Text(text.to_owned())),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| list.next_element().transpose()).collect::<Result<_, _>>().map(Node::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Node::Map)
    }

    fn visit_enum<A: de::EnumAccess<'de>>(self, _: A) -> Result<Node, A::Error> {
        Err(de::Error::custom("a value that starts with `!` is a YAML tag"))
    }
}

/// Walks the text a second time beside the tree, reading every scalar as a string.
struct Respell<'a>(&'a mut Node);

impl<'de> DeserializeSeed<'de> for Respell<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        match self.0 {
            Node::Text(text) => String::deserialize(deserializer).map(|typed| *text = typed),
            Node::List(_) | Node::Map(_) => deserializer.deserialize_any(self),
            Node::Null | Node::Rejected => IgnoredAny::deserialize(deserializer).map(drop),
        }
    }
}

impl<'de> Visitor<'de> for Respell<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list or a map")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let Node::List(items) = self.0 else { return Ok(()) };
        items.iter_mut().try_for_each(|node| list.next_element_seed(Respell(node)).map(drop))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Node::Map(entries) = self.0 else { return Ok(()) };
        entries.iter_mut().try_for_each(|(_, node)| {
            map.next_entry_seed(std::marker::PhantomData::<IgnoredAny>, Respell(node)).map(drop)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shipped_file_has_the_tree_of_its_yaml_until_it_is_changed() {
        for (path, bytes) in SHIPPED.iter().filter(|(path, _)| path.ends_with(".yaml")) {
            let mut file = SourceFile::decode(path, bytes).unwrap();
            assert_eq!(as_built(&file), Some(serde_yaml::from_str(&file.text).unwrap()), "{path}");
            file.text.push('\n');
            assert_eq!(as_built(&file), None);
        }
    }
}
