//! All that students and teachers read, apart from the course, from the Fluent files in `i18n`.

mod language;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
pub use language::Language;

#[derive(rust_embed::Embed)]
#[folder = "i18n"]
#[include = "*.ftl"]
struct Translations;

/// The messages of the language in use.
pub fn loader() -> &'static FluentLanguageLoader {
    static LOADERS: [OnceLock<FluentLanguageLoader>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    let language = Language::current();
    LOADERS[language as usize].get_or_init(|| {
        let loader = fluent_language_loader!();
        let code = language.code().parse().expect("each language's code is well formed");
        loader.load_languages(&Translations, &[code]).expect("each language is embedded, and tested");
        // The marks that isolate right-to-left text would be drawn as boxes.
        loader.set_use_isolating(false);
        loader
    })
}

/// A message by its id. The id and its arguments are checked when compiling.
macro_rules! t {
    ($($arguments:tt)*) => {
        i18n_embed_fl::fl!($crate::words::loader(), $($arguments)*)
    };
}
pub(crate) use t;

/// 1234567 as "1,234,567".
pub fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => t!("thousands", thousands = grouped(thousands), rest = format!("{:03}", number % 1000)),
    }
}

/// "Title: text".
pub fn labelled(label: &str, text: &str) -> String {
    t!("labelled", label = label, text = text)
}

/// Puts things in the order that a dictionary of the language has for their names.
pub fn sort<T>(things: &mut [T], name: impl Fn(&T) -> &str) {
    let locale = Language::current().code().parse::<icu_locale_core::Locale>().map(Into::into).unwrap_or_default();
    if let Ok(collator) = icu_collator::Collator::try_new(locale, Default::default()) {
        things.sort_by(|first, second| collator.compare(name(first), name(second)));
    }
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

/// A message that is kept for long, and so is put into words each time that it is shown.
#[derive(Clone)]
pub struct Said {
    /// Words of the course that it repeats, which Fluent cannot translate.
    pub quote: String,
    say: Arc<dyn Fn(&str) -> String + Send + Sync>,
}

impl Said {
    pub fn new(say: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self::quoting(String::new(), move |_| say())
    }

    pub fn quoting(quote: String, say: impl Fn(&str) -> String + Send + Sync + 'static) -> Self {
        Self { quote, say: Arc::new(say) }
    }

    pub fn text(&self) -> String {
        (self.say)(&self.quote)
    }
}

impl From<String> for Said {
    fn from(text: String) -> Self {
        Self::quoting(text, str::to_owned)
    }
}
