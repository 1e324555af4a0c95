//! Inheritance, from a small invented stand-in for the shipped content.

use std::sync::Arc;

use crate::catalogue::{Catalogue, Loader, Options, Origin, notices};
use crate::record::{Cost, Markdown, Purpose};
use crate::testing::{files, in_short, record};

const MOLE: &str = "purpose: [search, training]\nsummary: It digs.\nblocking: You lose a hole.\nnotes: Deep.\n\
    verify: {reverse_dns: a.test, ip_ranges: 'https://a.test/ips'}\nsources: docs\nstatements: [{says: It is blind.}]\n\
    user_agents: MoleBot/1\ntranslations: {de: {summary: Er gräbt., blocking: Sie verlieren ein Loch.}}";
const AMENDMENT: &str = "content/crawlers/mine.yaml";

fn site_over(mole: &str, settings: &str, own: &[(&str, &str)]) -> (Catalogue, Vec<String>) {
    let guide = "---\ntitle: G\n---\n[Mole](/crawlers/molebot/)";
    let shipped = Catalogue::inheritable(&files(&[
        ("content/crawlers/molebot.yaml", &record("MoleBot", mole)),
        ("content/crawlers/image.yaml", &record("MoleBot-Image", "falls_back_to: MoleBot\nstatus: planned")),
        ("content/crawlers/vole.yaml", &record("VoleBot", "operator: Vole\npurpose: seo\nowner_requested: true")),
        ("content/operators/acme.yaml", "name: Acme\nintro: Diggers.\nsources: [{id: docs, url: 'https://a.test/d'}]"),
        ("content/guides/groups.md", guide),
        ("content/guides/about.md", guide),
    ]));
    let mut loader = Loader::default();
    loader.shipped = Some(Arc::new(shipped));
    let own = files(&[own, &[("content/site.yaml", settings)]].concat());
    let (catalogue, mut problems) = loader.load_files(own, &Options::default());
    problems.extend(notices(&catalogue, "2026-12-01".parse().unwrap()));
    problems.retain(|problem| !problem.file.starts_with("templates/"));
    (catalogue, problems.iter().map(in_short).collect())
}

#[track_caller]
fn valid(settings: &str, own: &[(&str, &str)]) -> Catalogue {
    let (catalogue, problems) = site_over(MOLE, settings, own);
    assert_eq!(problems, [""; 0]);
    catalogue
}

#[track_caller]
fn assert_one_problem(settings: &str, own: &[(&str, &str)], start: &str) {
    let (_, problems) = site_over(MOLE, settings, own);
    assert!(problems.len() == 1 && problems[0].starts_with(start), "{problems:#?}");
}

fn slugs(catalogue: &Catalogue) -> String {
    let guides = catalogue.guides.iter().map(|guide| guide.slug.as_str());
    catalogue.crawlers.iter().map(|crawler| crawler.slug.as_str()).chain(guides).collect::<Vec<_>>().join(" ")
}

fn text(markdown: &Option<Markdown>) -> &str {
    markdown.as_ref().map_or("(none)", Markdown::as_str)
}

#[test]
fn selectors_choose_what_is_inherited_and_skip_nothing() {
    for (settings, expected) in [
        ("inherit: All", "molebot molebot-image volebot about groups"),
        ("inherit: [purpose:seo, purpose:training]", "molebot-image volebot about groups"),
        ("inherit: molebot", "molebot about groups"),
        ("inherit: true\nexclude: [operator:acme, guide:about]", "volebot groups"),
        ("inherit: false", ""),
    ] {
        assert_eq!(slugs(&valid(settings, &[])), expected, "{settings}");
    }
}

#[test]
fn a_slip_in_what_is_inherited_is_one_error_with_a_hint() {
    let amendment = [(AMENDMENT, "token: MoleBot\namend: true\nnotes: See [it](/crawlers/volebot/).")];
    assert_one_problem("inherit: al", &amendment, "site.yaml:1: no shipped record is called `al`; did you mean `all`?");
    assert_one_problem("inherits: all", &amendment, "site.yaml:1: unknown field `inherits` / did you mean `inherit`?");
    assert_one_problem(
        "inherit: all\nexclude: guide:abuot",
        &[],
        "site.yaml:2: no shipped guide is called `guide:abuot`; did",
    );
    assert_one_problem(
        "inherit: purpose:trainig",
        &[],
        "site.yaml:1: `purpose:` does not take `trainig`; did you mean",
    );
    assert_one_problem("exclude: MoleBot", &[], "site.yaml:1: `exclude` leaves out shipped records, but");
}

#[test]
fn what_is_left_out_breaks_no_reference_and_changes_no_verdict() {
    let own = record("OwnBot", "falls_back_to: MoleBot-Image");
    let catalogue = valid("inherit: VoleBot", &[("content/crawlers/own.yaml", &own)]);
    let file = crate::robots::RobotsTxt::parse(b"User-agent: MoleBot\nDisallow: /");
    assert!(!file.verdict(&catalogue.index().agent("MoleBot-Image"), "/", Default::default()).allowed);
    let paths = ["/crawlers/molebot/", "/crawlers/volebot/", "/crawlers/nobot/"];
    assert_eq!(paths.map(|path| catalogue.leaves_out(path)), [true, false, false]);
}

