//! The files that a translator starts from.

use super::words::OptionWords;
use super::{Words, beside, read, with_stamp};
use crate::course::{Course, chapter_of, yaml};
use crate::syntax;
use crate::words::Language;

impl Course {
    /// What a YAML file's translation may list under `phrases`, each with whether a student is likely to read it.
    pub(in crate::course) fn phrases_in(&self, file: &str) -> Vec<(String, bool)> {
        let pages = self.pages().filter(|page| format!("lessons/{}/chapter.yaml", chapter_of(&page.id)) == file);
        let exercise = self.exercises().find(|exercise| exercise.file("exercise.yaml") == file);
        let views = pages.flat_map(|page| &page.views).chain(exercise.iter().flat_map(|exercise| &exercise.views));
        let terms = Words::read(&self.files, file).unwrap_or_default().glossary.into_keys();
        let said = exercise.and_then(|exercise| exercise.code()).map(|code| syntax::strings(&code.cases));
        let said = said.into_iter().flatten().map(|string| {
            let is_sentence =
                string.is_returned && string.text.contains(' ') && string.text.contains(char::is_lowercase);
            (string.text, is_sentence)
        });
        terms.chain(views.filter_map(|view| view.title.clone())).map(|phrase| (phrase, true)).chain(said).collect()
    }

    /// All that a translation of a YAML file has to say, in the original's words.
    pub(super) fn words_to_translate(&self, file: &str) -> Words {
        let words = Words::read(&self.files, file).unwrap_or_default();
        let option = |option: &OptionWords| OptionWords { id: option.id().to_owned(), ..option.clone() };
        let phrases = self.phrases_in(file).into_iter().filter(|(_, is_read)| *is_read);
        Words {
            options: words.options.iter().map(option).collect(),
            phrases: phrases.map(|(phrase, _)| (phrase.clone(), phrase)).collect(),
            ..words
        }
    }

    /// The name and text of each file that a translation lacks. The course must be whole, and in its own language.
    pub fn untranslated(&self, language: Language) -> anyhow::Result<Vec<(String, String)>> {
        let mut files = Vec::new();
        for file in self.worded.iter().filter(|file| !self.files.contains_key(&beside(file, language.code()))) {
            let digest = self.version(file, file).map_err(|fault| anyhow::anyhow!("{fault}"))?.digest();
            let text = match file.ends_with(".md") {
                true => with_stamp(&read(&self.files, file).unwrap_or_default(), &digest),
                false => yaml::write(&Words { original: digest, ..self.words_to_translate(file) })?,
            };
            files.push((beside(file, language.code()), text));
        }
        Ok(files)
    }
}
