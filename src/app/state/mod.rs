//! What the window knows and does, apart from how it looks. Nothing here needs a window to be tested.

pub mod bench;
pub mod comparison;
pub mod difference;
pub mod editing;
pub mod stepper;
pub mod stops;
pub mod task;
