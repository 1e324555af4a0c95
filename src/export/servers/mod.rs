//! The servers and platforms. Each has a file here that gives its [`Syntax`]. Its installation steps are
//! the sentences `export.WORD.step.N`.

mod apache;
mod caddy;
pub(super) mod cloudflare;
mod haproxy;
mod htaccess;
mod javascript;
pub(super) mod json;
mod nginx;

use super::pattern::Dialect;
use crate::words::Words;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Server {
    Nginx,
    Apache,
    Caddy,
    Haproxy,
    Htaccess,
    Cloudflare,
    Javascript,
    Json,
}

impl Server {
    pub const ALL: [Self; 8] = [
        Self::Nginx,
        Self::Apache,
        Self::Caddy,
        Self::Haproxy,
        Self::Htaccess,
        Self::Cloudflare,
        Self::Javascript,
        Self::Json,
    ];

    /// Those whose rule for one crawler is a few lines to paste, and takes no pass over the catalogue to write.
    pub const WEB_SERVERS: [Self; 4] = [Self::Nginx, Self::Apache, Self::Caddy, Self::Haproxy];

    pub(super) fn syntax(self) -> &'static Syntax {
        match self {
            Self::Nginx => &nginx::SYNTAX,
            Self::Apache => &apache::SYNTAX,
            Self::Caddy => &caddy::SYNTAX,
            Self::Haproxy => &haproxy::SYNTAX,
            Self::Htaccess => &htaccess::SYNTAX,
            Self::Cloudflare => &cloudflare::SYNTAX,
            Self::Javascript => &javascript::SYNTAX,
            Self::Json => &json::SYNTAX,
        }
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|server| server.word().eq_ignore_ascii_case(word))
    }

    pub fn name(self) -> &'static str {
        self.syntax().name
    }

    /// As on the command line. For a web server, it is also the language to highlight the rules in.
    pub fn word(self) -> &'static str {
        self.syntax().word
    }

    pub fn file_name(self) -> &'static str {
        self.syntax().file_name
    }

    /// The rules for one pattern, in a list of this name.
    pub fn rules_for(self, [pattern, name]: [&str; 2]) -> String {
        self.syntax().rules(&[pattern.to_owned()], name)
    }

    /// Sentences in order, with code between backticks.
    pub fn install_steps(self, words: &Words) -> Vec<String> {
        let step = |number| words.find(&format!("export.{}.step.{number}", self.word()), None).map(str::to_owned);
        (1..).map_while(step).collect()
    }
}

/// How a server's file is written. Its rules carry no state from one list to the next, and look for /robots.txt in
/// the request as it came, before the site rewrote it.
pub(super) struct Syntax {
    pub word: &'static str,
    /// The file's name in the installation steps, if the server includes it by name.
    pub included_as: Option<&'static str>,
    pub name: &'static str,
    pub file_name: &'static str,
    /// `None` where there are no regular expressions.
    pub dialect: Option<Dialect>,
    /// What starts a comment.
    pub comment: &'static str,
    /// Code that follows the installation steps, with its lines as they are.
    pub examples: &'static str,
    pub opening: &'static str,
    /// Written for each pattern, with the placeholders `<pattern>`, `<part>`, `<parts>` and `<name>`.
    pub rule: &'static str,
    pub closing: &'static str,
    /// How many rules its free plan takes.
    pub free_rules: Option<usize>,
}

/// What most have in common.
const USUAL: Syntax = Syntax {
    word: "",
    included_as: None,
    name: "",
    file_name: "",
    dialect: Some(Dialect::Pcre),
    comment: "#",
    examples: "",
    opening: "",
    rule: "",
    closing: "",
    free_rules: None,
};

impl Syntax {
    /// Rules that refuse a user agent that any pattern finds.
    pub fn rules(&self, patterns: &[String], list_name: &str) -> String {
        // Other code imports what a closing defines, so that has to be there even for an empty list.
        if patterns.is_empty() && self.closing.is_empty() {
            return String::new();
        }
        let mut rules = self.opening.to_owned();
        for (pattern, part) in patterns.iter().zip(1usize..) {
            let name = if part == 1 { list_name.to_owned() } else { format!("{list_name}_{part}") };
            let numbered = self.rule.replace("<part>", &part.to_string());
            let frame = numbered.replace("<parts>", &patterns.len().to_string()).replace("<name>", &name);
            // The pattern goes in last, so that what looks like a placeholder in it stays text.
            rules += &frame.replace("<pattern>", pattern);
        }
        rules + self.closing
    }
}
