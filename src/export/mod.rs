//! Printable HTML: a course with its answer key, and a class's results. Each file stands alone.

mod class;
mod course;
mod feedback;
mod html;

pub use class::report;
pub use course::files;
pub use feedback::feedback;
