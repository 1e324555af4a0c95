//! The files that every crawler's page works through.

use serde::Serialize;

use super::snippets::Snippets;
use crate::catalogue::Crawler;
use crate::record::{Kind, Obeys, Status};
use crate::robots::status::Access;
use crate::robots::{Agent, Matching};
use crate::site::context::Context;
use crate::site::markup::{Html, phrase};
use crate::site::relatives::heirs;
use crate::site::views::example::{ExampleView, VerdictView, Worked};
use crate::site::views::rows::needs_server;
use crate::words::say;

const PATHS: [&str; 3] = ["/", "/private/", "/drafts/"];
const STAR: &str = "User-agent: *\nDisallow: /private/\n";

// Places among the standard files. Only a record with a fallback has the last.
const ONLY_STAR: usize = 0;
const BLOCKS_ALL: usize = 1;
const BLOCKS_FOLDER: usize = 2;
const LOWER_CASE: usize = 3;
const FALLBACK: usize = 4;

#[derive(Serialize)]
pub struct Examples<'a> {
    /// The order in which groups apply to it. None for a crawler that ignores robots.txt.
    order_html: Option<Html>,
    /// Why the verdicts may not be what the crawler does.
    proviso: Option<&'a str>,
    pub files: Vec<File<'a>>,
    /// The place in `files` of the one that matters most for this crawler. None if robots.txt matters little.
    featured: Option<usize>,
    short_name: Option<ShortName<'a>>,
    /// What the standard makes of a robots.txt that answers 404, and 503: `allowed` or `blocked`.
    when_missing: &'static str,
    when_failing: &'static str,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum File<'a> {
    Parts(ExampleView<'a>),
    /// What the `example` component made of the parts. No template of a site's own gets to see this.
    Drawn {
        title: String,
        drawn_html: Html,
    },
}

/// What a group headed with only the start of the token does, on either reading.
#[derive(Serialize)]
struct ShortName<'a> {
    name: String,
    exact: VerdictView<'a>,
    prefix: VerdictView<'a>,
}

impl<'a> Examples<'a> {
    pub fn new(cx: Context<'a>, crawler: &Crawler) -> Self {
        let reads_robots = crawler.may_take_a_group();
        let standard = if reads_robots { standard_examples(cx, crawler) } else { Vec::new() };
        let own = own_examples(cx, crawler);
        let mut files = drawn(cx, &standard)
            .unwrap_or_else(|| standard_views(cx, &standard).into_iter().map(File::Parts).collect());
        files.extend(own.iter().map(|worked| File::Parts(ExampleView::new(cx, worked))));
        let when = |status| {
            let verdict = Access::for_status(Some(status)).verdict(&crawler.agent(), "/");
            verdict.map_or("", |verdict| VerdictView::new(cx, &verdict).word)
        };
        let short_name = readings(cx, crawler).and_then(|(name, readings)| {
            let [exact, prefix] = readings.map(|worked| Some(VerdictView::new(cx, worked.results.first()?)));
            Some(ShortName { name, exact: exact?, prefix: prefix? })
        });
        Self {
            order_html: reads_robots.then(|| order(cx, crawler)),
            proviso: proviso(cx, crawler).map(|key| cx.words.get(key)),
            files,
            featured: if own.is_empty() { most_telling(cx, crawler) } else { Some(standard.len()) },
            short_name,
            when_missing: when(404),
            when_failing: when(503),
        }
    }
}

fn standard_views<'a>(cx: Context<'a>, standard: &[Worked]) -> Vec<ExampleView<'a>> {
    let mut views: Vec<_> = standard.iter().map(|worked| ExampleView::new(cx, worked)).collect();
    if standard.get(LOWER_CASE).is_some_and(|lower_case| lower_case.results == standard[BLOCKS_ALL].results) {
        views[LOWER_CASE].sentence_html = phrase!(cx.phrases, "groups.case-changes-nothing");
    }
    views
}

/// None where a template may want the parts.
fn drawn<'a>(cx: Context<'a>, standard: &[Worked]) -> Option<Vec<File<'a>>> {
    let draw =
        |examples: &[Worked]| standard_views(cx, examples).iter().map(|view| cx.templates.example(view)).collect();
    let markup = cx.templates.has_default_examples.then(|| cx.shapes.markup(standard, draw))??;
    let file = |(worked, drawn_html): (&Worked, _)| File::Drawn { title: worked.title.clone(), drawn_html };
    Some(standard.iter().zip(markup).map(file).collect())
}

/// Every example of a record, for the API.
pub fn all_examples(cx: Context, crawler: &Crawler) -> Vec<Worked> {
    let readings = readings(cx, crawler).into_iter().flat_map(|(_, readings)| readings);
    standard_examples(cx, crawler).into_iter().chain(own_examples(cx, crawler)).chain(readings).collect()
}

/// The standard file that shows what is particular to the record, or else the commonest mistake.
fn most_telling(cx: Context, crawler: &Crawler) -> Option<usize> {
    let key = if heir(cx, crawler).is_some() {
        BLOCKS_ALL
    } else if !crawler.falls_back_to.is_empty() {
        FALLBACK
    } else if crawler.ignores_star {
        ONLY_STAR
    } else if crawler.kind == Kind::Control {
        BLOCKS_ALL
    } else {
        BLOCKS_FOLDER
    };
    (!needs_server(crawler)).then_some(key)
}

