//! Turns a path or an address, as people type it, into what a crawler requests.

use super::pattern::encode;

/// Endings that make `name.ending` a file, and not a host.
const FILE_ENDINGS: &str = "htm html shtml xhtml php asp aspx ashx jsp cfm cgi do action txt md xml rss atom json csv \
    css js mjs map pdf doc docx xls xlsx ppt pptx zip gz tar png jpg jpeg gif svg webp avif ico wav mov woff ttf";

/// The path and query that a crawler requests for a typed path or URL.
pub fn request_path(typed: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-_.".contains(&byte);
    if typed.starts_with('/') && !typed.starts_with("//") && typed.bytes().all(is_plain) {
        return typed.to_owned();
    }
    let typed = typed.trim_ascii().split('#').next().unwrap_or_default();
    let typed = without_mistyped_scheme(typed);
    let (first, rest) = split_at_path(typed);
    let path = match rest.strip_prefix("//").map(split_at_path) {
        Some((host, path)) if first.ends_with(':') || (first.is_empty() && is_host(host)) => path,
        _ if is_host(first) => rest,
        _ => typed,
    };
    let slash = if path.starts_with('/') { "" } else { "/" };
    format!("{slash}{}", encode(path.as_bytes()).replace(' ', "%20"))
}

/// `example.com/a` for `https:/example.com/a` and `https//example.com/a`.
fn without_mistyped_scheme(typed: &str) -> &str {
    let (scheme, rest) = typed.split_at(typed.find([':', ';', '/']).unwrap_or_default());
    let address = rest.trim_start_matches([':', ';', '/', '\\']);
    let is_web = ["http", "https"].iter().any(|known| scheme.eq_ignore_ascii_case(known));
    if is_web && is_host(split_at_path(address).0) { address } else { typed }
}

fn split_at_path(text: &str) -> (&str, &str) {
    text.split_at(text.find(['/', '?', ';']).unwrap_or(text.len()))
}

/// Tells `example.com` and `localhost:8080` from `v1.2` and `index.php`.
pub fn is_host(text: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let host = text.rsplit_once(':').filter(|(_, port)| is_number(port)).map_or(text, |(host, _)| host);
    let host = host.strip_suffix('.').unwrap_or(host).to_ascii_lowercase();
    let labels: Vec<_> = host.split('.').collect();
    let is_name = match labels[..] {
        [first, .., last] => !first.is_empty() && !host.contains(' ') && is_host_ending(last),
        _ => host == "localhost",
    };
    let is_ipv4 = labels.len() == 4 && labels.iter().all(|label| is_number(label));
    is_name || is_ipv4 || (host.starts_with('[') && host.ends_with(']') && host.contains(':'))
}

fn is_host_ending(ending: &str) -> bool {
    let is_word = ending.chars().count() > 1 && ending.chars().all(char::is_alphabetic);
    ending.starts_with("xn--") || (is_word && !FILE_ENDINGS.split(' ').any(|known| known == ending))
}
