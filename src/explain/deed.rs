//! Everything that can be said about a step. The words are in `i18n`.

use super::Cause;
use crate::words::messages;

messages! {
    /// What a step is about to do.
    pub enum Deed {
        Enter { function: String } => "deed-enter",
        EnterWith { function: String, arguments: String } => "deed-enter-with",
        HandBack { function: String, value: String } => "deed-hand-back",
        Raise { error: String } => "deed-raise",
        Call { function: String } => "deed-call",
        NextTurn { target: String, item: String } => "deed-next-turn",
        NoItemsLeft => "deed-no-items-left",
        LoopGoesOn => "deed-loop-goes-on",
        LoopEnds => "deed-loop-ends",
        BlockRuns => "deed-block-runs",
        BlockSkipped => "deed-block-skipped",
        DefineFunction { name: String } => "deed-define-function",
        DefineClass { name: String } => "deed-define-class",
        Import { names: String } => "deed-import",
        Break => "deed-break",
        Continue => "deed-continue",
        Pass => "deed-pass",
        Try => "deed-try",
        Set { place: Location, value: String, more: usize } => "deed-set",
        Write { place: Location, value: String, more: usize } => "deed-write",
        Read { place: Location, value: String } => "deed-read",
        Print { text: String } => "deed-print",
        WorkOutResult => "deed-work-out-result",
        RunLine { line: usize } => "deed-run-line",
        End { why: Cause } => "deed-end",
    }
}

messages! {
    /// Where a cell is.
    pub enum Location {
        Name { name: String } => "location-name",
        Key { key: String } => "location-key",
        InSet => "location-in-set",
        InGrid { row: String, column: usize } => "location-in-grid",
        Index { index: usize } => "location-index",
    }
}