#[test]
fn an_amendment_replaces_lists_merges_maps_adds_sources_and_clears() {
    let amendment = "token: molebot\nAmend: yes\npurpose: archive\nverify: {reverse_dns: b.test}\nnotes: null\n\
        sources: https://mine.test/\nhistory: [{date: 2026-01-01, what: We met.}]\nsummary: It digs.";
    let catalogue = valid("inherit: all", &[(AMENDMENT, amendment)]);
    let mole = catalogue.find("MoleBot").unwrap();
    assert_eq!(
        (mole.token.as_str(), &mole.purpose[..], text(&mole.notes)),
        ("MoleBot", &[Purpose::Archive][..], "(none)")
    );
    assert_eq!((mole.verify.reverse_dns[0].to_string(), mole.verify.ip_ranges.len()), ("b.test".to_owned(), 1));
    let cited = [&mole.statements[0].source, &mole.history[0].source];
    let cited = cited.map(|named| catalogue.source_of_fact(mole, named.as_ref()).unwrap().url.as_str());
    assert_eq!(cited, ["https://a.test/d", "https://mine.test/"]);
    assert_eq!(
        mole.origin,
        Origin::Amended(["purpose", "verify", "notes", "sources", "history"].map(String::from).into())
    );
}

#[test]
fn a_change_to_the_shipped_record_reaches_the_site_under_its_amendment() {
    let own = [(AMENDMENT, "token: MoleBot\namend: true\nblocking_cost: high\nnotes: Ours.\nchecked: 2026-11-08")];
    let upgraded = MOLE.replace("It digs.", "It tunnels.").replace("Deep.", "Deeper.") + "\nchecked: 2026-11-30";
    let (catalogue, problems) = site_over(&upgraded, "inherit: all", &own);
    let mole = catalogue.find("MoleBot").unwrap();
    assert_eq!((text(&mole.summary), text(&mole.notes), mole.blocking_cost), ("It tunnels.", "Ours.", Cost::High));
    assert!(problems.len() == 1 && problems[0].starts_with("crawlers/mine.yaml:5: this amendment is of 2026-11-08"));
}

#[test]
fn amended_prose_drops_its_inherited_translation() {
    let own = [(AMENDMENT, "token: MoleBot\namend: true\nsummary: It hides.")];
    let languages = |settings| {
        let catalogue = valid(settings, &own);
        let mole = catalogue.find("MoleBot").unwrap();
        let show = |text: &Markdown| format!("{} {:?}", text.as_str(), text.language().map(|code| code.as_str()));
        [&mole.summary, &mole.blocking, &mole.notes].map(|text| show(text.as_ref().unwrap()))
    };
    let expected = ["It hides. Some(\"en\")", "Sie verlieren ein Loch. None", "Deep. Some(\"en\")"];
    assert_eq!(languages("inherit: all\nlanguage: de"), expected);
    assert_eq!(
        languages("inherit: all\nlanguage: de\noriginal_language: de")[..],
        ["It hides. None", expected[1], expected[2]]
    );
}

#[test]
fn a_whole_file_replaces_the_shipped_one_but_a_draft_does_not() {
    let replacement = record("MoleBot", "sources: docs");
    let own = [(AMENDMENT, replacement.as_str()), ("content/crawlers/v.yaml", "token: VoleBot\ndraft: true")];
    assert_one_problem("inherit: all", &own, "crawlers/mine.yaml:1: this record stands in for the shipped MoleBot");
    let (catalogue, _) = site_over(MOLE, "inherit: all", &own);
    assert_eq!(text(&catalogue.find("MoleBot").unwrap().summary), "(none)");
    assert!(catalogue.find("VoleBot").unwrap().is_inherited());
}

#[test]
fn operator_files_are_amended_or_replaced_and_inherited_records_keep_their_sources() {
    for (own, intro) in [("amend: true\nhomepage: https://a.test", "Diggers."), ("homepage: https://a.test", "(none)")]
    {
        let catalogue = valid("inherit: all", &[("content/operators/acme.yaml", own)]);
        let mole = catalogue.find("MoleBot").unwrap();
        assert_eq!(text(&catalogue.operator_of(mole).file.as_ref().unwrap().intro), intro);
        assert_eq!(catalogue.sources(mole)[0].url.as_str(), "https://a.test/d");
    }
}

#[test]
fn a_faulty_amendment_is_one_error_in_its_own_file() {
    for (settings, more, expected) in [
        ("", "token: MoleBot", "2: this amends `MoleBot`, but the site inherits nothing"),
        ("inherit: VoleBot", "token: MoleBot", "2: this amends `MoleBot`, but the site leaves that record out"),
        (
            "inherit: all",
            "token: MoelBot",
            "2: this amends `MoelBot`, but no such record is shipped / did you mean `MoleBot`?",
        ),
        ("inherit: all", "token: MoleBot\nsumary: x", "3: unknown field `sumary`"),
        ("inherit: all", "token: MoleBot\nchecked: null", "3: `checked` is empty"),
        ("inherit: all", "token: MoleBot\nsources: dcos", "3: no source has the id `dcos`"),
    ] {
        let text = format!("amend: true\n{more}");
        assert_one_problem(settings, &[(AMENDMENT, &text)], &format!("crawlers/mine.yaml:{expected}"));
    }
}

#[test]
fn a_copy_of_a_shipped_file_is_pointed_out() {
    let copy = format!("# Mine\n{}", record("MoleBot", MOLE));
    for (path, text) in [
        (AMENDMENT, copy.as_str()),
        (AMENDMENT, "token: MoleBot\namend: true\nnotes: Deep."),
        ("content/guides/about.md", "---\ntitle: G\n---\n[Mole](/crawlers/molebot/)"),
    ] {
        assert_one_problem("inherit: all", &[(path, text)], &format!("{}:0: this file says the same", &path[8..]));
    }
}
