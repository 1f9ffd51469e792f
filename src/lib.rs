//! Playtrace: a desktop course that teaches Python and data structures through games you can rewind.
//!
//! The command line is the public interface. `docs/architecture.md` describes what is behind it.

mod app;
mod archive;
mod assist;
#[cfg(feature = "benchmark")]
mod benchmark;
mod canvas;
mod check;
mod class;
mod cli;
mod course;
mod disk;
mod explain;
mod export;
mod folder;
mod plan;
mod progress;
mod project;
mod protocol;
mod recording;
mod reference;
mod replay;
mod runner;
mod shapes;
mod sound;
mod syntax;
mod terminal;
mod text;
mod views;
mod why;
mod words;
mod worker;

pub use cli::main;
