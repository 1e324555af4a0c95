//! `catalogue init`.

use std::path::{Path, PathBuf};

use super::from_root;
use crate::catalogue::files::shipped_slugs;
use crate::cli::load::require_site;
use crate::cli::{CommandResult, Failure, terminal};
use crate::diagnostic::count;
use crate::editing::starter::{self, Shipped};
use crate::editing::{NewFiles, ci};

const EXAMPLES: &str = "Examples:
  catalogue init my-site --inherit   with the shipped records, which stay current as you upgrade
  catalogue init my-site             with a copy of the shipped records, operators and guides
  catalogue init my-site --empty     with none of them
  catalogue init . --inherit         in this folder, keeping any README.md or .gitignore
  catalogue init --ci github         give this site the workflows that check and publish it";

/// Start a site
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The site's folder. It is created if it does not exist
    #[arg(value_name = "DIR", required_unless_present = "ci")]
    folder: Option<PathBuf>,
    /// Use the shipped records, operators and guides without copying them
    #[arg(long, conflicts_with = "empty")]
    inherit: bool,
    /// Leave out the shipped records, operators and guides
    #[arg(long)]
    empty: bool,
    /// Add CI workflows for this service. In an existing site, write only the workflows
    #[arg(long, value_name = "SERVICE", ignore_case = true)]
    ci: Option<Service>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Service {
    Github,
    Gitlab,
}

pub fn run(root: &Path, args: Args) -> CommandResult {
    let folder = args.folder.as_ref().map_or(root.to_owned(), |folder| from_root(root, folder));
    let shipped = new_site(&folder, &args)?;
    let workflows = args.ci.map_or(&[][..], |service| match service {
        Service::Github => ci::Service::GitHub.files(),
        Service::Gitlab => ci::Service::GitLab.files(),
    });

    let mut files = NewFiles::within(&folder);
    let optional = starter::OPTIONAL.iter().filter(|_| shipped.is_some()).chain(workflows);
    let (kept, added): (Vec<_>, Vec<_>) = optional.partition(|(path, _)| files.is_taken(path));
    for &&(path, text) in &added {
        files.add(path, text);
    }
    if let Some(shipped) = shipped {
        starter::add_site(&mut files, shipped);
    }
    files.create().map_err(Failure::Unusable)?;

    for (path, _) in kept {
        terminal::say(format!("Kept the {path} that was there."));
    }
    if let Some(shipped) = shipped {
        let records = count(if shipped == Shipped::LeftOut { 0 } else { shipped_slugs().count() }, "record");
        let how = if shipped == Shipped::Inherited { "inheriting" } else { "with" };
        terminal::print(format!("Started a site in {}, {how} {records}.\n", folder.display()))?;
        terminal::say("In that folder, `catalogue serve --open` shows it and `catalogue new` adds a crawler.");
    }
    for (path, _) in workflows.iter().filter(|workflow| added.contains(workflow)) {
        terminal::print(format!("Wrote {}\n", from_root(&folder, path).display()))?;
    }
    if let Some((path, _)) = workflows.first().filter(|first| added.contains(first)) {
        terminal::say(format!("In {path}, set {}.", ci::SETTINGS));
        warn_if_below_repository_root(&folder);
    }
    Ok(())
}

/// None if only workflows are wanted.
fn new_site(folder: &Path, args: &Args) -> Result<Option<Shipped>, Failure> {
    let may_want_only_workflows = args.ci.is_some() && !args.inherit && !args.empty;
    match starter::existing_content(folder) {
        Some(_) if may_want_only_workflows => Ok(None),
        Some(file) => {
            let (folder, file) = (folder.display(), file.display());
            let inherit = if args.inherit { ", or add `inherit: all` to its content/site.yaml" } else { "" };
            let advice = format!("name a new or empty folder{inherit}");
            Err(Failure::Unusable(format!("`{folder}` already has content, such as `{file}`; {advice}")))
        }
        // A slip into the wrong folder should not fill it with records.
        None if may_want_only_workflows && args.folder.is_none() => require_site(folder).map(|()| None),
        None if args.inherit => Ok(Some(Shipped::Inherited)),
        None if args.empty => Ok(Some(Shipped::LeftOut)),
        None => Ok(Some(Shipped::Copied)),
    }
}

fn warn_if_below_repository_root(folder: &Path) {
    let Ok(folder) = folder.canonicalize() else { return };
    let repository = folder.ancestors().find(|ancestor| ancestor.join(".git").exists());
    if let Some(repository) = repository.filter(|&repository| repository != folder) {
        terminal::say(format!(
            "warning: workflows run only from a repository's root, which here is `{}`; \
             move them there, and give their commands --root",
            repository.display()
        ));
    }
}
