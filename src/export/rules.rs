//! A list as one server takes it: the rules, and the file round them.

use super::obstacle::Obstacle;
use super::pattern::Dialect;
use super::servers::cloudflare::{self, Target};
use super::servers::json;
use super::{Server, ServerList, comment, pattern};
use crate::sorting;
use crate::words::{Words, say};

pub struct Rules<'a> {
    /// Less those whom this server cannot single out, although others can.
    pub list: ServerList<'a>,
    server: Server,
    patterns: Vec<String>,
}

impl ServerList<'_> {
    /// The rules alone.
    pub fn rules(&self, server: Server) -> String {
        Rules::new(self.clone(), server).bare()
    }

    /// The two values that [`Server::rules_for`] makes the same rules of, if one pattern is enough.
    pub fn pattern_and_name(&self, server: Server) -> Option<[String; 2]> {
        let [pattern] = self.patterns(server.syntax().dialect?).try_into().ok()?;
        Some([pattern, self.name()])
    }

    fn patterns(&self, dialect: Dialect) -> Vec<String> {
        let own = self.included.iter().flat_map(|crawler| &crawler.server_texts).map(String::as_str);
        pattern::covering(&own.chain(self.texts.iter().copied()).collect::<Vec<_>>(), dialect)
    }

    /// The whole download.
    pub fn file(&self, server: Server) -> String {
        Rules::new(self.clone(), server).file()
    }
}

impl<'a> Rules<'a> {
    pub fn new(mut list: ServerList<'a>, server: Server) -> Self {
        let patterns = match server.syntax().dialect {
            Some(dialect) => list.patterns(dialect),
            None => expressions(&mut list),
        };
        Self { list, server, patterns }
    }

    fn bare(&self) -> String {
        match self.server {
            Server::Json => json::document(&self.list, &self.patterns),
            _ => self.server.syntax().rules(&self.patterns, &self.list.name()),
        }
    }

    /// How to install it, what it costs and leaves out, and the rules.
    pub fn file(&self) -> String {
        let rules = self.bare();
        match self.server {
            Server::Json => rules,
            _ if rules.is_empty() => self.header(),
            _ => format!("{}\n{rules}", self.header()),
        }
    }

    /// A sentence, if there are more rules than the platform's free plan takes.
    pub fn over_the_limit(&self, words: &Words) -> Option<String> {
        let most = self.server.syntax().free_rules.filter(|&most| self.patterns.len() > most)?;
        Some(say!(words, "export.too-many", count = self.patterns.len(), most = most))
    }

    /// Where the rules do less than was asked, or cannot be installed.
    pub fn warnings(&self, words: &Words) -> Vec<String> {
        self.list.warning(words).into_iter().chain(self.over_the_limit(words)).collect()
    }

    /// A preset's file gets a name of its own, so that it does not replace another's.
    pub fn install_steps(&self, words: &Words) -> Vec<String> {
        let steps = self.server.install_steps(words);
        let (Some(preset), Some(usual)) = (self.list.preset, self.server.syntax().included_as) else { return steps };
        let own = format!("{preset}-{}", self.server.file_name());
        steps.iter().map(|step| step.replace(usual, &own)).collect()
    }

    /// For a platform that takes each rule through a form.
    pub fn expressions(&self) -> Vec<String> {
        let rules = if self.server.syntax().dialect.is_none() { self.bare() } else { String::new() };
        rules.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(str::to_owned).collect()
    }

    fn header(&self) -> String {
        let (list, syntax, english) = (&self.list, self.server.syntax(), self.list.english);
        let heading = say!(english, "export.heading", title = list.title(), server = syntax.name);
        let date = list.index.date.as_ref().map(|date| say!(english, "export.date", date = date));
        let steps = self.install_steps(english).into_iter().zip(1..);
        let steps: Vec<_> = steps.map(|(step, number)| format!("{number}. {step}")).collect();
        let omissions = list.omissions(english).map(|(token, reason)| format!("{token}: {reason}"));

        let wrapped = |lines: &[String]| -> String {
            lines.iter().map(|line| comment::paragraph(syntax.comment, line)).collect()
        };
        let blocks = [
            wrapped(&self.warnings(english)),
            wrapped(&[heading].into_iter().chain(date).collect::<Vec<_>>()),
            wrapped(&[self.effect(english)]),
            wrapped(&steps),
            comment::verbatim(syntax.comment, syntax.examples),
            wrapped(&section(english, "export.costs", list.costs())),
            wrapped(&section(english, "export.left-out.heading", omissions)),
        ];
        let blocks: Vec<_> = blocks.into_iter().filter(|block| !block.is_empty()).collect();
        blocks.join(&format!("{}\n", syntax.comment))
    }

    pub fn effect(&self, words: &Words) -> String {
        let ServerList { included, texts, .. } = &self.list;
        let quoted = texts.iter().map(|text| format!("\"{text}\""));
        let sentences = [
            (!included.is_empty()).then(|| say!(words, "export.refused", count = included.len())),
            (!texts.is_empty()).then(|| say!(words, "export.refused-texts", texts = words.all_of(quoted))),
            Some(say!(words, "export.only-a-claim")),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// Cloudflare's expressions. Whom they cannot single out is taken off the list.
fn expressions(list: &mut ServerList) -> Vec<String> {
    let (crawlers, texts) = (std::mem::take(&mut list.included), std::mem::take(&mut list.texts));
    let records = crawlers.iter().map(|crawler| Target::of(crawler));
    let targets: Vec<_> = records.chain(texts.iter().map(|text| Target::text(text))).collect();
    let terms = cloudflare::terms(list.index, &targets);
    for (&crawler, own) in crawlers.iter().zip(&terms) {
        match own {
            Some(_) => list.included.push(crawler),
            None => list.leave_out(crawler, Obstacle::INSIDE_OTHERS),
        }
    }
    sorting::sort_by_key(&mut list.left_out, |left| left.crawler.position);
    for (&text, own) in texts.iter().zip(&terms[crawlers.len()..]) {
        match own {
            Some(_) => list.texts.push(text),
            None => list.strangers.push((text, Obstacle::INSIDE_OTHERS)),
        }
    }
    let refused = list.included.iter().map(|crawler| crawler.token.as_str()).collect();
    cloudflare::expressions(&terms.into_iter().flatten().flatten().collect::<Vec<_>>(), &refused)
}

/// A heading and its points, or nothing if there are none.
fn section(words: &Words, heading_key: &str, points: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<_> = points.map(|point| format!("- {point}")).collect();
    if !lines.is_empty() {
        lines.insert(0, say!(words, heading_key));
    }
    lines
}
