//! A crawler's page and its record in the API.

use serde_json::{Value, json};

use super::{api, built, headings, page, words};
use crate::support::{Site, assert_has, assert_lacks};

/// An example's results as "group: a line number for each blocked path, a dash for each allowed one", agent by agent.
fn outcome(example: &Value) -> Vec<String> {
    let mark = |result: &Value| if result["allowed"] == true { "-".to_owned() } else { result["line"].to_string() };
    let row = |results: &[Value]| {
        format!("{}: {}", results[0]["group"].as_str().unwrap_or("none"), results.iter().map(mark).collect::<String>())
    };
    example["results"].as_array().unwrap().chunks(3).map(row).collect()
}

#[test]
fn the_four_files_give_the_standards_results() {
    let site = built(&[
        ("Acme-Extended", "kind: control\nfetched_by: AcmeBot"),
        ("AcmeBot", "purpose: search"),
        ("Aardvark", "blocking_cost: high"),
    ]);
    let record = api(&site, "acme-extended");
    let outcomes: Vec<_> = record["examples"].as_array().unwrap().iter().map(outcome).collect();
    let expected = [
        vec!["*: -2-", "*: -2-"],
        vec!["Acme-Extended: 555", "*: -2-"],
        vec!["Acme-Extended: --5", "*: -2-"],
        vec!["Acme-Extended: 555", "*: -2-"],
        vec!["none: -"],
        vec!["Acme: 2"],
    ];
    assert_eq!(outcomes, expected);
    assert_eq!(
        record["examples"][0]["results"][4],
        json!({"agent": "AcmeBot", "path": "/private/", "allowed": false, "group": "*", "line": 2})
    );
    assert_eq!(record["examples"][5]["match"], "prefix");
    assert_eq!(
        record["snippets"],
        json!({"allow": "User-agent: Acme-Extended\nAllow: /\n", "block": "User-agent: Acme-Extended\nDisallow: /\n"})
    );
    let text = words(&page(&site, "acme-extended"));
    assert_has(&text, "The * rule for /private/ does not apply to Acme-Extended");
    assert_has(
        &text,
        "Acme-Extended is allowed where whole names are compared, and blocked by libraries that match a prefix",
    );
    assert_has(&text, "no firewall rule can act on it. A request that bears it is forged");
    assert_has(&text, "Do not confuse it with AcmeBot, the crawler that does the fetching.");
}

#[test]
fn fallbacks_and_skipping_star_change_the_results_and_the_sentences() {
    let site = built(&[
        ("AcmeBot", ""),
        ("AdBot", "ignores_star: true"),
        ("PearBot", "operator: Pear\nfalls_back_to: AcmeBot"),
    ]);
    assert_eq!(outcome(&api(&site, "adbot")["examples"][0]), ["none: ---", "*: -2-"]);
    assert_has(
        &words(&page(&site, "adbot")),
        "No group applies to AdBot, not even *. For it, the file allows every path here.",
    );
    assert_lacks(&words(&page(&site, "adbot")), "this one opens every folder");
    assert_eq!(outcome(&api(&site, "pearbot")["examples"][4])[0], "AcmeBot: 555");
    assert_has(&words(&page(&site, "acmebot")), "This also blocks PearBot (Pear), which follows the AcmeBot group");
}

