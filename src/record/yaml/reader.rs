//! A serde deserialiser over the tree, as forgiving as is safe with what people type.

use std::collections::HashSet;

use serde::de::{DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, SeqAccess, Visitor};

use super::problem::{Invalid, Problem};
use super::tree::Node;
use crate::text::nearest;
use crate::text::same_name;

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    node: &'a Node,
    /// The innermost field, for messages.
    field: &'a str,
}

impl<'a> Reader<'a> {
    pub fn new(node: &'a Node) -> Self {
        Self { node, field: "" }
    }

    fn text(self) -> Result<&'a str, Problem> {
        let field = self.field;
        let invalid = match self.node {
            Node::Text(text) => return Ok(text),
            Node::List(_) => Invalid::new(
                format!("`{field}` takes one value, not a list"),
                "keep one value, and put text that starts with `[` in double quotes",
            ),
            Node::Map(_) => Invalid::new(
                format!("`{field}` takes text, not `key: value` pairs"),
                "put text that holds `: ` in double quotes, and check the indentation",
            ),
            Node::Null | Node::Rejected => Invalid::new(format!("`{field}` is empty"), "give it a value"),
        };
        Err(invalid.into())
    }

    fn entries(self, fields: &'static [&'static str]) -> Result<Entries<'a>, Problem> {
        let entries = match self.node {
            Node::Map(entries) => entries.as_slice(),
            Node::Null => &[],
            _ => {
                let subject = if self.field.is_empty() { "this file".to_owned() } else { format!("`{}`", self.field) };
                let example = fields.first().unwrap_or(&"key");
                let fix =
                    format!("write lines such as `{example}: …`, with a space after the colon and no leading `-`");
                return Err(Invalid::new(format!("{subject} must hold `key: value` pairs"), fix).into());
            }
        };
        Ok(Entries { entries, fields, next: 0, seen: Vec::new(), chosen: None, value: self })
    }
}

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = Problem;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        match self.node {
            Node::List(_) => self.deserialize_seq(visitor),
            Node::Map(_) => self.deserialize_map(visitor),
            _ => self.deserialize_str(visitor),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_borrowed_str(self.text()?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        self.deserialize_str(visitor)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        let text = self.text()?;
        let answer = yes_or_no(text)
            .ok_or_else(|| Invalid::unknown(&format!("`{}` value", self.field), text, &["true", "false"]))?;
        visitor.visit_bool(answer)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        let text = self.text()?;
        let invalid =
            || Invalid::new(format!("`{}` takes a whole number, not `{text}`", self.field), "write digits only");
        visitor.visit_u32(text.trim().parse().map_err(|_| invalid())?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        let (items, is_list) = match self.node {
            Node::List(items) => (items.as_slice(), true),
            Node::Text(text) if text.starts_with(['-', '–', '—', '•', '·']) && !text.starts_with("- ") => {
                let message = format!("`{}` starts with a dash or bullet that does not make a list", self.field);
                return Err(Invalid::new(message, "start each item with a hyphen and a space").into());
            }
            single => (std::slice::from_ref(single), false),
        };
        visitor.visit_seq(Items { items: items.iter().enumerate(), is_list, field: self.field })
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_map(self.entries(&[])?)
    }

    /// Text is offered to the visitor as it is, for the types that may be a string or a map.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Problem> {
        if let (Node::Text(text), TEXT_OR_MAP) = (self.node, name) {
            return visitor.visit_borrowed_str(text);
        }
        let entries = Entries { chosen: fields.is_empty().then(HashSet::new), ..self.entries(fields)? };
        visitor.visit_map(entries).map_err(|mut problem| {
            let missing = problem.missing_field.take().and_then(|field| self.node.field(field));
            if matches!(missing, Some(Node::Rejected)) {
                problem.invalid = None;
            }
            problem
        })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Problem> {
        let typed = self.text()?;
        let word = match yes_or_no(typed) {
            Some(answer) if variants.contains(&"yes") => {
                if answer {
                    "yes"
                } else {
                    "no"
                }
            }
            _ => typed,
        };
        let variant = variants.iter().find(|variant| same_name(word, variant)).ok_or_else(|| {
            let invalid = Invalid::unknown(&format!("`{}` value", self.field), typed, variants);
            if typed.contains(',') {
                Invalid::new(invalid.message, format!("a list is written `[{typed}]`"))
            } else {
                invalid
            }
        })?;
        visitor.visit_enum((*variant).into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u64 f32 f64 char bytes byte_buf unit unit_struct tuple tuple_struct identifier ignored_any
    }
}

/// The struct name by which a type asks to be given either a string or its fields.
pub const TEXT_OR_MAP: &str = "text or map";

fn yes_or_no(text: &str) -> Option<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "yes" | "y" | "on" => Some(true),
        "false" | "no" | "n" | "off" => Some(false),
        _ => None,
    }
}

