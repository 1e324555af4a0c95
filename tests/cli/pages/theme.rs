//! What a site adds to the pages, by its settings and its own templates.

use super::{page, words};
use crate::support::{Site, assert_has, assert_lacks, files_in};

#[test]
fn an_override_holds_on_every_page() {
    let site = Site::released();
    let base = "{% extends \"default/base.html\" %}{% block head %}<meta name=\"mine\">{% endblock %}\
        {% block aside %}<aside>Mine</aside>{% endblock %}{% block edit_label %}Mend it{% endblock %}";
    let components =
        "{% component cost(cost) %}COST{% endcomponent %}{% component verdict(verdict) %}VERDICT{% endcomponent %}";
    site.write("templates/base.html", base).write("templates/mine.html", components).run(&["build"]).succeeds();
    let pages = files_in(&site.path("public")).into_iter().filter(|(name, _)| name.ends_with(".html"));
    let pages: Vec<_> = pages.map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap())).collect();
    assert!(pages.len() > 30);
    for (name, html) in pages.iter().filter(|(_, html)| !html.contains("http-equiv=\"refresh\"")) {
        assert!(html.contains("<meta name=\"mine\">") && html.contains("<aside>Mine</aside>"), "{name}");
        for default in ["class=\"cost ", "class=\"allowed\"", "class=\"blocked\"", "Edit this"] {
            assert!(!html.contains(default), "{name} has {default}");
        }
    }
    assert_has(&site.read("public/crawlers/index.html"), "COST");
    assert_has(&site.read("public/guides/groups/index.html"), "VERDICT");
}

#[test]
fn examples_that_are_drawn_once_are_those_that_each_page_would_draw() {
    let records = [
        ("MoleBot", ""),
        ("MoleBot-News", "falls_back_to: MoleBot"),
        ("molebot-ads", "falls_back_to: [MoleBot-News, molebot]\nignores_star: true"),
        ("Mole-Extended", "kind: control\nfetched_by: MoleBot"),
        ("Mole Reader", ""),
        ("MoleBot2", ""),
        ("008", ""),
        ("Allow", ""),
        ("A", ""),
        ("Standin7f3a0", ""),
    ];
    let site = Site::with(&records);
    site.run(&["build"]).succeeds();
    let drawn_once = files_in(&site.path("public"));
    site.write("templates/mine.html", "{# example #}").run(&["build"]).succeeds();
    assert!(files_in(&site.path("public")) == drawn_once);

    site.write("templates/parts/groups.html", "{{ examples.files[0].rows[1].verdicts[0].word }}!");
    site.run(&["build"]).succeeds();
    assert_has(&site.read("public/crawlers/molebot/index.html"), "blocked!");
}

#[test]
fn the_settings_add_a_menu_a_logo_a_licence_and_facts() {
    let site = Site::with(&[("MoleBot", "extra: {policy: Block}")]);
    let settings = "base_url: https://x.test/bots\nlogo: my logo.svg\nlicense: {name: CC0, url: 'https://cc.test/0'}\n\
        nav: [{name: Policy, url: /policy/}]\nfooter: [{name: Mail <us>, url: 'mailto:a@x.test'}]\n\
        fields: {policy: {label: Our policy, values: [allow, block]}}";
    site.write("content/site.yaml", settings).write("static/my logo.svg", "<svg/>");
    site.write("content/pages/policy.md", "---\ntitle: Our policy\n---\nWe dig.");
    site.run(&["check", "--strict"]).succeeds();
    site.run(&["build"]).succeeds();
    let html = page(&site, "molebot");
    for part in [
        r#"<img src="/bots/my%20logo.svg" alt="">"#,
        r#"<a href="/bots/policy/">Policy</a>"#,
        r#"<a href="mailto:a@x.test">Mail &lt;us&gt;</a>"#,
        r#"Licence: <a href="https://cc.test/0">CC0</a>."#,
        r#"og:image" content="https://x.test/bots/preview.png""#,
        "<dt>Our policy</dt><dd>block</dd>",
    ] {
        assert_has(&html, part);
    }
    let index = site.read("public/crawlers/index.html");
    assert_has(&index, r#"Our policy <select name="extra-policy">"#);
    assert_has(&index, r#"data-evidence="operator" data-extra-policy="block""#);
    assert_has(&words(&site.read("public/policy/index.html")), "HomeOur policy");
}

#[test]
fn an_inherited_page_has_no_edit_link_and_an_amended_one_names_the_sites_fields() {
    let site = Site::empty();
    site.write(
        "content/site.yaml",
        "inherit: [GPTBot, ClaudeBot, msnbot]\nexclude: [bingbot]\nedit_url: https://git.test/",
    );
    site.write("content/crawlers/gptbot.yaml", "token: GPTBot\namend: true\nnotes: Ours.\nblocking_cost: low");
    site.run(&["check", "--strict"]).succeeds();
    site.run(&["build"]).succeeds();
    let amended = page(&site, "gptbot");
    assert_has(&words(&amended), "This site has changed these parts: the notes and the cost rating.");
    assert_has(&amended, "https://git.test/content/crawlers/gptbot.yaml");
    assert_lacks(&page(&site, "claudebot"), "git.test");
    assert_has(&words(&page(&site, "msnbot")), "bingbot");
    assert_lacks(&page(&site, "msnbot"), "/crawlers/bingbot/");
}

#[test]
fn a_lesson_links_to_its_heading_if_the_guide_has_it_and_follows_a_renamed_guide() {
    let site = Site::with(&[("MoleBot", "")]);
    let guide = "---\ntitle: Groups\naliases: [how-a-crawler-picks-its-group]\n---\n## One group only\n";
    site.write("content/guides/groups.md", guide).run(&["build"]).succeeds();
    let html = page(&site, "molebot");
    assert_has(&html, r#"<a href="/guides/groups/#one-group-only">Only one group counts</a>"#);
    assert_has(&html, r#"<a href="/guides/groups/">Write the whole token</a>"#);
    assert_has(&html, "<li>A broken robots.txt is not a missing one.");
}

#[test]
fn the_examples_of_the_docs_work_together() {
    let docs = std::fs::read_to_string(crate::support::in_repository("docs/theming.md")).unwrap();
    let blocks = docs.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap().1);
    let names = ["templates/base.html", "static/mine.css", "templates/crawler.html", "templates/mine.html"];
    let site = Site::with(&[("MoleBot", "blocking_cost: high")]);
    for (name, text) in names.into_iter().zip(blocks) {
        site.write(name, text);
    }
    site.run(&["check", "--strict"]).succeeds();
    site.run(&["build"]).succeeds();
    let html = page(&site, "molebot");
    for part in ["href=\"/mine.", "before you block MoleBot.", "<span class=\"tag\">High</span>", "How to block it"] {
        assert_has(&html, part);
    }
}

#[test]
fn a_copy_of_the_default_templates_gives_the_same_site() {
    let [default, copied] = [Site::released(), Site::released()];
    copied.copy_in("templates", "templates/");
    for site in [&default, &copied] {
        site.write("templates/words/en.yaml", "nav.guides: '{{ 1 + 1 }} {% if'\nnav.builder: <b>");
        for (name, _) in files_in(&site.path("templates/words")).iter().filter(|(name, _)| *name != "en.yaml") {
            std::fs::remove_file(site.path("templates/words").join(name)).unwrap();
        }
        site.run(&["build"]).succeeds();
    }
    assert_has(&page(&default, "molebot"), ">{{ 1 + 1 }} {% if</a>");
    assert!(files_in(&default.path("public")) == files_in(&copied.path("public")));
}
