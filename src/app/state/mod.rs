//! What the window knows and does, apart from how it looks. Nothing here needs a window to be tested.

pub mod arrangement;
pub mod assistant;
pub mod bench;
pub mod bookmarks;
pub mod card;
pub mod chain;
pub mod changes;
pub mod comparison;
pub mod controls;
pub mod difference;
pub mod document;
pub mod editing;
pub mod fold;
pub mod jukebox;
pub mod manner;
pub mod panes;
pub mod project;
pub mod prompt;
pub mod search;
pub mod stepper;
pub mod stops;
pub mod task;
pub mod watch;
