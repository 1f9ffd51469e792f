//! Something wrong with a course's files, for its author.

use std::fmt;

use crate::words::t;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    pub file: String,
    pub line: u32,
    pub message: String,
    pub gravity: Gravity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gravity {
    Error,
    /// A file that nothing uses takes nothing away from the course.
    Stray,
    /// It works, but probably not as meant.
    Warning,
}

impl Fault {
    pub fn new(file: &str, line: u32, message: impl Into<String>) -> Self {
        Self { file: file.to_owned(), line, message: message.into(), gravity: Gravity::Error }
    }

    pub fn stray(file: &str) -> Self {
        Self { gravity: Gravity::Stray, ..Self::new(file, 1, t!("fault-stray")) }
    }

    pub fn into_warning(self) -> Self {
        Self { gravity: Gravity::Warning, ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let message = match self.gravity {
            Gravity::Warning => t!("fault-warning", fault = self.message.as_str()),
            _ => self.message.clone(),
        };
        write!(formatter, "{}:{}: {message}", self.file, self.line)
    }
}
