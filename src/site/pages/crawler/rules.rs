//! What to write to allow or block a token, and what else that would do.

use std::sync::LazyLock;

use serde::Serialize;

use super::snippets::Snippets;
use crate::catalogue::Crawler;
use crate::export::{Server, ServerList};
use crate::record::{Cost, Kind, Obeys, Purpose, Status};
use crate::robots::{Agent, Matching, RobotsTxt};
use crate::site::context::Context;
use crate::site::markup::{Blanks, Html, highlight, html, phrase};
use crate::site::relatives::heirs;
use crate::site::views::rows::needs_server;
use crate::words_files::english;

/// Followers past this many are counted, not named.
const MAX_NAMED: usize = 12;

static SERVER_RULES: LazyLock<[(Server, Blanks); Server::WEB_SERVERS.len()]> = LazyLock::new(|| {
    Server::WEB_SERVERS.map(|server| (server, Blanks::new(&server.rules_for(Blanks::MARKS), server.word())))
});

static SNIPPETS: LazyLock<[Blanks; 2]> = LazyLock::new(|| {
    let Snippets { block, allow } = Snippets::new(Blanks::MARKS[0]);
    [block, allow].map(|code| Blanks::new(&code, "robots"))
});

#[derive(Serialize)]
pub struct Rules<'a> {
    /// None for a crawler that ignores robots.txt.
    robots: Option<RobotsRules<'a>>,
    servers: Vec<ServerRule>,
    /// Why `servers` is empty.
    no_server_rule: Option<String>,
    /// Whether the server's rule is the one to offer first.
    pub leads_with_server: bool,
    /// Why robots.txt is not the way, or not known to be.
    server_reason: Option<String>,
}

#[derive(Serialize)]
struct RobotsRules<'a> {
    /// Why the rules may not be all that they seem.
    caution: Option<&'a str>,
    /// Readers jump straight to the rule, so a high cost is repeated beside it.
    is_costly: bool,
    block_html: Html,
    builder_url: String,
    followers_html: Option<Html>,
    run_on_html: Option<Html>,
    allow_html: Html,
    allow_advice_html: Html,
}

#[derive(Serialize)]
struct ServerRule {
    name: &'static str,
    code_html: Html,
}

impl<'a> Rules<'a> {
    pub fn new(cx: Context<'a>, crawler: &Crawler) -> Self {
        let list = ServerList::new(cx.catalogue.index(), english(), cx.catalogue.facts_of(crawler));
        let no_server_rule = match list.left_out.first() {
            _ if crawler.draft => Some(cx.words.get("export.left-out.draft").to_owned()),
            left_out => left_out.map(|left_out| left_out.obstacle.reason(cx.words)),
        };
        let servers = SERVER_RULES.iter().filter(|_| no_server_rule.is_none());
        let rule = |&(server, ref blanks): &(Server, Blanks)| ServerRule {
            name: server.name(),
            code_html: match list.pattern_and_name(server) {
                Some([pattern, name]) => blanks.fill(&[&pattern, &name]),
                None => highlight(&list.rules(server), server.word()),
            },
        };
        let ignores_robots = !crawler.may_take_a_group();
        Self {
            robots: (!ignores_robots).then(|| RobotsRules::new(cx, crawler)),
            servers: servers.map(rule).collect(),
            leads_with_server: ignores_robots || (needs_server(crawler) && no_server_rule.is_none()),
            server_reason: needs_server(crawler).then(|| server_reason(cx, crawler)),
            no_server_rule,
        }
    }

    pub fn has_server_rule(&self) -> bool {
        self.no_server_rule.is_none()
    }
}

impl<'a> RobotsRules<'a> {
    fn new(cx: Context<'a>, crawler: &Crawler) -> Self {
        let (snippets, [block, allow]) = (Snippets::new(crawler.token.as_str()), &*SNIPPETS);
        Self {
            caution: caution(cx, crawler).map(|key| cx.words.get(key)),
            is_costly: crawler.blocking_cost == Cost::High,
            block_html: block.fill(&[crawler.token.as_str()]),
            builder_url: cx.urls.builder_blocking(crawler.token.as_str()),
            followers_html: followers(cx, crawler, &snippets),
            run_on_html: run_on(cx, &snippets),
            allow_html: allow.fill(&[crawler.token.as_str()]),
            allow_advice_html: allow_advice(cx, crawler, &snippets),
        }
    }
}

fn server_reason(cx: Context, crawler: &Crawler) -> String {
    let reason = cx.words.get(match (crawler.obeys_robots, crawler.user_agent_only) {
        _ if crawler.nameless && crawler.verify.web_bot_auth.is_some() => "rules.server-reason.signature",
        _ if crawler.nameless => "rules.server-reason.nameless",
        (Obeys::No, false) => "rules.server-reason.ignores",
        (Obeys::No, true) => "rules.server-reason.ignores-and-unnamed",
        (Obeys::Yes | Obeys::Partly, _) if crawler.status != Status::Retired => "rules.server-reason.obeys-but-unnamed",
        _ => "rules.server-reason.user-agent-only",
    });
    let retired = (crawler.status == Status::Retired).then(|| cx.words.get("rules.server-reason.retired"));
    retired.map_or_else(|| reason.to_owned(), |retired| format!("{reason} {retired}"))
}

