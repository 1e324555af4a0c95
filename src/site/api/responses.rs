//! What the API answers. Doc comments are the descriptions in its schema.
//!
//! Text fields are the editor's Markdown, and sources are given in full.

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Serialize;

use super::changes::{ChangeEntry, PresetEntry};
use crate::catalogue::{Catalogue, Crawler, Origin};
use crate::index::Facts;
use crate::record::{
    Alias, Cost, Date, Evidence, Kind, License, Line, Markdown, Obeys, Purpose, Source, Status, Support, Verify,
};
use crate::robots::token::Token;
use crate::site::context::Context;
use crate::site::pages::crawler::{Snippets, all_examples};
use crate::site::views::{self, example::Worked};

const VERSION: u32 = 1;

#[derive(Serialize, JsonSchema)]
pub struct Terms<'a> {
    /// The API's version. Keys may be added within a version, and none is changed or removed.
    version: u32,
    /// The language that the site is built in. Prose without a translation is in the original.
    language: &'a str,
    /// The terms of the site's content, or null if the site states none.
    license: Option<&'a License>,
    /// The terms of what the site inherits, or null if it inherits nothing.
    inherited_license: Option<&'static str>,
}

/// `/api/v1/all.json`.
#[derive(Serialize, JsonSchema)]
pub struct All<'a> {
    #[serde(flatten)]
    pub terms: Terms<'a>,
    /// The last day on which a record was checked or a change accepted.
    pub date: Option<Date>,
    pub presets: Vec<PresetEntry<'a>>,
    pub crawlers: Vec<Whole<'a>>,
}

/// `/api/v1/crawlers.json`.
#[derive(Serialize, JsonSchema)]
pub struct Index<'a> {
    #[serde(flatten)]
    terms: Terms<'a>,
    crawlers: Vec<Summary<'a>>,
}

#[derive(Serialize, JsonSchema)]
struct Summary<'a> {
    token: &'a Token,
    slug: &'a str,
    url: String,
    operator: &'a str,
    /// False if `operator` only says that nobody knows.
    operator_known: bool,
    /// Who makes it, if it is software that anyone runs.
    maker: &'a Option<Line>,
    products: &'a [Line],
    kind: Kind,
    status: Status,
    purpose: &'a [Purpose],
    blocking_cost: Cost,
    /// The condition on which that cost is paid, as plain text.
    only_if: Option<String>,
    obeys_robots: Obeys,
    /// Whether a rule in robots.txt can change anything for it today.
    heeds_rules: bool,
    checked: Option<Date>,
    draft: bool,
    evidence: Evidence,
    /// The site's own fields.
    #[schemars(with = "std::collections::BTreeMap<String, String>")]
    extra: IndexMap<&'a str, &'a str>,
}

/// `/api/v1/crawlers/SLUG.json`. Prose is the editor's Markdown, so treat it as untrusted text.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Record")]
pub struct Whole<'a> {
    #[serde(flatten)]
    head: Summary<'a>,
    summary: &'a Option<Markdown>,
    blocking: &'a Option<Markdown>,
    search_effect: &'a Option<Markdown>,
    caveats: Option<String>,
    notes: &'a Option<Markdown>,
    crawl_delay: Support,
    falls_back_to: &'a [Token],
    ignores_star: bool,
    fetched_by: &'a [Token],
    seen_in_logs: bool,
    confused_with: &'a Option<Token>,
    honoured_by: Vec<Honour<'a>>,
    owner_requested: bool,
    user_agents: &'a [Line],
    #[serde(rename = "match")]
    match_texts: Vec<&'a str>,
    verify: &'a Verify,
    statements: Vec<Statement<'a>>,
    history: Vec<Change<'a>>,
    sources: Vec<&'a Source>,
    #[schemars(schema_with = "snippets_schema")]
    snippets: Snippets,
    #[schemars(schema_with = "examples_schema")]
    examples: Vec<Worked>,
    also_follows: &'a [Token],
    user_agent_only: bool,
    from_own_site: bool,
    own_paths: &'a [Line],
    nameless: bool,
    sent_by_anyone: &'a [Line],
    aliases: &'a [Alias],
    /// Whether the record comes with the program.
    inherited: bool,
    /// The fields of an inherited record that this site has changed.
    amended: &'a [String],
    /// The changes to this record that an editor has accepted, the latest first.
    changes: Vec<ChangeEntry<'a>>,
    #[serde(flatten)]
    terms: Terms<'a>,
}

#[derive(Serialize, JsonSchema)]
struct Honour<'a> {
    operator: &'a Line,
    status: Status,
    since: Option<Date>,
    note: &'a Option<Markdown>,
    source: Option<&'a str>,
}

#[derive(Serialize, JsonSchema)]
struct Statement<'a> {
    says: &'a Option<Markdown>,
    quote: &'a Option<String>,
    source: Option<&'a str>,
    planned: bool,
}

#[derive(Serialize, JsonSchema)]
struct Change<'a> {
    date: Date,
    what: &'a Markdown,
    source: Option<&'a str>,
}

fn snippets_schema(_: &mut SchemaGenerator) -> Schema {
    let text = json_schema!({"type": "string"});
    json_schema!({"type": "object", "required": ["allow", "block"], "properties": {"allow": text, "block": text}})
}

