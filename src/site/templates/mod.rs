//! Tera, loaded with the site's templates over the default theme's.

mod inline;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::Serialize;
use tera::{Context, ErrorKind, Kwargs, State, Tera, TeraResult};

use crate::catalogue::files::{self, Files};
use crate::diagnostic::Diagnostic;
use crate::html::{DEFAULT, register_sentences};
use crate::record::SourceFile;
use crate::report_page::TEMPLATE as REPORT;
use crate::site::markup::Phrases;
use crate::site::urls::Urls;

/// Every variable and component that has to do with an example has one of these in its name.
const WAYS_TO_AN_EXAMPLE: [&str; 3] = ["example", "verdict", "__tera_context"];

/// The variables of one template.
pub trait Model: Serialize {
    const TEMPLATE: &'static str;
}

pub struct Templates {
    tera: Tera,
    /// By Tera's name for them.
    files: HashMap<String, SourceFile>,
    /// False if a template of the site's own may draw an example, or read its parts.
    pub has_default_examples: bool,
}

impl Templates {
    pub fn new(
        theme: &Files,
        globals: &impl Serialize,
        phrases: Arc<Phrases>,
        urls: &Urls,
    ) -> Result<Self, Vec<Diagnostic>> {
        let shipped = files::shipped(&["templates"]);
        let own = theme.iter().filter(|(_, stored)| stored.is_own());
        let (mut files, mut problems) = (HashMap::new(), Vec::new());
        for (prefix, (path, stored)) in shipped.iter().map(|file| (DEFAULT, file)).chain(own.map(|file| ("", file))) {
            let Some(name) = path.strip_prefix("templates/").filter(|_| !crate::words_files::is_words_file(path))
            else {
                continue;
            };
            let bytes = stored
                .read(usize::MAX)
                .map_err(|error| Diagnostic::error(path, format!("this cannot be read: {error}")));
            match bytes.and_then(|bytes| SourceFile::decode(path, &bytes)) {
                Ok(file) => drop(files.insert(format!("{prefix}{name}"), file)),
                Err(problem) => problems.push(problem),
            }
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        let texts = texts_to_compile(&files, &phrases);
        let mut tera = Tera::new();
        register_sentences(&mut tera, phrases);
        let urls = urls.clone();
        tera.register_function("asset", move |arguments: Kwargs, _: &State| -> TeraResult<String> {
            Ok(urls.asset(arguments.must_get::<&str>("path")?))
        });
        tera.global_context().insert("site", globals);
        let loaded = tera.set_fallback_prefixes([DEFAULT]).and_then(|()| tera.add_raw_templates(texts));
        let has_default_examples = !files.iter().any(|(name, file)| {
            !name.starts_with(DEFAULT) && WAYS_TO_AN_EXAMPLE.iter().any(|word| file.text.contains(word))
        });
        let templates = Self { tera, files, has_default_examples };
        match loaded {
            Ok(()) => Ok(templates),
            Err(error) => Err(vec![templates.diagnostic(&error, "")]),
        }
    }

    /// `path` is the address being rendered, for the error.
    pub fn render(&self, name: &str, variables: impl Serialize, path: &str) -> Result<Vec<u8>, Diagnostic> {
        let mut output = Vec::with_capacity(32 * 1024);
        let context = Context::from_serialize(&variables);
        // A list of every record is large, and Tera has its own copy now.
        drop(variables);
        match context.and_then(|context| self.tera.render_to(name, &context, &mut output)) {
            Ok(()) => Ok(output),
            Err(error) => {
                Err(self.diagnostic(&error, name).with_fix(format!("correct the template, which failed on {path}")))
            }
        }
    }

    /// What the `example` component makes of one. A fault is left for the page to report.
    pub fn example(&self, example: &impl Serialize) -> Option<String> {
        let mut arguments = Context::new();
        arguments.insert("example", example);
        self.tera.render_component("example", &arguments, None, true).ok()
    }

    /// The log report's template by name, and the parts that a site's own may use.
    pub fn of_report(&self) -> BTreeMap<&str, &str> {
        let text = |name: &str| self.files.get(name).map(|file| &file.text);
        let default = format!("{DEFAULT}{REPORT}");
        let is_changed = text(REPORT).is_some_and(|own| Some(own) != text(&default));
        let is_usable = |name: &str| name == REPORT || name.starts_with("parts/");
        let is_needed = |name: &str| name == default || is_changed && is_usable(name.trim_start_matches(DEFAULT));
        let needed = self.files.iter().filter(|(name, _)| is_needed(name));
        needed.map(|(name, file)| (name.as_str(), &*file.text)).collect()
    }

    fn diagnostic(&self, error: &tera::Error, template: &str) -> Diagnostic {
        let report = error.to_string();
        let (name, message, place) = match error.kind() {
            ErrorKind::SyntaxError(cause) | ErrorKind::RenderingError(cause) => {
                (cause.filename(), cause.message(), Some((cause.span().start_line, cause.span().start_col + 1)))
            }
            ErrorKind::MissingParent { current: name, .. }
            | ErrorKind::CircularExtend { tpl: name, .. }
            | ErrorKind::CircularInclude { tpl: name, .. } => (name.as_str(), report.as_str(), None),
            _ => first_report(&report).unwrap_or((template, &report, None)),
        };
        let problem = match (self.files.get(name), place) {
            (Some(file), Some((line, column))) => Diagnostic::error(&file.path, message).at(&file.text, line, column),
            _ => Diagnostic::error(format!("templates/{name}"), message),
        };
        problem.with_fix("correct the template, or delete it to use the default one")
    }
}

/// By name, in order, so that Tera reports the same fault first each time.
fn texts_to_compile<'a>(files: &'a HashMap<String, SourceFile>, phrases: &Phrases) -> Vec<(&'a str, String)> {
    let text_of = |name: &str, text: &str| {
        if name.starts_with(DEFAULT) && name.ends_with(".html") {
            inline::labels(text, phrases)
        } else {
            text.to_owned()
        }
    };
    let mut texts: Vec<_> = files.iter().map(|(name, file)| (name.as_str(), text_of(name, &file.text))).collect();
    texts.sort();
    texts
}

/// A template's name, the message, and the line and column.
type Report<'a> = (&'a str, &'a str, Option<(usize, usize)>);

/// Tera hands over unknown filters, components and includes only as drawn text: `error: …`, then `--> name:line:column`.
fn first_report(report: &str) -> Option<Report<'_>> {
    let mut lines = report.lines();
    let message = lines.next()?.strip_prefix("error: ")?;
    let mut parts = lines.next()?.trim().strip_prefix("--> ")?.rsplitn(3, ':');
    let (column, line) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    Some((parts.next()?, message, Some((line, column))))
}
