//! Puts each file that is new or has changed into the staging area. A static file and `all.json` are never held in memory.

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Seek, Write};
use std::path::Path;

use rayon::prelude::*;

use super::Error;
use super::folder::{Entry, Output};
use crate::catalogue::files::{FILES_IN_A_TASK, Stored};
use crate::diagnostic::Diagnostic;
use crate::site::Site;
use crate::site::address::Address;

const CHUNK_BYTES: usize = 64 * 1024;

pub enum FileState {
    Staged,
    Unchanged,
}

pub struct Stage<'a> {
    pub site: &'a Site,
    pub output: &'a Output,
    pub existing: &'a HashMap<String, Entry>,
    pub owned: &'a BTreeSet<String>,
}

pub enum Content {
    Rendered(Vec<u8>),
    Stored(File),
}

impl Stage<'_> {
    pub fn content(&self, address: &Address) -> Result<Content, Diagnostic> {
        match self.site.static_file(address) {
            Some(Stored::Disk(path)) if let Ok(file) = File::open(path) => Ok(Content::Stored(file)),
            // Rendering says why a file cannot be opened.
            _ => self.site.render(address).map(Content::Rendered),
        }
    }

    /// The state of each of `files`, which it puts in another order. `done` is called for each.
    pub fn add_all(&self, files: &mut [(String, Address)], done: &(impl Fn() + Sync)) -> Result<Vec<FileState>, Error> {
        let turn = |(_, address): &(String, Address)| match address {
            Address::ApiAll => 2,
            Address::CrawlerJson(_) => 1,
            _ => 0,
        };
        files.sort_by_key(turn);
        let (pages, api) = files.split_at(files.partition_point(|file| turn(file) == 0));
        let (records, all_json) = api.split_at(api.partition_point(|file| turn(file) == 1));
        let add_each = |files: &[(String, Address)]| -> Result<Vec<_>, _> {
            let files = files.par_iter().with_max_len(FILES_IN_A_TASK);
            files.map(|(name, address)| self.add(name, address).inspect(|_| done())).collect()
        };
        let add_api = || {
            let mut states = add_each(records)?;
            for (name, _) in all_json {
                states.push(self.add_all_json(name, records, &states).inspect(|_| done())?);
            }
            Ok(states)
        };
        // The API comes first, so that the other cores have pages to do while one joins `all.json`.
        let (api, pages) = rayon::join(add_api, || add_each(pages));
        Ok(pages?.into_iter().chain(api?).collect())
    }

    /// `name` is the file of `address`, from the output's root.
    fn add(&self, name: &str, address: &Address) -> Result<FileState, Error> {
        let content = self.content(address).map_err(faulty)?;
        let state = self.state(name, &content)?;
        if matches!(state, FileState::Staged) {
            let written = create(&self.output.staged().join(name)).and_then(|file| content.write_to(file));
            written.map_err(|cause| self.unwritten(name, &cause))?;
        }
        Ok(state)
    }

    /// Joins the files of the `records`, which is quicker than rendering them again.
    fn add_all_json(
        &self,
        name: &str,
        records: &[(String, Address)],
        states: &[FileState],
    ) -> Result<FileState, Error> {
        let by_address: HashMap<_, _> =
            records.iter().zip(states).map(|((name, address), state)| (address, (name, state))).collect();
        let rendered = |index| match by_address.get(&Address::CrawlerJson(index))? {
            (name, FileState::Staged) => fs::read(self.output.staged().join(name)).ok(),
            (name, FileState::Unchanged) => fs::read(self.output.path.join(name)).ok(),
        };
        let (staged, failed) = (self.output.staged().join(name), |cause| self.unwritten(name, &cause));
        // Whether it has changed shows only at its end, so it is staged either way.
        let mut file = BufWriter::with_capacity(CHUNK_BYTES, create(&staged).map_err(failed)?);
        for piece in self.site.all_json(rendered) {
            file.write_all(&piece.map_err(faulty)?).map_err(failed)?;
        }
        file.flush().map_err(failed)?;
        drop(file);
        let state = self.state(name, &Content::Stored(File::open(&staged).map_err(failed)?))?;
        if matches!(state, FileState::Unchanged) {
            fs::remove_file(&staged).map_err(failed)?;
        }
        Ok(state)
    }

    fn unwritten(&self, name: &str, cause: &io::Error) -> Error {
        Error::io("write", &self.output.path.join(name), cause)
    }

    /// Whether the output needs this content.
    fn state(&self, name: &str, content: &Content) -> Result<FileState, Error> {
        let Some(&Entry::File { length }) = self.existing.get(name) else { return Ok(FileState::Staged) };
        if content.is_in(&self.output.path.join(name), length).unwrap_or(false) {
            Ok(FileState::Unchanged)
        } else if self.owned.contains(name) {
            Ok(FileState::Staged)
        } else {
            Err(self.output.in_the_way(name, "a file that no build wrote"))
        }
    }
}

impl Content {
    /// Whether the file at `path`, which has this `length`, holds the same bytes.
    fn is_in(&self, path: &Path, length: u64) -> io::Result<bool> {
        match self {
            Self::Rendered(bytes) => Ok(bytes.len() as u64 == length && starts_with(File::open(path)?, &bytes[..])?),
            Self::Stored(file) => Ok(file.metadata()?.len() == length
                && starts_with(File::open(path)?, BufReader::with_capacity(CHUNK_BYTES, file))?),
        }
    }

    fn write_to(self, mut target: File) -> io::Result<()> {
        match self {
            Self::Rendered(bytes) => target.write_all(&bytes),
            Self::Stored(mut file) => file.rewind().and_then(|()| io::copy(&mut file, &mut target)).map(drop),
        }
    }
}

fn faulty(problem: Diagnostic) -> Error {
    Error::Content(vec![problem])
}

fn starts_with(mut file: File, mut expected: impl BufRead) -> io::Result<bool> {
    let mut found = Vec::new();
    loop {
        let chunk = expected.fill_buf()?;
        if chunk.is_empty() {
            return Ok(true);
        }
        found.resize(chunk.len(), 0);
        file.read_exact(&mut found)?;
        if found != chunk {
            return Ok(false);
        }
        expected.consume(found.len());
    }
}

/// A page nearly always needs a new folder and other files seldom do, so each tries first what will probably work.
fn create(path: &Path) -> io::Result<File> {
    if !path.ends_with("index.html") {
        match File::create(path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => {}
            created => return created,
        }
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create(path)
}