#[test]
fn six_fields_make_a_whole_page_with_no_empty_heading() {
    let html = page(&built(&[("MoleBot", "")]), "molebot");
    assert_eq!(headings(&html), ["rules", "cost", "groups", "pitfalls", "verify", "check", "sources"]);
    assert_has(&words(&html), "MoleBot is a crawler run by Acme. Its main purpose: AI training.");
    assert_has(&words(&html), "We know of no promise to follow robots.txt");
    assert_has(&html, r#"<span class="key">User-agent</span>: <span class="name">MoleBot</span>"#);
}

#[test]
fn a_full_record_has_every_section_in_order() {
    let more = "sources:\n  - {id: own, url: 'https://acme.test/', title: Own page, as_of: 2025-01-01}\n  - {id: blog, url: 'https://blog.test/', third_party: true, as_of: 2025-11-08}\n\
        statements:\n  - {quote: We *never* dig, source: own}\n  - {says: It will *fly*, planned: true, source: own}\n  - {says: It digs, source: blog}\n\
        user_agents: MoleBot/1\nverify: {ip_ranges: 'https://acme.test/ip.json', reverse_dns: crawl.acme.test}\n\
        notes: More\ncaveats: Doubt\nhistory: {date: 2025-02-03, what: Launched., source: own}";
    let site = Site::with(&[("MoleBot", more), ("Far", "operator: Other")]);
    site.write(
        "content/operators/acme.yaml",
        "controls:\n  - {name: nodig, governs: Digging}\n  - {name: noads, governs: Ads, purpose: ads}",
    );
    site.write("content/site.yaml", "edit_url: https://git.test/edit/{path}").run(&["build"]).succeeds();
    let html = page(&site, "molebot");
    assert_eq!(
        headings(&html),
        [
            "rules",
            "cost",
            "statements",
            "controls",
            "groups",
            "pitfalls",
            "verify",
            "check",
            "notes",
            "caveats",
            "history",
            "sources"
        ]
    );
    for part in [
        "<blockquote>“We *never* dig”",
        "it does not work today</span> It will <em>fly</em>",
        "third party</span> It digs",
        "Only a third party’s reading supports this date.",
        "NAME.crawl.acme.test",
        ">nodig ",
        "<summary>HAProxy</summary>",
        r#"href="https://git.test/edit/content/crawlers/MoleBot.yaml">Edit this record"#,
    ] {
        assert_has(&html, part);
    }
    assert_lacks(&html, "noads");
    assert_has(&site.read("public/feed.xml"), "<title>MoleBot: Launched.</title>");
}

#[test]
fn the_page_follows_the_record() {
    let site = built(&[
        ("Rude", "obeys_robots: no\nuser_agents: Rude/1"),
        ("Old", "status: retired\nblocking_cost: high"),
        ("Soon", "status: planned"),
        (
            "Shared",
            "kind: control\nseen_in_logs: true\nhonoured_by: [{operator: Pear, status: planned, since: 2099-01-01}]",
        ),
        ("Hearsay", "sources: {url: 'https://blog.test/', third_party: true}"),
    ]);
    let before_lead = |slug| page(&site, slug).split("class=\"lead\"").next().unwrap().to_owned();
    assert_lacks(&words(&page(&site, "rude")), "Disallow: /");
    assert_has(&words(&page(&site, "rude")), "To refuse it, use your server. A Disallow line is not enough.");
    assert_has(&before_lead("old"), "<strong>Retired.</strong>");
    assert_has(&words(&page(&site, "old")), "How to block it\nThe cost is high.");
    assert_has(&before_lead("soon"), "<strong>Planned.</strong>");
    assert_has(&words(&page(&site, "shared")), "PearNot yet due 1 January 2099");
    assert_lacks(&page(&site, "shared"), "forged");
    assert_has(&words(&page(&site, "hearsay")), "Rests onOthers");
}

#[test]
fn a_retired_names_page_shows_the_crawler_that_still_reads_it() {
    let site = built(&[("OldBot", "status: retired\nobeys_robots: yes"), ("NewBot", "falls_back_to: OldBot")]);
    let text = words(&page(&site, "oldbot"));
    assert_has(&text, "NewBot falls under the OldBot group. For it, the file blocks every path here.");
    assert_has(&text, "In your logs, a block shows in the requests of NewBot.");
    assert_lacks(&text, "if the name were in use");
}

#[test]
fn the_example_that_matters_most_is_open_and_the_others_are_folded() {
    let own = "examples: {title: Our case, robots: 'User-agent: *'}";
    let site = built(&[
        ("Plain", ""),
        ("Borrower", "falls_back_to: Plain"),
        ("Starless", "ignores_star: true"),
        ("Written", own),
        ("Unnamed", "user_agent_only: true\nuser_agents: Unnamed/1"),
    ]);
    for (slug, open, folded) in [
        ("plain", Some("Its own group blocks one folder"), 3),
        ("borrower", Some("Only Plain is named"), 4),
        ("starless", Some("Only a star group"), 3),
        ("written", Some("Our case"), 4),
        ("unnamed", None, 4),
    ] {
        let html = page(&site, slug);
        let groups = super::section(&html, "groups");
        assert_eq!(groups.split_once("<h3>").and_then(|(_, rest)| rest.split("</h3>").next()), open, "{slug}");
        assert_eq!(groups.matches("<details>").count(), folded, "{slug}");
    }
}

#[test]
fn a_long_text_on_the_cost_gives_the_lead_one_sentence_and_a_short_one_is_not_repeated() {
    let long = format!("blocking: You lose moles. {}", "And more. ".repeat(30));
    let site = built(&[("Long", &long), ("Short", "blocking: You lose voles. And shrews.")]);
    assert_has(&page(&site, "long"), "</strong> You lose moles.</p>");
    assert_has(super::section(&page(&site, "long"), "cost"), "You lose moles. And more.");
    assert_eq!(page(&site, "short").matches("You lose voles. And shrews.").count(), 1);
}

#[test]
fn an_operators_page_works_one_file_through_their_names() {
    let site = built(&[("AcmeLearn", ""), ("AcmeFind", "purpose: [search, training]\nblocking_cost: high")]);
    let text = words(&site.read("public/operators/acme/index.html"));
    assert_has(&text, "This is also part of the work of AcmeFind.");
    assert_has(&text, "AcmeFind*Allowed no ruleBlocked line 2");
    assert_has(&text, "AcmeLearnAcmeLearnBlocked line 5Blocked line 5");
}

#[test]
fn the_api_index_summarises_each_record() {
    let index: Value = serde_json::from_str(&built(&[("Mole.Bot", "")]).read("public/api/v1/crawlers.json")).unwrap();
    let summary = json!({
        "token": "Mole.Bot", "slug": "mole-bot", "url": "/crawlers/mole-bot/", "operator": "Acme", "kind": "crawler", "status": "active",
        "purpose": ["training"], "blocking_cost": "none", "obeys_robots": "unstated", "checked": "2025-11-08", "draft": false,
    });
    for (key, value) in summary.as_object().unwrap() {
        assert_eq!(&index["crawlers"][0][key], value, "{key}");
    }
    assert_eq!(index["crawlers"][0]["evidence"], "operator");
}

#[test]
fn a_second_name_does_not_give_the_first_as_a_mistake() {
    let site = Site::with(&[("MoleExtra", ""), ("MoleExtraBot", "")]);
    site.run(&["build"]).succeeds();
    assert_has(&site.read("public/crawlers/moleextrabot/index.html"), "With a block on just <code>MoleEx</code>,");
}
