//! Hands the core the facts that its decisions need.

use super::{Catalogue, Crawler, OperatorEntry, presets};
use crate::index::{ControlFacts, Facts, FieldFacts, Index, Naming, OperatorFacts, Purpose, Tables, Vocabulary};
use crate::record::{Markdown, slug};
use crate::words_files::english;

impl Catalogue {
    /// Of the published records. It is made when it is first needed.
    pub fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::new(self.tables()).with_slugs(slug))
    }

    pub fn tables(&self) -> Tables {
        let operators = self.operators.iter().filter(|operator| self.at(&operator.crawlers).any(|one| !one.draft));
        let operators: Vec<_> = operators.collect();
        let facts = |crawler: &Crawler| {
            self.facts(crawler, operators.partition_point(|operator| operator.index < crawler.operator_index))
        };
        let shipped = self.shipped.iter().flat_map(|shipped| shipped.published());
        let field = |name| FieldFacts { name: ToString::to_string(name), values: texts(self.field_values(name)) };
        let label = |&purpose: &Purpose| (purpose, english().get(&format!("purpose.{purpose}.label")).to_owned());
        let mut crawlers = Vec::with_capacity(self.crawlers.len());
        crawlers.extend(self.published().map(facts));
        Tables {
            crawlers,
            operators: operators.into_iter().map(operator_facts).collect(),
            left_out: shipped.filter(|crawler| self.find(crawler.token.as_str()).is_none()).map(naming).collect(),
            presets: presets::all(self),
            fields: self.settings.fields.keys().map(field).collect(),
            purpose_labels: Purpose::ALL.iter().map(label).collect(),
            date: self.date().map(|date| date.to_string()),
        }
    }

    fn facts(&self, crawler: &Crawler, operator: usize) -> Facts {
        Facts {
            naming: naming(crawler),
            slug: crawler.slug.clone(),
            operator,
            purpose: crawler.purpose.clone(),
            blocking_cost: crawler.blocking_cost,
            blocking: crawler.blocking.as_ref().map(Markdown::first_sentence),
            only_if: crawler.condition(),
            kind: crawler.kind,
            status: crawler.status,
            obeys_robots: crawler.obeys_robots,
            evidence: self.evidence(crawler),
            fetched_by: crawler.fetched_by.clone(),
            seen_in_logs: crawler.seen_in_logs,
            owner_requested: crawler.owner_requested,
            user_agent_only: crawler.user_agent_only,
            from_own_site: crawler.from_own_site,
            own_paths: texts(&crawler.own_paths),
            nameless: crawler.nameless,
            run_by_anyone: crawler.maker.is_some(),
            sent_by_anyone: texts(&crawler.sent_by_anyone),
            products: texts(&crawler.products),
            user_agents: texts(&crawler.user_agents),
            server_texts: texts(crawler.server_texts()),
            ip_ranges: texts(&crawler.verify.ip_ranges),
            reverse_dns: texts(&crawler.verify.reverse_dns),
            fields: self.own_facts(crawler).map(|fact| (fact.name.to_string(), fact.value.to_owned())).collect(),
            position: 0,
            rank: 0,
            followers: Vec::new(),
            controls: Vec::new(),
        }
    }
}

fn naming(crawler: &Crawler) -> Naming {
    Naming {
        token: crawler.token.clone(),
        falls_back_to: crawler.falls_back_to.clone(),
        also_follows: crawler.also_follows.clone(),
        ignores_star: crawler.ignores_star,
    }
}

fn operator_facts(operator: &OperatorEntry) -> OperatorFacts {
    let controls = operator.controls().iter().map(|control| ControlFacts {
        name: control.name.to_string(),
        purpose: control.purpose.clone(),
        governs: control.governs.plain(),
    });
    let referrers = || operator.file.iter().map(|file| &file.referrers);
    OperatorFacts {
        name: operator.name.clone(),
        slug: operator.slug.clone(),
        controls: controls.collect(),
        referrer_hosts: texts(referrers().flat_map(|known| &known.hosts).map(|host| host.as_str())),
        utm_sources: texts(referrers().flat_map(|known| &known.utm_source)),
        crawlers: Vec::new(),
    }
}

fn texts(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
