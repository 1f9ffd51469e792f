//! The languages that Playtrace speaks, and which one it is speaking.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Dutch,
    German,
    Polish,
    Chinese,
}

#[cfg(not(test))]
static CURRENT: std::sync::RwLock<Language> = std::sync::RwLock::new(Language::English);

#[cfg(test)]
thread_local! {
    /// Tests share a process, and must not change each other's language.
    static CURRENT: std::cell::Cell<Language> = const { std::cell::Cell::new(Language::English) };
}

#[cfg(not(test))]
impl Language {
    pub fn current() -> Self {
        *CURRENT.read().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    pub fn choose(self) {
        *CURRENT.write().unwrap_or_else(std::sync::PoisonError::into_inner) = self;
    }
}

#[cfg(test)]
impl Language {
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn choose(self) {
        CURRENT.set(self);
    }
}

impl Language {
    pub const ALL: [Self; 5] = [Self::English, Self::Dutch, Self::German, Self::Polish, Self::Chinese];

    /// As it stands in the names of files.
    pub fn code(self) -> &'static str {
        ["en", "nl", "de", "pl", "zh"][self as usize]
    }

    /// What its own speakers call it.
    pub fn name(self) -> &'static str {
        ["English", "Nederlands", "Deutsch", "Polski", "简体中文"][self as usize]
    }

    /// From a code, or a locale such as `de-AT` or `zh_CN.UTF-8`.
    pub fn of(locale: &str) -> Option<Self> {
        let code = locale.trim().split(['-', '_', '.', '@']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The first of the user's languages that Playtrace has.
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|locale| Self::of(&locale)).unwrap_or_default()
    }
}

impl std::str::FromStr for Language {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::of(text).ok_or_else(|| format!("the languages are {}", Self::ALL.map(Self::code).join(", ")))
    }
}
