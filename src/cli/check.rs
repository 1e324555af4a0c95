//! `catalogue check`.

use std::path::Path;

use serde_json::json;

use super::{CommandResult, Failure, terminal};
use crate::catalogue::notices;
use crate::changes;
use crate::diagnostic::{self, Diagnostic, Severity, count};
use crate::record::{Date, Language};
use crate::site::Site;

const EXAMPLES: &str = "Examples:
  catalogue check
  catalogue check --strict --format github     in a pull request's workflow";

/// Report what is wrong with the site, without writing it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Fail on warnings too. Notices never cause a failure
    #[arg(long)]
    strict: bool,
    /// The language to check the site in. Overrides `language` in content/site.yaml
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// The output format
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    /// Annotations for GitHub Actions
    Github,
}

pub fn run(root: &Path, args: Args) -> CommandResult {
    let (catalogue, mut problems) = super::load::site(root, false, args.language)?;
    let records = catalogue.crawlers.len();
    let mut beyond_build = catalogue.collisions();
    beyond_build.extend(notices(&catalogue, Date::latest_today()));
    if !problems.iter().any(Diagnostic::is_error) {
        beyond_build.extend(changes::unaccepted(root, &catalogue, Date::latest_today()));
    }
    if let Some(site) = Site::if_valid(catalogue, None, &mut problems) {
        problems.extend(site.check_pages());
    }
    problems.extend(beyond_build);
    diagnostic::sort(&mut problems);

    let [errors, warnings, notices] = [Severity::Error, Severity::Warning, Severity::Notice]
        .map(|severity| problems.iter().filter(|problem| problem.severity == severity).count());
    let summary = format!(
        "{}: {}, {}, {}",
        count(records, "record"),
        count(errors, "error"),
        count(warnings, "warning"),
        count(notices, "notice")
    );
    let fails = errors > 0 || (args.strict && warnings > 0);
    match args.format {
        Format::Text => terminal::show(&problems),
        Format::Json => {
            terminal::print(format!(
                "{:#}\n",
                json!({"records": records, "errors": errors, "warnings": warnings, "notices": notices, "diagnostics": problems})
            ))?;
        }
        Format::Github => {
            terminal::print(problems.iter().map(|problem| annotation(root, problem)).collect::<String>())?
        }
    }
    match args.format {
        _ if fails => Err(Failure::Wrong(format!("the check failed for {summary}"))),
        Format::Json => Ok(()),
        Format::Text | Format::Github => terminal::print(format!("Checked {summary}\n")),
    }
}

/// GitHub wants the path from the repository's root, where the command is run.
fn annotation(root: &Path, problem: &Diagnostic) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let file =
        crate::catalogue::files::name_within(&here, &std::path::absolute(root.join(&problem.file)).unwrap_or_default());
    let file = if file.starts_with('/') { problem.file.clone() } else { file };
    diagnostic::as_github_annotation(&Diagnostic { file, ..problem.clone() }) + "\n"
}
