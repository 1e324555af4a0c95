mod inherit;
mod newcomers;
mod own_site;
mod shipped_facts;

use super::*;
use crate::index::user_agent;
use crate::record::Purpose;
use crate::testing::{catalogue, in_short, load, record};

fn problems(files: &[(&str, &str)]) -> Vec<String> {
    load(files).1.iter().map(in_short).collect()
}

#[track_caller]
fn assert_mole_gets(more: &str, start: &str) {
    let (finch, draft) = (record("FinchBot", ""), "token: WrenBot\ndraft: true");
    let found = problems(&[
        ("content/crawlers/m.yaml", &record("MoleBot", more)),
        ("content/crawlers/f.yaml", &finch),
        ("content/crawlers/w.yaml", draft),
    ]);
    assert!(found.len() == 1 && found[0].starts_with(&format!("crawlers/m.yaml:{start}")), "{found:#?}");
}

#[test]
fn duplicates_name_both_files_even_for_drafts() {
    let found = problems(&[
        ("content/crawlers/a.yaml", &record("Mole-Bot", "")),
        ("content/crawlers/b.YML", "token: mole-bot\ndraft: true"),
        ("content/crawlers/c.yaml", &record("Mole.Bot", "")),
    ]);
    assert_eq!(found.len(), 2);
    assert!(found[0].starts_with(
        "crawlers/b.YML:1: token `mole-bot` is already recorded, as `Mole-Bot` in content/crawlers/a.yaml"
    ));
    assert!(found[1].starts_with("crawlers/c.yaml:1: token `Mole.Bot` has the same slug"));
}

#[test]
fn references_must_lead_somewhere() {
    assert_mole_gets(
        "falls_back_to:\n  - FinchBot\n  - FinshBot",
        "9: `falls_back_to` names `FinshBot`, which has no record / did you mean `FinchBot`?",
    );
    assert_mole_gets("falls_back_to: molebot", "7: `falls_back_to` names `molebot`, which is this record itself");
    assert_mole_gets("falls_back_to: WrenBot", "7: `falls_back_to` names `WrenBot`, which is still a draft");
    assert_mole_gets("statements:\n  - says: x\n    source: docs", "9: no source has the id `docs`");
    assert_mole_gets("sources: [https://a.test, https://b.test]\nstatements:\n  - says: x", "8: this has no `source`");
    assert_mole_gets(
        "notes: See [it](/crawlers/finchbat/).",
        "7: the link `/crawlers/finchbat/` leads to no page / did you mean `/crawlers/finchbot/`?",
    );
    assert_mole_gets("notes: See [it](/crawlers/wrenbot/).", "7: the link `/crawlers/wrenbot/` leads to a draft");
    assert_mole_gets("notes: See [it](JavaScript:alert(1)).", "7: the link `JavaScript:alert(1)` is not allowed");
    assert_mole_gets(
        "notes: See ![it](https://a.test/a.png).",
        "7: the image `https://a.test/a.png` is not a file of this site",
    );
}

#[test]
fn contradictions_are_errors() {
    assert_mole_gets("kind: control\nuser_agents: MoleBot/1", "8: a control is never sent in a request");
    assert_mole_gets("fetched_by: FinchBot", "7: `fetched_by` is for a control, but this is a crawler");
    assert_mole_gets("statements:\n  - planned: true", "8: this statement says nothing");
    assert_mole_gets("operator: ++", "6: operator `++` has no letter");
    assert_mole_gets("operator: Ac me", "6: operator `Ac me` is spelt `Acme` elsewhere");
}

#[test]
fn the_engine_checks_every_expect() {
    let example = |expect: &str| {
        format!("examples:\n  - robots: \"User-agent: *\\nDisallow: /a\"\n    paths: [/, /a]\n    expect: {expect}")
    };
    for right in ["[allowed, blocked]", "{MoleBot: {/: allowed, /a: Blocked}}", "{/a: blocked}"] {
        assert_eq!(catalogue(&[("MoleBot", &example(right))]).crawlers.len(), 1);
    }
    assert_mole_gets(
        &example("allowed"),
        "10: `expect` says that MoleBot is allowed on /a, but it is blocked, by line 2",
    );
    assert_mole_gets(&example("allowed").replace("[/, /a]", "/, /a"), "9: `/, /a` is read as one path");
    assert_mole_gets(&example("{/b: blocked}"), "10: `expect` names `/b`");
    let guide = "---\ntitle: T\n---\n\n```robots {agents: A, expect: blocked}\nUser-agent: B\nDisallow: /\n```\n";
    assert!(
        problems(&[("content/guides/g.md", guide)])[0]
            .starts_with("guides/g.md:5: `expect` says that A is blocked on /")
    );
}

#[test]
fn a_date_in_the_future_is_refused() {
    let files = Files::from([(
        "content/crawlers/a.yaml".to_owned(),
        files::Stored::Memory(record("A", "").into_bytes().into()),
    )]);
    let on = |day: &str| {
        Loader::default().load_files(files.clone(), &Options { today: day.parse().ok(), ..Options::default() }).1
    };
    assert_eq!(on("2026-11-08"), []);
    assert_eq!(on("2026-11-07")[0].message, "`checked` is 2026-11-08, which is in the future");
}