struct Items<'a> {
    items: std::iter::Enumerate<std::slice::Iter<'a, Node>>,
    is_list: bool,
    field: &'a str,
}

impl<'de> SeqAccess<'de> for Items<'de> {
    type Error = Problem;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Problem> {
        let Some((index, node)) = self.items.find(|(_, node)| has_value(node)) else { return Ok(None) };
        let item = seed.deserialize(Reader { node, field: self.field });
        item.map(Some).map_err(|problem| if self.is_list { problem.within(index) } else { problem })
    }

    /// Lets a list take no more memory than it needs.
    fn size_hint(&self) -> Option<usize> {
        Some(self.items.len())
    }
}

/// A key or list item left empty counts as left out.
fn has_value(node: &Node) -> bool {
    !node.is_empty() && !matches!(node, Node::Rejected)
}

struct Entries<'a> {
    entries: &'a [(String, Node)],
    /// Empty for a map whose keys are free.
    fields: &'static [&'static str],
    next: usize,
    seen: Vec<&'a str>,
    /// The free keys so far, if none may repeat.
    chosen: Option<HashSet<String>>,
    value: Reader<'a>,
}

impl<'a> Entries<'a> {
    fn field_for(&mut self, key: &'a str) -> Result<&'a str, Problem> {
        let known = self
            .fields
            .iter()
            .find(|field| **field == key)
            .or_else(|| self.fields.iter().find(|field| same_name(key, field)));
        let field = match known {
            Some(field) => field,
            None if self.fields.is_empty() => {
                let is_new = self.chosen.as_mut().is_none_or(|chosen| chosen.insert(key.to_lowercase()));
                return if is_new { Ok(key) } else { Err(given_twice(key)) };
            }
            None => {
                let meant_field = nearest(key, self.fields.iter().copied());
                return Err(Problem { meant_field, ..Invalid::unknown("field", key, self.fields).into() });
            }
        };
        if self.seen.contains(field) {
            return Err(given_twice(field));
        }
        self.seen.push(field);
        Ok(field)
    }
}

fn given_twice(key: &str) -> Problem {
    Invalid::new(format!("`{key}` is given twice"), "keep one of the two").into()
}

impl<'de> MapAccess<'de> for Entries<'de> {
    type Error = Problem;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Problem> {
        while let Some((key, node)) = self.entries.get(self.next) {
            self.next += 1;
            if matches!(node, Node::Rejected) {
                continue;
            }
            let field =
                self.field_for(key).map_err(|problem| Problem { is_at_key: true, ..problem.within(self.next - 1) })?;
            if has_value(node) {
                self.value = Reader { node, field };
                let at_key = |problem: Problem| Problem { is_at_key: true, ..problem.within(self.next - 1) };
                return seed.deserialize(field.into_deserializer()).map(Some).map_err(at_key);
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Problem> {
        seed.deserialize(self.value).map_err(|problem| problem.within(self.next - 1))
    }
}
