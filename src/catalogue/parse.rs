//! Sorts a site's content files by kind and parses them, keeping what has not changed since the last time.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::sync::Arc;

use rayon::prelude::*;

use super::contents::{Contents, Origin, Parsed, ParsedFiles};
use super::files::{FILES_IN_A_TASK, Files, Stored};
use crate::diagnostic::{Diagnostic, Severity};
use crate::record::{ChangeLog, Content, Guide, Operator, Record, Settings, SourceFile, file_stem, slug};

#[derive(Default)]
pub(super) struct Parser {
    settings: Cache<Settings>,
    records: Cache<Record>,
    operators: Cache<Operator>,
    guides: Cache<Guide>,
    pages: Cache<Guide>,
    change_logs: Cache<ChangeLog>,
}

/// Which files could not be read. A reference that may be to one of them is not reported as well.
#[derive(Debug, Default)]
pub struct Broken {
    pub(super) settings: bool,
    /// A file's name need not be its token or its operator, so any may be the missing one.
    pub(super) records: bool,
    pub(super) operators: bool,
    /// The slugged names of the files with errors.
    names: std::collections::HashSet<String>,
}

impl Broken {
    /// Whether a missing page with this slug may be one that could not be read.
    pub fn contains(&self, slug: &str) -> bool {
        self.records || self.settings || self.names.contains(slug)
    }
}

impl Parser {
    pub fn parse(&mut self, content: &Files, origin: &Origin, problems: &mut Vec<Diagnostic>) -> (Contents, Broken) {
        let mut by_role = HashMap::<Role, Vec<_>>::new();
        content.iter().for_each(|file| by_role.entry(Role::of(file.0)).or_default().push(file));
        let with_role = |role: Role| by_role.get(&role).map_or(&[][..], Vec::as_slice);
        problems.extend(with_role(Role::Stray).iter().map(|(path, _)| stray(path)));
        let contents = Contents {
            settings: self.settings.refresh(with_role(Role::Settings), origin, problems),
            records: self.records.refresh(with_role(Role::Record), origin, problems),
            operators: self.operators.refresh(with_role(Role::Operator), origin, problems),
            guides: self.guides.refresh(with_role(Role::Guide), origin, problems),
            pages: self.pages.refresh(with_role(Role::Page), origin, problems),
            change_logs: self.change_logs.refresh(with_role(Role::ChangeLog), origin, problems),
        };
        let faulty = || problems.iter().filter(|problem| problem.is_error()).map(|problem| problem.file.as_str());
        let broken = Broken {
            settings: faulty().any(|path| Role::of(path) == Role::Settings),
            records: contents.records.len() < with_role(Role::Record).len(),
            operators: faulty().any(|path| Role::of(path) == Role::Operator),
            names: faulty().map(|path| slug(file_stem(path))).collect(),
        };
        (contents, broken)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    Settings,
    Record,
    Operator,
    Guide,
    Page,
    ChangeLog,
    /// Looks like content, but is not where content is read.
    Stray,
    Other,
}

impl Role {
    fn of(path: &str) -> Self {
        if path == ChangeLog::PATH {
            return Self::ChangeLog;
        }
        let path = path.to_ascii_lowercase();
        let is_yaml = path.ends_with(".yaml") || path.ends_with(".yml");
        let is_markdown = path.ends_with(".md") || path.ends_with(".markdown");
        match path.split('/').nth(1).unwrap_or_default() {
            "site.yaml" | "site.yml" => Self::Settings,
            "crawlers" if is_yaml => Self::Record,
            "operators" if is_yaml => Self::Operator,
            _ if path.ends_with("/readme.md") => Self::Other,
            "guides" if is_markdown => Self::Guide,
            "pages" if is_markdown => Self::Page,
            "sources" => Self::Other,
            "crawlers" | "operators" | "guides" => Self::Stray,
            _ if is_yaml || is_markdown => Self::Stray,
            _ => Self::Other,
        }
    }
}

fn stray(path: &str) -> Diagnostic {
    Diagnostic::error(path, "this file is not read").with_severity(Severity::Warning).with_fix(
        "records are `content/crawlers/**/*.yaml`, operators `content/operators/*.yaml`, guides `content/guides/*.md`, and pages `content/pages/*.md`",
    )
}

struct Cache<T>(HashMap<String, Arc<Parsed<T>>>);

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T: Content + Send + Sync> Cache<T> {
    fn refresh(
        &mut self,
        files: &[(&String, &Stored)],
        origin: &Origin,
        problems: &mut Vec<Diagnostic>,
    ) -> ParsedFiles<T> {
        let files = files.par_iter().with_max_len(FILES_IN_A_TASK);
        let outcomes: Vec<_> = files.map(|(path, stored)| self.parse(path, stored, origin)).collect();
        let mut parsed = Vec::with_capacity(outcomes.len());
        for outcome in outcomes {
            match outcome {
                Ok(file) => {
                    problems.extend_from_slice(&file.problems);
                    parsed.push(file);
                }
                Err(found) => problems.extend(found),
            }
        }
        self.0 = parsed.iter().map(|parsed| (parsed.file.path.clone(), Arc::clone(parsed))).collect();
        parsed
    }

    /// Compares text, not times: a restored file can carry an old time, and reading is cheap beside parsing.
    fn parse(&self, path: &str, stored: &Stored, origin: &Origin) -> Result<Arc<Parsed<T>>, Vec<Diagnostic>> {
        let file = read_text(path, stored, T::MAX_BYTES, T::LIMIT)?;
        if let Some(known) = self.0.get(path).filter(|known| known.file.text == file.text) {
            return Ok(Arc::clone(known));
        }
        let mut problems = Vec::new();
        match T::parse(&file, &mut problems) {
            Some(value) => Ok(Arc::new(Parsed { file: Arc::new(file), origin: origin.clone(), value, problems })),
            None => Err(problems),
        }
    }
}

/// A file that has just gone gives no problem.
pub(super) fn read_text(
    path: &str,
    stored: &Stored,
    max_bytes: usize,
    limit: &str,
) -> Result<SourceFile, Vec<Diagnostic>> {
    let bytes = stored.read(max_bytes).map_err(|error| match error.kind() {
        ErrorKind::NotFound => Vec::new(),
        _ => {
            vec![Diagnostic::error(path, format!("this cannot be read: {error}")).with_fix("check its permissions")]
        }
    })?;
    if bytes.len() > max_bytes {
        return Err(vec![
            Diagnostic::error(path, format!("this file is over the limit of {limit}")).with_fix("shorten or split it"),
        ]);
    }
    SourceFile::decode(path, &bytes).map_err(|problem| vec![problem])
}
