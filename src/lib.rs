//! Playtrace: a desktop course that teaches Python and data structures through games you can rewind.
//!
//! The command line is the public interface. `docs/architecture.md` describes what is behind it.

mod app;
#[cfg(feature = "benchmark")]
mod benchmark;
mod check;
mod cli;
mod course;
mod disk;
mod explain;
mod export;
mod folder;
mod plan;
mod progress;
mod protocol;
mod recording;
mod replay;
mod runner;
mod shapes;
mod syntax;
mod text;
mod views;
mod why;
mod words;
mod worker;

pub use cli::main;