fn caution(cx: Context, crawler: &Crawler) -> Option<&'static str> {
    Some(match (crawler.status, crawler.obeys_robots) {
        (Status::Planned, _) => "rules.caution.planned",
        // The warning on its followers says what the rule still does.
        (Status::Retired, _) if heirs(cx.catalogue, crawler).next().is_some() => return None,
        (Status::Retired, _) => "rules.caution.retired",
        _ if !crawler.honoured_by.is_empty() => "rules.caution.shared",
        _ if needs_server(crawler) => "rules.caution.user-agent-only",
        (_, Obeys::Partly) if crawler.kind == Kind::Family => "rules.caution.family",
        (_, Obeys::Partly) if crawler.kind == Kind::Control => "rules.caution.control",
        (_, Obeys::Partly) => "rules.caution.partly",
        (_, Obeys::Unstated) => "rules.caution.unstated",
        (_, Obeys::Yes | Obeys::No) => return None,
    })
}

/// The other crawlers that the block snippet shuts out.
fn followers(cx: Context, crawler: &Crawler, snippets: &Snippets) -> Option<Html> {
    let catalogue = cx.catalogue;
    catalogue.followers(crawler).next()?;
    let file = RobotsTxt::parse(snippets.block.as_bytes());
    let blocked: Vec<_> =
        catalogue.followers(crawler).filter(|other| !is_allowed(&file, &other.agent(), "/")).collect();
    let name = |other: &&Crawler| match catalogue.operator_of(other) {
        operator if operator.index == catalogue.operator_of(crawler).index => cx.crawler_link(other).html(),
        operator => html!("{} ({})", cx.crawler_link(other).html(), operator.name),
    };
    let unnamed = blocked.len().saturating_sub(MAX_NAMED);
    let more = (unnamed > 0).then(|| phrase!(cx.phrases, "list.more", count = unnamed));
    let names = cx.phrases.all_of(blocked.iter().take(MAX_NAMED).map(name).chain(more));
    (!blocked.is_empty())
        .then(|| phrase!(cx.phrases, "rules.followers", count = blocked.len(), names = names, token = crawler.token))
}

/// What pasting the block snippet after a group with no rule does.
fn run_on(cx: Context, snippets: &Snippets) -> Option<Html> {
    let file = RobotsTxt::parse(format!("User-agent: *\nCrawl-delay: 5\n\n{}", snippets.block).as_bytes());
    (!is_allowed(&file, &Agent::new(""), "/")).then(|| phrase!(cx.phrases, "rules.run-on"))
}

fn is_allowed(file: &RobotsTxt, agent: &Agent, path: &str) -> bool {
    file.verdict(agent, path, Matching::Exact).allowed
}

fn allow_advice(cx: Context, crawler: &Crawler, snippets: &Snippets) -> Html {
    let agent = crawler.agent();
    let star = "User-agent: *\nDisallow: /private/\n\n";
    let [before, after] = [star.to_owned(), format!("{star}{}", snippets.allow)]
        .map(|text| is_allowed(&RobotsTxt::parse(text.as_bytes()), &agent, "/private/"));
    let fallbacks = crawler.falls_back_to.iter().map(|token| Html::text(token.as_str()));
    let catchers: Vec<_> = fallbacks.chain((!before).then(|| Html::code("*"))).collect();
    let when = if catchers.is_empty() {
        phrase!(cx.phrases, "rules.allow.never-needed")
    } else {
        phrase!(cx.phrases, "rules.allow.needed", groups = cx.phrases.one_of(catchers))
    };
    let reopens = (after && !before).then(|| phrase!(cx.phrases, "rules.allow.reopens"));
    let is_consent = crawler.kind == Kind::Control && crawler.main_purpose() == Some(Purpose::Training);
    let consents = is_consent.then(|| phrase!(cx.phrases, "rules.allow.consents"));
    Html::sentences([when].into_iter().chain(reopens).chain(consents))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Catalogue;

    #[test]
    fn a_rule_with_its_blanks_filled_is_the_rule_highlighted() {
        let shipped = Catalogue::shipped();
        for crawler in &shipped.index().crawlers {
            let list = ServerList::new(shipped.index(), english(), [crawler]);
            for (server, blanks) in SERVER_RULES.iter().filter(|_| !list.is_empty()) {
                let [pattern, name] = list.pattern_and_name(*server).unwrap();
                assert_eq!(blanks.fill(&[&pattern, &name]), highlight(&list.rules(*server), server.word()));
            }
            let token = crawler.token.as_str();
            let Snippets { block, allow } = Snippets::new(token);
            assert_eq!(
                SNIPPETS.each_ref().map(|one| one.fill(&[token])),
                [block, allow].map(|one| highlight(&one, "robots"))
            );
        }
    }
}
