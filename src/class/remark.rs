//! What a teacher should know about how a class's work was read.

use crate::words::messages;

messages! {
    pub enum Remark {
        Refused { path: String, cause: String } => "remark-refused",
        Unreadable { path: String, cause: String } => "remark-unreadable",
        Unmatched { path: String } => "remark-unmatched",
        NotText { path: String } => "remark-not-text",
        OtherArchive { path: String } => "remark-other-archive",
        SeveralExercises { path: String, exercises: String } => "remark-several-exercises",
        Guessed { path: String, exercises: String } => "remark-guessed",
        Superseded { path: String, exercise: String, graded: String } => "remark-superseded",
        Nameless { path: String } => "remark-nameless",
        OtherCourse { path: String, course: String } => "remark-other-course",
        OtherName { path: String, student: String, name: String } => "remark-other-name",
        Namesakes { student: String } => "remark-namesakes",
        NoAnswers { student: String } => "remark-no-answers",
        NotListed { student: String } => "remark-not-listed",
        Missing { student: String } => "remark-missing",
    }
}
