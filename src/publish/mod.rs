//! Writes a site to a folder: render everything into a staging area, then swap in what changed.

mod commit;
mod folder;
mod manifest;
mod stage;

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use rayon::prelude::*;

use crate::diagnostic::{Diagnostic, first_of_each};
use crate::site::Site;
use crate::site::address::{Address, file_for};
use folder::{Entry, Output};
use stage::{FileState, Stage};

#[derive(Debug)]
pub enum Error {
    /// The site cannot be rendered.
    Content(Vec<Diagnostic>),
    /// The folder is refused, or cannot be written.
    Output(String),
}

impl Error {
    fn io(action: &str, path: &Path, cause: &io::Error) -> Self {
        Self::Output(format!("cannot {action} `{}`: {cause}", path.display()))
    }
}

#[derive(Debug)]
pub struct Summary {
    pub written: usize,
    pub unchanged: usize,
    pub removed: usize,
}

pub enum Progress {
    /// Another build has the folder.
    Waiting,
    Started {
        files: usize,
    },
    Rendered,
}

/// Publishes `site`, whose sources are at `root`, into `out`.
pub fn publish(site: &Site, root: &Path, out: &Path, progress: &(impl Fn(Progress) + Sync)) -> Result<Summary, Error> {
    let output = Output::claim(root, out, || progress(Progress::Waiting))?;
    let owned = manifest::read(&output.path)?;
    let mut files: Vec<(String, Address)> =
        site.addresses().into_iter().map(|address| (file_for(&site.path(&address)), address)).collect();
    let existing = output.survey(files.iter().map(|(name, _)| name).chain(&owned))?;
    for (name, _) in &files {
        output.refuse_obstacles(name, &existing, &owned)?;
    }

    progress(Progress::Started { files: files.len() });
    let stage = Stage { site, output: &output, existing: &existing, owned: &owned };
    let states = stage.add_all(&mut files, &|| progress(Progress::Rendered)).map_err(|error| match error {
        // One run reports every fault, and the same ones each time.
        Error::Content(first) => {
            let all = files.par_iter().filter_map(|(_, address)| stage.content(address).err());
            Error::Content(first_of_each(all.chain(first).collect()))
        }
        error => error,
    })?;

    let results = || files.iter().map(|(name, _)| name).zip(&states);
    let written = states.iter().filter(|state| matches!(state, FileState::Staged)).count();
    // A file that happened to be there already, with the right bytes, is still not ours to remove.
    let ours: BTreeSet<String> = results()
        .filter(|(name, state)| matches!(state, FileState::Staged) || owned.contains(*name))
        .map(|(name, _)| name.clone())
        .collect();
    let stale: Vec<&String> = owned.difference(&ours).collect();
    let removed = stale.iter().filter(|name| matches!(existing.get(**name), Some(Entry::File { .. }))).count();
    // If the build is killed, the next one must know both the old files and the new as its own.
    let adds_files = !ours.is_subset(&owned);
    if adds_files {
        output.write_manifest(owned.union(&ours))?;
    }
    if let Err(error) = commit::swap_in(&output, &stale, &existing) {
        let _ = adds_files.then(|| output.write_manifest(&owned));
        return Err(error);
    }
    if !stale.is_empty() {
        output.write_manifest(&ours)?;
    }
    Ok(Summary { written, unchanged: states.len() - written, removed })
}
