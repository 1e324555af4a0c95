//! Times `catalogue logs` against GoAccess and a line of awk, and finds its memory where nothing in a log repeats.

mod input;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::Result;
use crate::builds::{Runs, require_gnu_time};
use crate::programs::{our_program, succeed};

const COUNT_USER_AGENTS: &str = "{ seen[$6]++ } END { for (agent in seen) print seen[agent], agent }";

#[derive(clap::Subcommand)]
pub enum Logs {
    /// Measure `catalogue logs` against GoAccess and awk, which it needs in place of Hugo
    Logs {
        /// Repeat this folder's *.log and *.log.gz, in the combined format [default: invent a log]
        folder: Option<PathBuf>,
        /// How many lines are timed
        #[arg(long, value_name = "N", default_value = "1000000")]
        lines: usize,
        /// How many lines that all differ are read for their memory
        #[arg(long, value_name = "N", default_value = "10000000")]
        distinct_lines: usize,
        /// How many times each is timed
        #[arg(long, value_name = "N", default_value = "7")]
        runs: u16,
    },
}

impl Logs {
    pub fn measure(&self) -> Result {
        let Self::Logs { folder, lines, distinct_lines, runs } = self;
        require_gnu_time()?;
        let version = succeed(Command::new("goaccess").arg("--version"))?;
        let work = tempfile::tempdir()?;
        let file = |name| work.path().join(name);
        let sample = folder.as_deref().map_or_else(|| Ok(input::invented()), input::from_folder)?;
        input::repeat(&sample, *lines, File::create(file("log"))?)?;
        input::repeat(&sample, *lines, flate2::write::GzEncoder::new(File::create(file("gz"))?, Default::default()))?;
        fs::write(file("robots.txt"), "User-agent: *\nDisallow: /*1\nDisallow: /private/\nAllow: /private/open\n")?;
        fs::write(file("ranges.txt"), "192.0.2.0/24\n")?;

        let ours = |log: &Path, is_checking: bool| {
            let mut command = Command::new(our_program());
            command.args(["logs", "--format", "json", "--root"]).args([work.path(), log]);
            if is_checking {
                command.arg("--robots").arg(file("robots.txt"));
                command.arg(format!("--ranges={}={}", input::LISTED_TOKEN, file("ranges.txt").display()));
            }
            command
        };
        let (mut awk, mut goaccess) = (Command::new("awk"), Command::new("goaccess"));
        awk.args(["-F\"", COUNT_USER_AGENTS]).arg(file("log"));
        goaccess.arg(file("log")).args(["--log-format=COMBINED", "--no-progress", "-o"]).arg(file("report.json"));
        let mut contenders = [
            ("`catalogue logs`", ours(&file("log"), false)),
            ("with `--robots` and `--ranges`", ours(&file("log"), true)),
            ("from gzip", ours(&file("gz"), false)),
            ("awk, counting user agents", awk),
            ("GoAccess", goaccess),
        ]
        .map(|(name, command)| (name, command, Runs::default()));
        require_lines(&serde_json::from_str(&succeed(&mut ours(&file("log"), false))?)?, *lines)?;
        // They take turns, so that a slow spell of the machine's falls on them all.
        for run in 0..*runs {
            anstream::eprintln!("Run {} of {runs}", run + 1);
            for (_, command, timed) in &mut contenders {
                timed.time_to_status(command, &[0])?;
            }
        }
        anstream::eprintln!("Reading {distinct_lines} lines that all differ");
        let peak = peak_bytes(&ours(Path::new("-"), true), *distinct_lines, &file("usage"))?;

        let source = folder.as_ref().map_or("invented".to_owned(), |folder| format!("from {}", folder.display()));
        let (megabytes, cores) = (fs::metadata(file("log"))?.len() / 1_000_000, std::thread::available_parallelism()?);
        let mut out = std::io::stdout();
        writeln!(
            out,
            "{lines} lines ({megabytes} MB, {source}) on {cores} cores. {}\n",
            version.lines().next().unwrap_or_default()
        )?;
        writeln!(out, "| Program | Seconds: median (range) | Times ours | Peak memory |\n|---|---|---|---|")?;
        for (name, _, Runs { seconds, peak_bytes }) in &contenders {
            let (median, least, most) = (seconds.median(), seconds.least(), seconds.most());
            let (ratio, memory) = (median / contenders[0].2.seconds.median(), peak_bytes.most() / 1e6);
            writeln!(out, "| {name} | {median:.2} ({least:.2} to {most:.2}) | {ratio:.1} | {memory:.0} MB |")?;
        }
        let peak = peak / 1e6;
        Ok(writeln!(out, "\n{distinct_lines} lines whose paths, addresses and user agents all differ: {peak:.0} MB.")?)
    }
}

/// A figure means nothing if the lines were not read.
fn require_lines(report: &serde_json::Value, lines: usize) -> Result {
    let requests = report["requests"].as_u64().unwrap_or_default();
    if report["lines"] != lines || requests * 100 < lines as u64 * 99 {
        return Err(format!("only {requests} of {lines} lines were read as requests").into());
    }
    Ok(())
}

/// The lines go through a pipe, for they would fill two gigabytes.
fn peak_bytes(command: &Command, lines: usize, usage: &Path) -> Result<f64> {
    let mut timed = Command::new("time");
    timed.args(["--quiet", "--format=%M", "--output"]).arg(usage).arg(command.get_program()).args(command.get_args());
    let mut child = timed.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    input::distinct(lines, BufWriter::with_capacity(1 << 16, child.stdin.take().ok_or("there is no pipe")?))?;
    require_lines(&serde_json::from_slice(&child.wait_with_output()?.stdout)?, lines)?;
    Ok(fs::read_to_string(usage)?.trim().parse::<f64>()? * 1024.0)
}
