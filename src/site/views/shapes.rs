//! Draws the standard examples once for all the pages on which only the names in them differ.
//!
//! The engine still gives every page its own verdicts. Where those match an earlier page's, name for name, the page
//! takes that markup with its own names put in.

use std::fmt::Write;
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;
use indexmap::IndexSet;

use super::example::Worked;
use crate::html::Html;
use crate::robots::Verdict;

/// With a digit after it, this takes the place of a name. Nothing escapes or splits it.
const STAND_IN: &str = "Standin7f3a";
const USER_AGENT: &str = "user-agent: ";

/// The markup of each example, with stand-ins, by what the examples have in common.
#[derive(Default)]
pub struct Shapes(Mutex<HashMap<String, Arc<[String]>>>);

impl Shapes {
    /// The markup of each example, or None if these cannot share theirs. `draw` gets them with stand-ins.
    pub fn markup(
        &self,
        examples: &[Worked],
        draw: impl FnOnce(&[Worked]) -> Option<Vec<String>>,
    ) -> Option<Vec<Html>> {
        let mut names = Names::default();
        let shape = names.shape_of(examples);
        // A link would escape a space.
        if names.0.len() > 10 || names.0.iter().any(|name| name.contains(' ')) {
            return None;
        }
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let found = known().get(&shape).cloned();
        let drawn = match found {
            Some(drawn) => drawn,
            None => {
                let anonymous: Vec<_> = examples.iter().map(|example| names.anonymous(example)).collect();
                let drawn: Arc<[String]> = draw(&anonymous)?.into();
                known().insert(shape, Arc::clone(&drawn));
                drawn
            }
        };
        drawn.iter().map(|markup| names.put_into(markup)).collect()
    }
}

/// The names in some examples, in the order in which they are first met.
#[derive(Default)]
struct Names<'a>(IndexSet<&'a str, foldhash::fast::RandomState>);

impl<'a> Names<'a> {
    /// A text that is the same for two lists of examples only if they differ in nothing but names and titles.
    fn shape_of(&mut self, examples: &'a [Worked]) -> String {
        let mut shape = String::with_capacity(1024);
        for example in examples {
            self.push_file(&example.robots, &mut shape);
            for Verdict { agent, path, allowed, group, line } in &example.results {
                self.push_name(agent, &mut shape);
                group.iter().for_each(|group| self.push_name(group, &mut shape));
                let _ = write!(shape, "{path}{}{}", if *allowed { '+' } else { '-' }, line.unwrap_or_default());
            }
        }
        shape
    }

    fn anonymous(&mut self, example: &'a Worked) -> Worked {
        let mut robots = String::new();
        self.push_file(&example.robots, &mut robots);
        let mut stand_in = |name: &'a String| {
            let mut text = String::new();
            self.push_name(name, &mut text);
            text
        };
        let results = example.results.iter().map(|verdict| Verdict {
            agent: stand_in(&verdict.agent),
            group: verdict.group.as_ref().map(&mut stand_in),
            ..verdict.clone()
        });
        example.with(robots, results.collect())
    }

    fn push_file(&mut self, robots: &'a str, text: &mut String) {
        for line in robots.lines() {
            match line.split_at_checked(USER_AGENT.len()) {
                Some((key, name)) if key.eq_ignore_ascii_case(USER_AGENT) => {
                    text.push_str(key);
                    self.push_name(name, text);
                }
                _ => text.push_str(line),
            }
            text.push('\n');
        }
    }

    fn push_name(&mut self, name: &'a str, text: &mut String) {
        if name == "*" {
            return text.push('*');
        }
        text.push_str(STAND_IN);
        text.extend(char::from_digit(self.0.insert_full(name).0 as u32, 10));
    }

    /// A token holds nothing that HTML would escape.
    fn put_into(&self, markup: &str) -> Option<Html> {
        let (mut filled, mut written) = (String::with_capacity(markup.len() * 2), 0);
        for start in memchr::memmem::find_iter(markup.as_bytes(), STAND_IN) {
            let digit = start + STAND_IN.len();
            let name = self.0.get_index(markup.get(digit..=digit)?.parse().ok()?)?;
            filled.extend([&markup[written..start], name]);
            written = digit + 1;
        }
        Some(Html::trusted(filled + &markup[written..]))
    }
}
