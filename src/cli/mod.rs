//! Subcommands, exit codes and JSON output.

mod course;
mod grade;
mod judge;
mod pictures;
mod run;
mod share;
mod why;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

use crate::check::Watch;
use crate::course::Course;
use crate::protocol::WORKER_COMMAND;
use crate::words::Language;

/// Learn Python and data structures through games you can rewind. With no command, opens the window.
#[derive(Parser)]
#[command(name = "playtrace", version)]
struct Arguments {
    /// Use the course in this folder or zip file, not the built-in one
    #[arg(long, global = true, value_name = "DIR")]
    course: Option<PathBuf>,
    /// Use this language: en, nl, de, pl or zh
    #[arg(long, global = true, value_name = "CODE")]
    language: Option<Language>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open a chapter, page or exercise id, a project's folder, a .py or .pyde file, a replay file, or a packed course
    Open { target: PathBuf },
    /// Run a program, as python3 would
    Run {
        #[command(flatten)]
        options: run::Options,
        /// Keep what it writes, in its own folder
        #[arg(long)]
        keep_files: bool,
        /// Save the canvas as it ends up
        #[arg(long, value_name = "FILE.png")]
        canvas: Option<PathBuf>,
    },
    /// Put a whole project in one file, which opens and plays anywhere
    Share {
        /// The project's folder; or a program, to share only what that imports and names
        project: PathBuf,
        /// The file to write, ending in .playtrace
        file: PathBuf,
    },
    /// Record a program, and print chosen steps as JSON Lines
    Trace(run::TraceOptions),
    /// Explain a value, a printed line or a pixel, as JSON Lines
    Why(why::WhyOptions),
    /// Draw a program's data at one step, as SVG
    Picture(pictures::PictureOptions),
    /// Print a program's trace table as CSV
    Table(pictures::TableOptions),
    /// Judge a file against an exercise
    Check {
        /// The exercise, such as tictactoe/winner
        id: String,
        /// The code, or for a question the answer as text
        file: PathBuf,
        /// Print the verdict as JSON
        #[arg(long)]
        json: bool,
    },
    /// List, check, start, translate, pack or export a course
    #[command(subcommand)]
    Course(course::Command),
    /// Check a class's hand-ins
    Grade(grade::Options),
    /// Measure speed and memory
    #[cfg(feature = "benchmark")]
    Benchmark { part: Option<String> },
    /// Show a message in a plain window
    #[command(name = crate::app::ANNOUNCE_COMMAND, hide = true)]
    Announce { message: String },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// Exit 0 or 1. An error is exit 2.
type Success = anyhow::Result<bool>;

/// Does what the command line asks.
pub fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|command| command == WORKER_COMMAND) {
        return crate::worker::main();
    }
    match dispatch(Arguments::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        // Whoever was reading, such as `head`, has seen enough.
        Err(error)
            if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::from(1)
        }
        Err(error) => {
            complain(&format!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

fn dispatch(Arguments { course, language, command }: Arguments) -> Success {
    let course = course.as_deref();
    language.unwrap_or_default().choose();
    match command {
        None => crate::app::open(course, None, language).map(|()| true),
        Some(Command::Open { target }) => crate::app::open(course, Some(&target), language).map(|()| true),
        Some(Command::Run { options, keep_files, canvas }) => run::run(&options, keep_files, canvas.as_deref()),
        Some(Command::Share { project, file }) => share::share(&project, &file),
        Some(Command::Trace(options)) => run::trace(&options),
        Some(Command::Why(options)) => why::why(&options),
        Some(Command::Picture(options)) => pictures::picture(&options),
        Some(Command::Table(options)) => pictures::table(&options),
        Some(Command::Check { id, file, json }) => judge::check(&Course::open(course)?, &id, &file, json),
        Some(Command::Course(command)) => course::run(command, course),
        Some(Command::Grade(options)) => grade::grade(&Course::open(course)?, options),
        #[cfg(feature = "benchmark")]
        Some(Command::Benchmark { part }) => crate::benchmark::run(&part.unwrap_or_default()).map(|()| true),
        Some(Command::Announce { message }) => crate::app::announce(&message).map(|()| true),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "playtrace", &mut script);
            Ok(std::io::stdout().write_all(&script).map(|()| true)?)
        }
    }
}

/// `println!` would panic on a closed pipe.
fn say(line: impl std::fmt::Display) -> std::io::Result<()> {
    writeln!(std::io::stdout(), "{line}")
}

fn complain(message: &str) {
    // There is nowhere left to report a failure to report.
    let _ = writeln!(std::io::stderr(), "playtrace: {message}");
}

/// A course with faults in its files would give results with parts missing.
fn ensure_whole(course: &Course) -> anyhow::Result<()> {
    let faults: Vec<_> = course.errors().map(ToString::to_string).collect();
    anyhow::ensure!(faults.is_empty(), "the course has faults:\n{}", faults.join("\n"));
    Ok(())
}

/// Shows a progress bar, on a terminal, while `work` runs.
fn with_progress<T: Send>(work: impl FnOnce(&Watch) -> T + Send) -> T {
    let watch = Watch::default();
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}").unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(0).with_style(style);
    std::thread::scope(|scope| {
        let worker = scope.spawn(|| work(&watch));
        while !worker.is_finished() {
            let (done, total) = watch.progress();
            bar.set_length(total as u64);
            bar.set_position(done as u64);
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        bar.finish_and_clear();
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
