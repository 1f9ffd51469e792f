//! All that students and teachers read, apart from the course, from the Fluent files in `i18n`.

use std::sync::LazyLock;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};

#[derive(rust_embed::Embed)]
#[folder = "i18n"]
struct Translations;

pub static WORDS: LazyLock<FluentLanguageLoader> = LazyLock::new(|| {
    let loader = fluent_language_loader!();
    loader.load_fallback_language(&Translations).expect("English is embedded, and checked when compiling");
    // The marks that isolate right-to-left text would be drawn as boxes.
    loader.set_use_isolating(false);
    loader
});

/// A message by its id. The id and its arguments are checked when compiling.
macro_rules! t {
    ($($arguments:tt)*) => {
        i18n_embed_fl::fl!($crate::words::WORDS, $($arguments)*)
    };
}
pub(crate) use t;

/// 1234567 as "1,234,567".
pub fn grouped(number: usize) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

/// Pieces of code, such as "`a` and `b`".
pub fn listed(pieces: &[String]) -> String {
    joined(pieces.iter().map(|piece| format!("`{piece}`")))
}

/// "a and b and c".
pub fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().reduce(|first, second| t!("both", first = first, second = second)).unwrap_or_default()
}

/// Sentences, one after another.
pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().reduce(|first, second| t!("one-then-another", first = first, second = second)).unwrap_or_default()
}

pub type Value = fluent::FluentValue<'static>;

/// Something that can stand in a message.
pub trait Argument {
    fn value(&self) -> Value;
}

impl Argument for String {
    fn value(&self) -> Value {
        self.clone().into()
    }
}

impl Argument for char {
    fn value(&self) -> Value {
        self.to_string().into()
    }
}

impl Argument for usize {
    fn value(&self) -> Value {
        (*self).into()
    }
}

/// Declares an enum whose variants are messages, with their fields as arguments. `Display` gives the words.
macro_rules! messages {
    ($(#[$doc:meta])* pub enum $name:ident {
        $($variant:ident $({ $($field:ident: $kind:ty),* })? => $id:literal,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name {
            $($variant $({ $($field: $kind),* })?,)*
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str(&match self {
                    $(Self::$variant $({ $($field),* })? => {
                        $crate::words::t!($id $($(, $field = $crate::words::Argument::value($field))*)?)
                    })*
                })
            }
        }

        impl $crate::words::Argument for $name {
            fn value(&self) -> $crate::words::Value {
                self.to_string().into()
            }
        }
    };
}
pub(crate) use messages;