/// A crawler through which a name acts that has no requests of its own.
fn heir<'a>(cx: Context<'a>, crawler: &'a Crawler) -> Option<&'a Crawler> {
    let acts_through_others = crawler.status == Status::Retired || crawler.kind == Kind::Family;
    heirs(cx.catalogue, crawler).next().filter(|_| acts_through_others)
}

fn companion(cx: Context, crawler: &Crawler) -> Agent {
    let stand_in = if crawler.slug == "anyotherbot" { "YetAnotherBot" } else { "AnyOtherBot" };
    let companion = heir(cx, crawler).or_else(|| cx.relatives.companion(cx.catalogue, crawler));
    companion.map_or_else(|| Agent::new(stand_in), |companion| companion.agent())
}

fn standard_examples(cx: Context, crawler: &Crawler) -> Vec<Worked> {
    let token = crawler.token.as_str();
    let agents = [crawler.agent(), companion(cx, crawler)];
    let blocking = |token: &str| format!("{STAR}\n{}", Snippets::new(token).block);
    let files = [
        ("groups.file.only-star", STAR.to_owned()),
        ("groups.file.blocks-all", blocking(token)),
        ("groups.file.blocks-folder", format!("{STAR}\nUser-agent: {token}\nDisallow: /drafts/\n")),
        ("groups.file.lower-case", format!("{STAR}\nuser-agent: {}\nDisallow: /\n", token.to_ascii_lowercase())),
    ];
    let fallback = crawler.falls_back_to.first();
    let fallback = fallback.map(|name| (say!(cx.words, "groups.file.fallback", name = name), blocking(name.as_str())));
    let titled = files.into_iter().map(|(key, robots)| (cx.words.get(key).to_owned(), robots)).chain(fallback);
    titled.map(|(title, robots)| Worked::new(title, robots, &agents, &PATHS, Matching::Exact)).collect()
}

fn own_examples(cx: Context, crawler: &Crawler) -> Vec<Worked> {
    crawler.examples.iter().map(|example| Worked::of(cx, example, Some(crawler))).collect()
}

fn order(cx: Context, crawler: &Crawler) -> Html {
    let first = if crawler.kind == Kind::Family { "groups.order.family" } else { "groups.order.own" };
    let fallbacks = crawler.falls_back_to.iter();
    let fallbacks = fallbacks.map(|token| phrase!(cx.phrases, "groups.order.fallback", name = cx.token_html(token)));
    let last = match (crawler.ignores_star, crawler.falls_back_to.is_empty()) {
        (true, _) => "groups.order.never-star",
        (false, true) => "groups.order.star",
        (false, false) => "groups.order.star-last",
    };
    let shared = (!crawler.also_follows.is_empty()).then(|| {
        let names = cx.phrases.one_of(crawler.also_follows.iter().map(|token| cx.token_html(token)));
        phrase!(cx.phrases, "groups.order.shared", names = names, token = crawler.token)
    });
    let sentences = [phrase!(cx.phrases, first, token = crawler.token)].into_iter().chain(fallbacks);
    Html::sentences(sentences.chain([phrase!(cx.phrases, last)]).chain(shared))
}

fn proviso(cx: Context, crawler: &Crawler) -> Option<&'static str> {
    Some(match (crawler.status, crawler.obeys_robots) {
        (_, Obeys::No) => "groups.proviso.ignores",
        (Status::Retired, _) if heir(cx, crawler).is_some() => return None,
        (Status::Retired | Status::Planned, _) => "groups.proviso.not-in-use",
        _ if needs_server(crawler) => "groups.proviso.user-agent-only",
        (_, Obeys::Unstated) => "groups.proviso.unstated",
        (_, Obeys::Partly) => "groups.proviso.partly",
        (_, Obeys::Yes) => return None,
    })
}

/// A start of the token, and a file that blocks it, read exactly and by prefix.
fn readings(cx: Context, crawler: &Crawler) -> Option<(String, [Worked; 2])> {
    let is_fallback = |name: &&str| crawler.falls_back_to.iter().any(|token| token.as_str().eq_ignore_ascii_case(name));
    // A rule for a record with the same job may well be enough, so it is no example of a mistake.
    let is_twin = |name: &&str| cx.catalogue.find(name).is_some_and(|other| other.purpose == crawler.purpose);
    let name = std::iter::successors(shortened(crawler.token.as_str()), |name| shortened(name))
        .find(|name| !is_fallback(name) && !is_twin(name))?;
    let read =
        |key, matching| Worked::new(cx.words.get(key), Snippets::new(name).block, &[crawler.agent()], &["/"], matching);
    Some((
        name.to_owned(),
        [read("groups.file.start", Matching::Exact), read("groups.file.by-prefix", Matching::Prefix)],
    ))
}

/// The start of an ASCII name, as a hurried person would write it: `Google` for Google-Extended or Googlebot.
fn shortened(name: &str) -> Option<&str> {
    let lower = name.to_ascii_lowercase();
    let first_word = lower.match_indices(['-', '_', '.', ' ']).map(|(end, _)| end).find(|&end| end > 1);
    let without_ending = || {
        ["bot", "spider", "crawler"]
            .iter()
            .find_map(|ending| lower.strip_suffix(ending))
            .map(str::len)
            .filter(|&end| end > 0)
    };
    let end = first_word.or_else(without_ending).unwrap_or(name.len() * 2 / 3);
    name.get(..end).map(str::trim_end).filter(|start| !start.is_empty())
}
