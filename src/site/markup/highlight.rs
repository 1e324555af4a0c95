//! Syntax highlighting, as classes, with the grammars that `build.rs` compiles.

use std::cell::RefCell;
use std::fmt::Write;
use std::sync::LazyLock;

use foldhash::HashMap;
use syntect::parsing::{ParseState, Scope, ScopeStackOp, SyntaxSet};

use crate::html::{Escaped, Html};

const GRAMMARS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/grammars.packdump"));
/// The scopes that the grammars give, which are also the classes in the style sheet.
const CLASSES: [&str; 3] = ["key", "name", "comment"];
const MAX_KNOWN_LINES: usize = 1024;

/// The content of a `<code>` element, with a span for each line so that lines can be numbered.
/// Text in an unknown language is only escaped.
pub fn highlight(code: &str, language: &str) -> Html {
    thread_local!(static KNOWN: RefCell<KnownLines> = RefCell::default());
    KNOWN.with_borrow_mut(|known| Highlighter::shared().highlight(code, language, known))
}

/// Code that is highlighted once, for the many pages on which only some values in it differ.
pub struct Blanks(Vec<(String, Option<usize>)>);

impl Blanks {
    /// What stands in the code for the first value, and for the second.
    pub const MARKS: [&str; 2] = ["blank0", "blank1"];

    pub fn new(code: &str, language: &str) -> Self {
        let mut pieces = Vec::new();
        let markup = highlight(code, language);
        let mut rest = markup.as_str();
        while let Some((start, blank)) = (0..2).filter_map(|blank| Some((rest.find(Self::MARKS[blank])?, blank))).min()
        {
            pieces.push((rest[..start].to_owned(), Some(blank)));
            rest = &rest[start + Self::MARKS[blank].len()..];
        }
        pieces.push((rest.to_owned(), None));
        Self(pieces)
    }

    /// A value is coloured as its mark was, so it must hold nothing that would end a name or a string.
    pub fn fill(&self, values: &[&str]) -> Html {
        let mut html = String::with_capacity(512);
        for (markup, blank) in &self.0 {
            html.push_str(markup);
            blank.and_then(|blank| values.get(blank)).inspect(|value| Escaped(value).push_to(&mut html));
        }
        Html::trusted(html)
    }
}

/// The markup of recent lines, by grammar. Pages repeat most of theirs, and no grammar looks past a line's end.
type KnownLines = HashMap<Option<&'static str>, HashMap<String, String>>;

struct Highlighter {
    grammars: SyntaxSet,
    classes: Vec<(Scope, &'static str)>,
}

impl Highlighter {
    /// One for the whole run, because its patterns are compiled on first use.
    fn shared() -> &'static Self {
        static SHARED: LazyLock<Highlighter> = LazyLock::new(|| Highlighter {
            grammars: syntect::dumps::from_uncompressed_data(GRAMMARS).expect("build.rs wrote this dump"),
            classes: CLASSES.into_iter().filter_map(|class| Some((Scope::new(class).ok()?, class))).collect(),
        });
        &SHARED
    }

    fn highlight(&'static self, code: &str, language: &str, known: &mut KnownLines) -> Html {
        let grammar = self.grammars.find_syntax_by_token(language);
        let known = known.entry(grammar.map(|grammar| grammar.name.as_str())).or_default();
        let mut state = None;
        let mut html = String::with_capacity(code.len() * 4);
        for line in code.lines() {
            html.push_str(if html.is_empty() { "<span>" } else { "\n<span>" });
            if let Some(markup) = known.get(line) {
                html.push_str(markup);
            } else {
                let state = grammar.map(|grammar| state.get_or_insert_with(|| ParseState::new(grammar)));
                let changes = state.and_then(|state| state.parse_line(line, &self.grammars).ok());
                let start = html.len();
                self.write_line(&mut html, line, &changes.unwrap_or_default());
                if known.len() == MAX_KNOWN_LINES {
                    known.clear();
                }
                known.insert(line.to_owned(), html[start..].to_owned());
            }
            html.push_str("</span>");
        }
        Html::trusted(html)
    }

    /// The grammars never nest a class in another, or carry one over a line's end.
    fn write_line(&self, html: &mut String, line: &str, changes: &[(usize, ScopeStackOp)]) {
        let (mut written, mut class) = (0, None);
        for (offset, change) in changes.iter().chain([&(line.len(), ScopeStackOp::Noop)]) {
            let text = Escaped(line.get(written..*offset).unwrap_or_default());
            let _ = match class {
                Some(class) if !text.0.is_empty() => write!(html, "<span class=\"{class}\">{text}</span>"),
                _ => write!(html, "{text}"),
            };
            written = written.max(*offset);
            class = match change {
                ScopeStackOp::Push(scope) => {
                    self.classes.iter().find(|(known, _)| known == scope).map(|(_, class)| class)
                }
                _ => None,
            };
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn code_gets_classes_and_stays_text() {
        let highlight = |code, language| super::highlight(code, language).0;
        assert_eq!(
            highlight("User-agent: <b>\nAllow: / # & so\n", "robots"),
            "<span><span class=\"key\">User-agent</span>: <span class=\"name\">&lt;b&gt;</span></span>\n\
             <span><span class=\"key\">Allow</span>: / <span class=\"comment\"># &amp; so</span></span>"
        );
        assert_eq!(highlight("<b>", "cobol"), "<span>&lt;b&gt;</span>");
    }
}
