//! A worked example: a file, and the engine's verdicts on it.

use serde::Serialize;

use super::reading::explain;
use crate::record::{Example, Language, Record};
use crate::robots::{Agent, Matching, RobotsTxt, Verdict};
use crate::site::context::Context;
use crate::site::markup::{Html, highlight};
use crate::words::say;

/// As it appears in the JSON API.
#[derive(Debug, Serialize)]
pub struct Worked {
    pub title: String,
    pub robots: String,
    #[serde(rename = "match")]
    pub matching: Matching,
    /// Agent by agent, with the paths in order.
    pub results: Vec<Verdict>,
    #[serde(skip)]
    title_language: Option<Language>,
    #[serde(skip)]
    path_count: usize,
    #[serde(skip)]
    file: RobotsTxt,
}

impl Worked {
    pub fn new(title: impl Into<String>, robots: String, agents: &[Agent], paths: &[&str], matching: Matching) -> Self {
        let file = RobotsTxt::parse(robots.as_bytes());
        let results = file.verdicts(agents, paths, matching);
        Self { title: title.into(), title_language: None, robots, matching, results, path_count: paths.len(), file }
    }

    /// An editor's example. `subject` is the record that it belongs to.
    pub fn of(cx: Context, example: &Example, subject: Option<&Record>) -> Self {
        Self {
            title: example.title.as_ref().map(ToString::to_string).unwrap_or_default(),
            title_language: example.title_language.clone(),
            robots: example.robots.clone(),
            matching: example.matching,
            results: cx.catalogue.verdicts(example, subject),
            path_count: example.paths().len(),
            file: RobotsTxt::parse(example.robots.as_bytes()),
        }
    }

    /// The same example under other names.
    pub fn with(&self, robots: String, results: Vec<Verdict>) -> Self {
        let (title, title_language, file) = (String::new(), None, RobotsTxt::parse(robots.as_bytes()));
        Self { title, title_language, robots, results, file, ..*self }
    }

    pub fn by_agent(&self) -> impl Iterator<Item = &[Verdict]> + Clone {
        self.results.chunks(self.path_count.max(1))
    }

    fn first_of_each_agent(&self) -> impl Iterator<Item = &Verdict> {
        self.by_agent().filter_map(<[Verdict]>::first)
    }

    fn paths(&self) -> impl Iterator<Item = &str> {
        self.results.iter().take(self.path_count).map(|verdict| verdict.path.as_str())
    }

    pub fn checker_url(&self, cx: Context) -> String {
        let agents = self.first_of_each_agent().map(|verdict| ("agent", verdict.agent.as_str()));
        let paths = self.paths().map(|path| ("path", path));
        let matching = (self.matching == Matching::Prefix).then_some(("match", "prefix"));
        cx.urls.checker([("robots", self.robots.as_str())].into_iter().chain(agents).chain(paths).chain(matching))
    }
}

#[derive(Serialize)]
pub struct ExampleView<'a> {
    title: String,
    /// If it is not the site's.
    title_language: Option<Language>,
    code_html: Html,
    by_prefix: bool,
    agents: Vec<AgentView>,
    rows: Vec<PathRow<'a>>,
    pub sentence_html: Html,
    checker_url: String,
}

#[derive(Serialize)]
struct AgentView {
    token: String,
    group: Option<String>,
}

#[derive(Serialize)]
struct PathRow<'a> {
    path: String,
    /// One for each agent.
    verdicts: Vec<VerdictView<'a>>,
}

#[derive(Serialize)]
pub struct VerdictView<'a> {
    /// `allowed` or `blocked`.
    pub word: &'static str,
    label: &'a str,
    line: Option<usize>,
    /// "line 2", or "no rule".
    reason: String,
}

impl<'a> ExampleView<'a> {
    pub fn new(cx: Context<'a>, worked: &Worked) -> Self {
        let by_agent: Vec<_> = worked.by_agent().collect();
        let row = |(index, path): (usize, &str)| {
            let verdicts = by_agent.iter().filter_map(|verdicts| verdicts.get(index));
            PathRow { path: path.to_owned(), verdicts: verdicts.map(|verdict| VerdictView::new(cx, verdict)).collect() }
        };
        let agent = |verdict: &Verdict| AgentView { token: verdict.agent.clone(), group: verdict.group.clone() };
        Self {
            title: worked.title.clone(),
            title_language: worked.title_language.clone(),
            code_html: highlight(&worked.robots, "robots"),
            by_prefix: worked.matching == Matching::Prefix,
            agents: worked.first_of_each_agent().map(agent).collect(),
            rows: worked.paths().enumerate().map(row).collect(),
            sentence_html: explain(cx.phrases, &worked.file, &by_agent),
            checker_url: worked.checker_url(cx),
        }
    }
}

impl<'a> VerdictView<'a> {
    pub fn new(cx: Context<'a>, verdict: &Verdict) -> Self {
        let (word, key) = if verdict.allowed { ("allowed", "example.allowed") } else { ("blocked", "example.blocked") };
        let reason = match verdict.line {
            Some(line) => say!(cx.words, "example.line", line = line),
            None => cx.words.get("example.no-rule").to_owned(),
        };
        Self { word, label: cx.words.get(key), line: verdict.line, reason }
    }
}
