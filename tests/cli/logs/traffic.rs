//! Where the traffic went: classes, the busiest agents, paths, networks and hosts.

use serde_json::json;

use super::*;
use crate::support::{assert_has, assert_lacks};

const OWN: &str = "MolePress/6; https://www.mine.test";
const OTHER: &str = "MolePress/6; https://theirs.test";

fn with_own_software() -> Site {
    let own = |sent| format!("from_own_site: true\nuser_agent_only: true\nuser_agents: {sent}");
    Site::with(&[
        ("MoleBot", "user_agents: MoleBot/1.0"),
        ("MolePress", &own("MolePress/6; https://example.com\nown_paths: /cron.php")),
        ("MoleProbe", &own("MoleProbe/1 (https://acme.test/probe)")),
    ])
}

fn times(number: usize, one: Hit) -> String {
    log(vec![one; number])
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn each_request_is_in_one_class_and_identify_agrees() {
    let site = with_own_software();
    let agents = ["MoleBot/1.0", OWN, "ShrewBot/1", "curl/8", "-", BROWSER, OTHER, "MoleProbe/1 (https://acme.test/)"];
    let statuses = [403, 401, 429, 444, 404, 200, 200, 200];
    let target = |agent| if agent == OWN { "/blog/cron.php" } else { "/a" };
    let hits = agents.iter().zip(statuses).map(|(&agent, status)| Hit { status, target: target(agent), ..hit(agent) });
    let report = audit(&site, log(hits), &[]);
    assert_eq!(
        rows(&report["classes"], &["class", "requests", "bytes", "refused"]),
        "crawler 2 20 1, own-site 2 20 1, unknown-bot 1 10 1, library 1 10 1, no-user-agent 1 10 0, browser 1 10 0"
    );
    assert_eq!(["requests", "bytes", "refused"].map(|key| &report[key]), [8, 80, 4]);
    assert_eq!(
        rows(&report["crawlers"], &["token", "class", "own_site", "refused"]),
        "MolePress own-site 1 1, MoleBot crawler 0 1, MoleProbe own-site 1 0"
    );

    let answers = site.run(&[&["identify", "--host", "https://Mine.test/"][..], &agents].concat()).succeeds().stdout;
    let classes: Vec<_> = answers.lines().map(|line| line.split('\t').next().unwrap()).collect();
    assert_eq!(classes.join(" "), "crawler own-site unknown-bot library no-user-agent browser crawler own-site");
}

#[test]
fn the_sites_own_calls_do_not_disobey_and_another_sites_do() {
    let site = with_own_software();
    site.write("robots.txt", "User-agent: *\nDisallow: /\n");
    let hits = times(3, Hit { target: "/cron.php", ..hit(OWN) }) + &log([hit(OWN), Hit { target: "/b", ..hit(OTHER) }]);
    let report = audit(&site, hits, &["--robots", "robots.txt"]);
    assert_eq!([&report["disobeyed"], &report["crawlers"][0]["own_site"]], [1, 4]);
    assert_eq!(rows(&report["crawlers"][0]["closed_paths"], &["path", "requests"]), "/b 1");

    let with_host: String = [OWN, OTHER].map(|agent| format!("MINE.test:443 {}", log([hit(agent)]))).concat();
    let report = audit(&site, with_host + "shop.test:443 " + &log([hit(BROWSER)]), &[]);
    assert_eq!(report["crawlers"][0]["own_site"], 1);
    assert_eq!(rows(&report["hosts"], &["host", "requests", "bytes"]), "mine.test 2 20, shop.test 1 10");
}

#[test]
fn the_logs_own_host_outranks_a_path_and_no_rule_is_advised_against_ones_own_calls() {
    let site = with_own_software();
    let call = |agent| log([Hit { target: "/cron.php", ..hit(agent) }]);
    let own_calls =
        |host: &str| audit(&site, format!("{host} {}", call(OTHER)), &[])["crawlers"][0]["own_site"].clone();
    assert_eq!(["mine.test:443", "backend:80"].map(own_calls), [0, 1]);

    let advice = &audit(&site, call(OWN), &["--block", "MolePress"])["selection"];
    assert_has(&rows(&advice["findings"], &["key"]), "audit.advice.own-site");
    assert_lacks(&advice["commands"].to_string(), "export");

    let details = &audit(&site, log([Hit { from: "127.0.0.1", ..hit("ShrewCheck/1") }]), &[])["overview"][0]["details"];
    assert_has(&rows(details, &["key"]), "audit.next.from-inside");
}

#[test]
fn the_first_screen_names_who_took_most_requests_and_most_bytes() {
    let site = site();
    let flood = times(77, Hit { from: "198.51.100.30", target: "//login?user=ann", status: 404, ..hit("-") });
    let glutton = times(2, Hit { target: "/film.mp4", ..hit("ShrewBot/1") }).replace(" 200 10 ", " 200 9000 ");
    let others = (0..21).map(|number| hit(&format!("Vole{number}Bot/1")));
    let report = audit(&site, flood + &glutton + &log(others), &[]);
    assert_eq!(rows(&report["paths"], &["path", "requests"]), "/login 77");
    assert_eq!(
        rows(&report["networks"], &["network", "requests", "errors", "pages", "assets"]),
        "198.51.100.0/24 77 77 77 0"
    );
    let bot = &report["unknown"][0];
    assert_eq!(
        [&bot["bytes"], &bot["statuses"], &bot["paths"][0]["path"]],
        [&json!(18000), &json!({"200": 2}), &json!("/film.mp4")]
    );

    let text = run(&site, &["access.log"]).succeeds().stdout;
    assert!(text.lines().count() <= 50 && text.lines().all(|line| line.chars().count() <= 100), "{text}");
    for part in [
        "(none) No user agent 77 (77%)",
        "Most bytes: 18 kB, by ShrewBot.",
        "ShrewBot took 2 requests (2%) and 18 kB (95%)",
        "$ catalogue export nginx --match-text ShrewBot",
        "no user-agent rule can stop it",
        "From 198.51.100.0/24: 77 requests (77%)",
    ] {
        assert_has(&on_one_line(&text), part);
    }
    ["ann", "198.51.100.30", "Forged", "forged"].into_iter().for_each(|part| assert_lacks(&text, part));
    let html = run(&site, &["access.log", "--format", "html"]).stdout;
    assert_has(&html, "Most bytes: 18 kB, by ShrewBot.");
    assert_lacks(&html, "Forged<");
}

#[test]
fn the_taker_of_most_bytes_is_not_named_twice_when_its_row_is_first() {
    let site = site();
    let tied = log([hit("VoleBot/1")]).replace(" 200 10 ", " 200 20 ");
    site.write("access.log", times(2, hit("ShrewBot/1")) + &tied);
    assert_lacks(&run(&site, &["access.log"]).succeeds().stdout, "Most bytes");
}

#[test]
fn nobody_is_named_for_most_bytes_when_several_share_the_lead() {
    let site = site();
    let of_size = |hits: String, size| hits.replace(" 200 10 ", &format!(" 200 {size} "));
    let frequent = times(4, hit("-")) + &of_size(times(3, hit("ShrewBot/1")), 20) + &times(2, hit("VoleBot/1"));
    let tied = of_size(log((0..4).map(|number| hit(&format!("Stoat{number}Bot/1")))), 9000);
    site.write("access.log", frequent + &tied);
    assert_lacks(&run(&site, &["access.log"]).succeeds().stdout, "Most bytes");
}

#[test]
fn a_long_user_agent_that_took_most_bytes_fits_one_line() {
    let (site, long) = (site(), format!("{BROWSER}.{}", "0".repeat(150)));
    site.write("access.log", times(2, hit("-")) + &log([hit(&long)]).replace(" 200 10 ", " 200 90 "));
    let text = run(&site, &["access.log"]).succeeds().stdout;
    let line = text.lines().find(|line| line.starts_with("Most bytes: 90 B, by (")).expect(&text);
    assert_eq!(line.chars().count(), 100, "{line}");
}

#[test]
fn a_go_between_is_named_as_one_and_its_clients_once_it_is_trusted() {
    let site = site();
    let from = |from, number| times(number, Hit { from, forwarded: "2001:db8:7:1::9", ..hit(BROWSER) });
    let hits = from("172.70.1.1", 20) + &from("162.158.9.9", 20) + &from("10.1.2.3", 9) + &from("192.0.2.1", 5);
    let networks = |flags| rows(&audit(&site, &hits, flags)["networks"], &["kind", "name", "network", "requests"]);
    assert_eq!(networks(&[]), "cdn Cloudflare null 40, private null null 9, public null 192.0.2.0/24 5");
    assert_has(&on_one_line(&run(&site, &["access.log"]).stdout), "a CDN that you must not block");
    assert_eq!(networks(&["--trusted-proxy", "cloudflare,10.0.0.0/8,192.0.2.1"]), "public null 2001:db8:7::/48 54");
}

#[test]
fn no_rule_is_offered_for_a_name_that_visitors_send_too() {
    let app = "Mozilla/5.0 (Linux; Android 15) Chrome/140.0.0.0 Mobile Shrew/2";
    let report = audit(&site(), log(["Mozilla/5.0", "Shrew/1", app, "Stoat's bot"].map(hit)), &[]);
    assert_eq!(
        rows(&report["unknown"], &["name", "command"]),
        r"Mozilla null, Shrew null, Stoat's bot catalogue export nginx --match-text 'Stoat'\''s bot'"
    );
}

#[test]
fn many_forgers_in_one_network_are_named_as_that() {
    let forged = |last| log([mole_from(FORGER)]).replace(FORGER, &format!("198.51.100.{last}"));
    let report = audit(&site(), (1..=150).map(forged).collect::<String>().repeat(2), &["--ranges", "MoleBot=mole.txt"]);
    assert_has(report["findings"][0]["details"][0]["text"].as_str().unwrap(), "from 198.51.100.0/24 (300).");
}

#[test]
fn one_stray_line_does_not_make_a_log_name_hosts() {
    let site = site();
    let hits = times(5, hit(BROWSER)) + &log([Hit { target: "http://stray.test/", ..hit(BROWSER) }]);
    assert_eq!(audit(&site, hits, &[])["hosts"], json!([]));
    run(&site, &["access.log", "--host", "example.com"]).fails(2, "their lines have no such field");
}

#[test]
fn a_log_beside_its_copy_gets_a_warning_and_an_error_log_is_refused() {
    let site = site();
    site.write("copy.log", times(2, hit(BROWSER)));
    assert_eq!(audit(&site, site.read("copy.log"), &["copy.log"])["findings"][0]["key"], "audit.twice");
    site.write("error.log", "2026/03/10 09:00:00 [error] 7#7: *1 open() failed\n");
    run(&site, &["error.log"]).fails(2, "no access log");
}

#[test]
fn a_flood_of_logins_is_explained_and_a_crawler_without_addresses_is_named() {
    let hits = times(30, Hit { target: "//xmlrpc.php", ..hit(BROWSER) }) + &times(2, hit("MoleBot-Ads/1.0"));
    let report = audit(&site(), hits, &[]).to_string();
    assert_has(&report, "For `/xmlrpc.php`: 30 requests (94%) and 300 B (94%). That is a way to log in to WordPress");
    assert_has(&report, "We know no addresses or host names for MoleBot-Ads.");
}
