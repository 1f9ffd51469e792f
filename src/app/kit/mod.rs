//! The parts that panels are built from.

pub mod direction;
pub mod highlight;
pub mod icons;
pub mod inks;
pub mod listings;
pub mod prose;
pub mod splits;
pub mod widgets;