fn examples_schema(_: &mut SchemaGenerator) -> Schema {
    let text = json_schema!({"type": "string"});
    let verdict = json_schema!({
        "type": "object",
        "required": ["agent", "path", "allowed", "group", "line"],
        "properties": {
            "agent": text, "path": text, "allowed": {"type": "boolean"},
            "group": {"type": ["string", "null"]}, "line": {"type": ["integer", "null"]},
        },
    });
    json_schema!({"type": "array", "items": {
        "type": "object",
        "required": ["title", "robots", "match", "results"],
        "properties": {
            "title": text, "robots": text, "match": {"enum": ["exact", "prefix"]},
            "results": {"type": "array", "items": verdict},
        },
    }})
}

impl<'a> Terms<'a> {
    pub fn new(catalogue: &'a Catalogue) -> Self {
        Self {
            version: VERSION,
            language: catalogue.words.language().as_str(),
            license: catalogue.settings.license.as_ref(),
            inherited_license: catalogue.shipped.as_ref().map(|_| env!("CARGO_PKG_LICENSE")),
        }
    }
}

impl<'a> Index<'a> {
    pub fn new(cx: Context<'a>) -> Self {
        Self {
            terms: Terms::new(cx.catalogue),
            crawlers: cx.catalogue.crawlers.iter().map(|crawler| Summary::new(cx, crawler)).collect(),
        }
    }
}

impl<'a> Summary<'a> {
    fn new(cx: Context<'a>, crawler: &'a Crawler) -> Self {
        Self {
            token: &crawler.token,
            slug: &crawler.slug,
            url: cx.urls.absolute(&cx.crawler_link(crawler).url),
            operator: &cx.catalogue.operator_of(crawler).name,
            operator_known: !cx.catalogue.operator_of(crawler).is_unknown(),
            maker: &crawler.maker,
            products: &crawler.products,
            kind: crawler.kind,
            status: crawler.status,
            purpose: &crawler.purpose,
            blocking_cost: crawler.blocking_cost,
            only_if: crawler.condition(),
            obeys_robots: crawler.obeys_robots,
            heeds_rules: cx.catalogue.facts_of(crawler).is_some_and(Facts::heeds_rules),
            checked: crawler.checked,
            draft: crawler.draft,
            evidence: cx.catalogue.evidence(crawler),
            extra: cx.catalogue.own_facts(crawler).map(|fact| (fact.name.as_str(), fact.value)).collect(),
        }
    }
}

impl<'a> Whole<'a> {
    pub fn new(cx: Context<'a>, crawler: &'a Crawler) -> Self {
        // As in a record, a fact names its source by id, or by address if it has none.
        let cite = |reference| {
            let source = cx.catalogue.source_of_fact(crawler, reference)?;
            Some(source.id.as_ref().map_or(source.url.as_str(), Line::as_str))
        };
        let honours = crawler.honoured_by.iter().map(|honour| Honour {
            operator: &honour.operator,
            status: honour.status,
            since: honour.since,
            note: &honour.note,
            source: cite(honour.source.as_ref()),
        });
        let statements = crawler.statements.iter().map(|statement| Statement {
            says: &statement.says,
            quote: &statement.quote,
            source: cite(statement.source.as_ref()),
            planned: statement.planned,
        });
        let accepted = cx.catalogue.changes_of(crawler).map(|change| views::changes::Change::of(cx.catalogue, change));
        let history = crawler.history.iter().map(|change| Change {
            date: change.date,
            what: &change.what,
            source: cite(change.source.as_ref()),
        });
        Self {
            head: Summary::new(cx, crawler),
            summary: &crawler.summary,
            blocking: &crawler.blocking,
            search_effect: &crawler.search_effect,
            caveats: (!crawler.caveats.is_empty())
                .then(|| crawler.caveats.iter().map(Markdown::as_str).collect::<Vec<_>>().join("\n\n")),
            notes: &crawler.notes,
            crawl_delay: crawler.crawl_delay,
            falls_back_to: &crawler.falls_back_to,
            ignores_star: crawler.ignores_star,
            fetched_by: &crawler.fetched_by,
            seen_in_logs: crawler.seen_in_logs,
            confused_with: &crawler.confused_with,
            honoured_by: honours.collect(),
            owner_requested: crawler.owner_requested,
            user_agents: &crawler.user_agents,
            match_texts: crawler.server_texts(),
            verify: &crawler.verify,
            statements: statements.collect(),
            history: history.collect(),
            sources: cx.catalogue.sources(crawler),
            snippets: Snippets::new(crawler.token.as_str()),
            examples: all_examples(cx, crawler),
            also_follows: &crawler.also_follows,
            user_agent_only: crawler.user_agent_only,
            from_own_site: crawler.from_own_site,
            own_paths: &crawler.own_paths,
            nameless: crawler.nameless,
            sent_by_anyone: &crawler.sent_by_anyone,
            aliases: &crawler.aliases,
            inherited: crawler.origin != Origin::Own,
            amended: if let Origin::Amended(fields) = &crawler.origin { fields } else { &[] },
            changes: accepted.map(|change| ChangeEntry::new(cx, &change)).collect(),
            terms: Terms::new(cx.catalogue),
        }
    }
}
