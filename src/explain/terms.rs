//! The parts that an explanation's sentences share.

use crate::words::{self, Argument, Value, messages, t};

messages! {
    /// What a sentence is about, as it begins that sentence.
    pub enum Subject {
        Code { code: String } => "it-code",
        List => "it-list",
        Function => "it-function",
        BeforeDot => "it-before-dot",
        BeforeSquare => "it-before-square",
        BeforeRound => "it-before-round",
    }
}

messages! {
    /// A type as a beginner would say it.
    pub enum Type {
        Whole => "type-whole",
        Decimal => "type-decimal",
        Text => "type-text",
        Truth => "type-truth",
        Nothing => "type-nothing",
        Dictionary => "type-dictionary",
        Function => "type-function",
        List => "type-list",
        Tuple => "type-tuple",
        Set => "type-set",
        Range => "type-range",
        Module => "type-module",
        Object { class: String } => "type-object",
    }
}

messages! {
    /// A character that comes with pasted code.
    pub enum Pasted {
        CurlyQuote => "pasted-curly-quote",
        NoBreakSpace => "pasted-no-break-space",
        SpecialSpace => "pasted-special-space",
        Dash => "pasted-dash",
        Times => "pasted-times",
        WideBracket => "pasted-wide-bracket",
        WideComma => "pasted-wide-comma",
        WideColon => "pasted-wide-colon",
        WideMark => "pasted-wide-mark",
    }
}

impl Subject {
    /// The code, where that is known.
    pub fn named(code: Option<&str>, otherwise: Self) -> Self {
        code.map_or(otherwise, |code| Self::Code { code: code.to_owned() })
    }
}

impl Type {
    /// From Python's name for it.
    pub fn of(name: &str) -> Self {
        match name {
            "int" => Self::Whole,
            "float" => Self::Decimal,
            "str" => Self::Text,
            "bool" => Self::Truth,
            "NoneType" | "None" => Self::Nothing,
            "dict" => Self::Dictionary,
            "function" | "builtin_function_or_method" | "method" | "builtin_method" => Self::Function,
            "list" => Self::List,
            "tuple" => Self::Tuple,
            "set" => Self::Set,
            "range" => Self::Range,
            "module" => Self::Module,
            _ => Self::Object { class: name.to_owned() },
        }
    }
}

/// Pieces of code, each with the value it had.
#[derive(Clone, Debug, PartialEq)]
pub struct Facts(pub Vec<(String, String)>);

impl Argument for Facts {
    fn value(&self) -> Value {
        words::joined(self.0.iter().map(|(code, value)| t!("fact", code = code.as_str(), value = value.as_str())))
            .into()
    }
}
