//! The parts of the window. Each is given what it shows, and asks for changes with an action or its result.

pub mod alerts;
mod arranger;
pub mod browser;
mod card;
pub mod class;
pub mod code;
pub mod compare;
mod console;
pub mod contents;
mod counts;
pub mod dialogs;
mod editor;
mod feedback;
mod history;
pub mod home;
pub mod lesson;
mod marks;
pub mod notices;
pub mod palette;
pub mod pictures;
pub mod prompt;
mod question;
mod sheet;
mod sketch;
mod stage;
mod status;
pub mod tabs;
mod tile;
mod timeline;
pub mod top_bar;
pub mod transport;
mod versions;
mod watches;
pub mod why;

pub use stage::{Room, Stage};
