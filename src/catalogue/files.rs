//! A site's files, on disk or built into the program.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::diagnostic::Diagnostic;
pub use crate::record::SHIPPED;
use crate::record::file_stem;

/// The folders that a site is made from.
pub const SOURCE_FOLDERS: [&str; 3] = ["content", "templates", "static"];

pub const MAX_RECORDS: usize = 100_000;

/// For work on all cores: few enough that no core is left to finish alone.
pub const FILES_IN_A_TASK: usize = 8;

/// Files by their path from the site's root, with `/` between folders.
pub type Files = BTreeMap<String, Stored>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stored {
    Disk(PathBuf),
    Memory(Cow<'static, [u8]>),
}

impl Stored {
    /// Whether it is the site's own file, not a built-in one.
    pub fn is_own(&self) -> bool {
        matches!(self, Self::Disk(_))
    }

    /// The file's bytes, but no more than one past `limit`.
    pub fn read(&self, limit: usize) -> io::Result<Cow<'_, [u8]>> {
        match self {
            Self::Memory(bytes) => Ok(Cow::Borrowed(bytes)),
            Self::Disk(path) => {
                let mut bytes = Vec::with_capacity(8 * 1024);
                File::open(path)?.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
                Ok(Cow::Owned(bytes))
            }
        }
    }
}

/// The built-in files under any of `folders`.
pub fn shipped(folders: &[&str]) -> Files {
    let wanted = SHIPPED.iter().filter(|(path, _)| path.split('/').next().is_some_and(|top| folders.contains(&top)));
    wanted.map(|&(path, bytes)| (path.to_owned(), Stored::Memory(Cow::Borrowed(bytes)))).collect()
}

/// Known without reading any record, since each is named after its slug.
pub fn shipped_slugs() -> impl Iterator<Item = &'static str> {
    SHIPPED.iter().filter_map(|(path, _)| path.strip_prefix("content/crawlers/")).map(file_stem)
}

/// Hidden files, and what editors and file managers leave beside the real ones.
pub fn is_litter(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let is_hidden = name.starts_with('.') && !matches!(name.as_str(), ".well-known" | ".nojekyll" | ".htaccess");
    is_hidden
        || name.starts_with(['#', '~'])
        || ["~", ".swp", ".swo", ".swx", ".tmp", ".bak", ".orig", ".rej", "___"].iter().any(|end| name.ends_with(end))
        || matches!(name.as_str(), "4913" | "thumbs.db" | "desktop.ini")
}

/// The path from `root`, with `/` between folders on every system.
pub fn name_within(root: &Path, path: &Path) -> String {
    let parts: Vec<_> = path.strip_prefix(root).unwrap_or(path).iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}

/// Where a site's files may really be: under its root, or under a source folder that is itself a link.
pub struct Bounds(Vec<PathBuf>);

impl Bounds {
    pub fn of(root: &Path) -> Self {
        let folders = SOURCE_FOLDERS.into_iter().chain(["."]);
        Self(folders.filter_map(|folder| root.join(folder).canonicalize().ok()).collect())
    }

    pub fn hold(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|real| self.0.iter().any(|bound| real.starts_with(bound)))
    }
}

/// The site's own files. A link is followed only as far as it stays within the site.
pub fn list(root: &Path, problems: &mut Vec<Diagnostic>) -> Files {
    let name_of = |path: &Path| name_within(root, path);
    let is_wanted = |path: &Path| !path.file_name().is_some_and(|name| is_litter(&name.to_string_lossy()));
    let folders = SOURCE_FOLDERS.map(|folder| root.join(folder));
    let bounds = Bounds::of(root);

    let (mut files, mut records) = (Files::new(), 0);
    for folder in folders.iter().filter(|folder| folder.symlink_metadata().is_ok()) {
        let mut entries =
            WalkDir::new(folder).follow_links(true).into_iter().filter_entry(|entry| is_wanted(entry.path()));
        while let Some(entry) = entries.next() {
            match entry {
                Ok(entry) if entry.path_is_symlink() && !bounds.hold(entry.path()) => {
                    let problem = Diagnostic::error(name_of(entry.path()), "this symbolic link leads outside the site");
                    problems.push(problem.with_fix("copy the file in, or remove the link"));
                    if entry.file_type().is_dir() {
                        entries.skip_current_dir();
                    }
                }
                Ok(entry) if entry.file_type().is_file() && !has_plain_name(entry.path(), root) => {
                    let name = entry.path().strip_prefix(root).unwrap_or(entry.path()).as_os_str().as_encoded_bytes();
                    let problem =
                        Diagnostic::error(name.escape_ascii().to_string(), "this file's name is not plain UTF-8 text");
                    problems.push(problem.with_fix("rename it, without control characters"));
                }
                Ok(entry) if entry.file_type().is_file() => {
                    let name = name_of(entry.path());
                    records += usize::from(name.starts_with("content/crawlers/"));
                    if records > MAX_RECORDS {
                        let problem = Diagnostic::error(
                            "content/crawlers",
                            "there are more than 100,000 records, which is the limit",
                        );
                        problems.push(problem.with_fix("split the catalogue into several sites"));
                        return Files::new();
                    }
                    files.insert(name, Stored::Disk(entry.into_path()));
                }
                Ok(_) => {}
                Err(error) => {
                    let path = error.path().unwrap_or(folder);
                    // A file that an editor has just renamed away is no fault.
                    if is_wanted(path) && path.symlink_metadata().is_ok() {
                        problems.push(unreadable(name_of(path), &error));
                    }
                }
            }
        }
    }
    files
}

/// Any other name would be published under a mangled one.
fn has_plain_name(path: &Path, root: &Path) -> bool {
    path.strip_prefix(root).unwrap_or(path).to_str().is_some_and(|name| !name.contains(char::is_control))
}

fn unreadable(name: String, error: &walkdir::Error) -> Diagnostic {
    match error.io_error() {
        Some(cause) => Diagnostic::error(name, format!("this cannot be read: {cause}"))
            .with_fix("check its permissions, and where it leads if it is a link"),
        None => Diagnostic::error(name, "this symbolic link makes a loop").with_fix("remove the link"),
    }
}