#[test]
fn a_broken_file_is_reported_once_and_not_by_all_that_cite_it() {
    let found = problems(&[
        ("content/crawlers/finchbot.yaml", "token: [FinchBot"),
        ("content/crawlers/m.yaml", &record("MoleBot", "falls_back_to: FinchBot\nsources: docs")),
        ("content/operators/acme.yaml", "sources: [{id: docs"),
    ]);
    assert_eq!(
        found.iter().map(|problem| problem.split(':').next().unwrap()).collect::<Vec<_>>(),
        ["crawlers/finchbot.yaml", "operators/acme.yaml"]
    );
}

#[test]
fn a_file_that_would_be_passed_over_gets_a_warning() {
    let found = problems(&[
        ("content/crawlers/a.yaml.txt", ""),
        ("content/crawler/a.yaml", ""),
        ("content/crawlers/README.md", ""),
        ("content/sources.lock", ""),
    ]);
    assert_eq!(found.len(), 2);
    assert!(found.iter().all(|problem| problem.contains("this file is not read")));
}

#[test]
fn an_operator_file_that_no_record_finds_is_pointed_out() {
    let found =
        problems(&[("content/crawlers/a.yaml", &record("A", "")), ("content/operators/acme.yaml", "name: Acme Inc")]);
    assert!(found[0].starts_with("operators/acme.yaml:1: no record has the operator `Acme Inc`"), "{found:?}");
}

#[test]
fn a_generic_match_collides_with_other_user_agents() {
    let catalogue = catalogue(&[
        ("A", "match: Spider\nuser_agents: A Spider/1"),
        ("Shop", "user_agents: Shop Uptime Spider/2"),
        ("Seek", "user_agents: Seek/1 (+https://seek.test/spider.html)"),
    ]);
    let found: Vec<_> = catalogue.collisions().into_iter().map(|collision| collision.message).collect();
    assert_eq!(
        found,
        ["a server rule for `Spider` would also hit Seek, which sends `Seek/1 (+https://seek.test/spider.html)`"]
    );
}

#[test]
fn a_second_load_parses_only_what_changed() {
    let files = |second: &str| {
        let texts = [("a", record("A", "")), ("b", record(second, ""))];
        texts
            .map(|(name, text)| {
                (format!("content/crawlers/{name}.yaml"), files::Stored::Memory(text.into_bytes().into()))
            })
            .into()
    };
    let mut loader = Loader::default();
    let [before, after] = ["B", "C"].map(|second| loader.load_files(files(second), &Options::default()).0);
    assert!(Arc::ptr_eq(&before.crawlers[0].record, &after.crawlers[0].record));
    assert_eq!(after.crawlers[1].token.as_str(), "C");
}

#[test]
fn the_shipped_content_is_clean_and_each_record_matches_what_it_sends() {
    let (catalogue, problems) = Loader::default().load_files(files::shipped(&["content"]), &Options::default());
    assert_eq!(problems, []);
    assert!(catalogue.published().count() >= 160);
    assert!(catalogue.collisions().is_empty(), "{:#?}", catalogue.collisions());
    for crawler in catalogue.published() {
        for sent in &crawler.user_agents {
            let is_hit = crawler.server_texts().iter().any(|text| user_agent::holds(sent.as_str(), text));
            assert!(is_hit, "{} misses {sent}", crawler.token);
        }
        assert!(
            catalogue.sources(crawler).iter().any(|source| source.as_of.or(source.updated) == crawler.checked),
            "{}'s date is no source's",
            crawler.token
        );
    }
}

#[test]
fn a_shipped_record_is_known_by_its_files_name() {
    let mut slugs: Vec<_> = files::shipped_slugs().collect();
    slugs.sort_unstable();
    assert!(Catalogue::shipped().crawlers.iter().map(|crawler| &crawler.slug).eq(slugs));
}

#[test]
fn the_shipped_training_records_are_these() {
    let catalogue = Catalogue::shipped();
    let training = catalogue.published().filter(|crawler| crawler.main_purpose() == Some(Purpose::Training));
    let expected = "AI2Bot Ai2Bot-Dolma Amazonbot anthropic-ai Applebot-Extended Bytespider CCBot ClaudeBot \
        cohere-training-data-crawler Coherebot DeepSeekBot ElevenlabsCrawler FacebookBot FriendlyCrawler \
        Google-Extended GPTBot img2dataset Kangaroo Bot KimiBot meta-externalagent MistralAI-Training PanguBot \
        PostHogImageFetcherBot Reflectionbot RiverBot SBIntuitionsBot Timpibot __usage_ai-training Webzio-Extended \
        xAI-Bot";
    assert_eq!(training.map(|crawler| crawler.token.as_str()).collect::<Vec<_>>().join(" "), expected);
}
