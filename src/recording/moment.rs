//! Moments named by what happens, so that they survive an edit of the program.

use super::{Recording, Site, SiteId, StepKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Moment {
    End,
    /// The step at which the run's error was raised.
    Error,
    /// The nth time (from 1) that the line containing this text is about to run.
    Line(String, usize),
}

impl Moment {
    /// Reads `end`, `error`, `some code` or `some code @3`.
    pub fn parse(text: &str) -> Self {
        let counted = text.rsplit_once('@').and_then(|(code, count)| Some((code, count.trim().parse().ok()?)));
        match (text.trim(), counted) {
            ("end", _) => Self::End,
            ("error", _) => Self::Error,
            (_, Some((code, count))) => Self::Line(code.trim().to_owned(), count),
            (code, None) => Self::Line(code.to_owned(), 1),
        }
    }

    /// The first line (from 1) of `source` that contains `code`.
    pub fn line_of(code: &str, source: &str) -> Option<u32> {
        source.lines().position(|line| line.contains(code)).map(|index| index as u32 + 1)
    }

    pub fn find(&self, recording: &Recording) -> Option<usize> {
        match self {
            Self::End => recording.ending.is_some().then(|| recording.end()),
            Self::Error => recording.failure()?.step,
            Self::Line(code, count) => {
                let line = Self::line_of(code, &recording.files.first()?.text)?;
                recording.visits(line).nth(count.checked_sub(1)?)
            }
        }
    }
}

impl std::fmt::Display for Moment {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::End => write!(formatter, "end"),
            Self::Error => write!(formatter, "error"),
            Self::Line(code, 1) => write!(formatter, "{code}"),
            Self::Line(code, count) => write!(formatter, "{code} @{count}"),
        }
    }
}

impl Recording {
    /// The first statement that starts on a line.
    pub fn statement_on(&self, file: usize, line: u32) -> Option<SiteId> {
        let is_it = |site: &Site| site.file == file && site.line == line && site.kind.is_statement();
        self.sites.iter().position(is_it).map(|site| site as SiteId)
    }

    /// Each step at which the statement starting on `line` of the main file is about to run.
    pub fn visits(&self, line: u32) -> impl Iterator<Item = usize> + '_ {
        self.visits_in(0, line)
    }

    pub fn visits_in(&self, file: usize, line: u32) -> impl Iterator<Item = usize> + '_ {
        let wanted = self.statement_on(file, line);
        (self.start()..self.end()).filter(move |&step| {
            self.step(step).map(|step| step.site) == wanted && self.kind(step) == Some(StepKind::Statement)
        })
    }
}
