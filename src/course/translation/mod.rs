//! A course in another language: files beside the originals, such as `board.pl.md` and `exercise.pl.yaml`.

mod phrases;
mod review;
mod start;
#[cfg(test)]
mod tests;
mod words;

use std::sync::Arc;

pub use phrases::Phrases;
pub use review::{Version, stamp_in, with_stamp};
pub use words::Words;

use super::format::COURSE_FILE;
use super::links::find_image;
use super::{Body, Choice, Course, Exercise, Page, Prose, files, load};
use crate::folder::Files;
use crate::text;
use crate::views::View;
use crate::words::Language;

/// The name of a file's translation.
pub fn beside(file: &str, language: &str) -> String {
    let (stem, ending) = file.rsplit_once('.').unwrap_or((file, ""));
    format!("{stem}.{language}.{ending}")
}

/// The file that this one translates, if it is named as a translation.
pub fn original_of(file: &str) -> Option<String> {
    let (rest, ending) = file.rsplit_once('.').filter(|(_, ending)| matches!(*ending, "md" | "yaml"))?;
    let (stem, _) =
        rest.rsplit_once('.').filter(|(_, code)| code.len() == 2 && code.bytes().all(|it| it.is_ascii_lowercase()))?;
    Some(format!("{stem}.{ending}"))
}

fn read(files: &Files, file: &str) -> Option<String> {
    text::decode_file(file, files.get(file).filter(|bytes| bytes.len() as u64 <= text::LARGEST_SOURCE)?).ok()
}

/// One language's share of a course's files. What cannot be read is taken as missing, and is reported by the review.
#[derive(Clone, Copy)]
struct Translator<'a> {
    files: &'a Files,
    language: Language,
}

impl Course {
    /// In the language that is in use, as far as it has been translated.
    pub fn translated(&self) -> Self {
        self.original().into_translated()
    }

    /// In the language that it was written in.
    pub fn original(&self) -> Self {
        load::course(self.files.clone(), self.unread.clone())
    }

    pub(super) fn into_translated(mut self) -> Self {
        let borrows = self.pages().any(|page| page.is_borrowed);
        let (files, built_in) = (self.files.clone(), if borrows { files::built_in() } else { Files::new() });
        let [own, lent] = [&files, &built_in].map(|files| Translator { files, language: Language::current() });
        replace(&mut self.title, Some(&own.words(COURSE_FILE).title));
        for translator in [own, lent] {
            translator.glossary(&mut self);
        }
        for chapter in &mut self.chapters {
            let list = format!("lessons/{}/chapter.yaml", chapter.id);
            let words = if files.contains_key(&list) { own } else { lent }.words(&list);
            replace(&mut chapter.title, Some(&words.title));
            replace(&mut chapter.summary, Some(&words.summary));
            for page in chapter.pages.iter_mut().map(Arc::make_mut) {
                if page.is_borrowed { lent } else { own }.page(page);
            }
        }
        self.unlink_the_absent();
        self
    }
}

fn replace(text: &mut String, translated: Option<&String>) {
    if let Some(translated) = translated.filter(|translated| !translated.trim().is_empty() && !text.is_empty()) {
        translated.trim_end().clone_into(text);
    }
}

fn retitle(views: &mut [View], words: &Words) {
    for title in views.iter_mut().filter_map(|view| view.title.as_mut()) {
        replace(title, words.phrases.get(title));
    }
}

impl Translator<'_> {
    fn words(self, file: &str) -> Words {
        Words::read(self.files, &beside(file, self.language.code())).unwrap_or_default()
    }

    fn prose(self, markdown: &str, file: &str) -> Option<Prose> {
        let mut prose = Prose::parse(markdown);
        for image in prose.images_mut() {
            image.bytes = find_image(self.files, &image.source, file).map(|(_, bytes)| bytes).unwrap_or_default();
        }
        (!prose.blocks.is_empty()).then_some(prose)
    }

    /// A course may define a term of the built-in one in its own way, and then keeps its own definition.
    fn glossary(self, course: &mut Course) {
        let lists = self.files.keys().filter(|file| file.ends_with("/chapter.yaml"));
        for list in lists.filter(|list| self.files.contains_key(&beside(list, self.language.code()))) {
            let words = self.words(list);
            for (name, definition) in Words::read(self.files, list).unwrap_or_default().glossary {
                if let Some(term) =
                    course.glossary.get_mut(&name.to_lowercase()).filter(|it| it.definition == definition)
                {
                    replace(&mut term.name, words.phrases.get(&name));
                    replace(&mut term.definition, words.glossary.get(&name));
                }
            }
        }
    }

    fn page(self, page: &mut Page) {
        let file = beside(&format!("lessons/{}.md", page.id), self.language.code());
        if let Some(mut prose) = read(self.files, &file).and_then(|markdown| self.prose(&markdown, &file)) {
            replace(&mut page.title, prose.take_title().as_ref());
            if !prose.blocks.is_empty() {
                page.prose = prose;
            }
        }
        if page.views.iter().any(|view| view.title.is_some()) {
            retitle(&mut page.views, &self.words(&format!("lessons/{}/chapter.yaml", super::chapter_of(&page.id))));
        }
        for exercise in page.exercises.iter_mut().map(Arc::make_mut) {
            self.exercise(exercise);
        }
    }

    /// Only what the exercise has is replaced, so a test stays sealed.
    fn exercise(self, exercise: &mut Exercise) {
        let file = exercise.file("exercise.yaml");
        let words = self.words(&file);
        replace(&mut exercise.title, Some(&words.title));
        for (prose, markdown) in [(&mut exercise.task, &words.task), (&mut exercise.explanation, &words.explanation)] {
            if let Some(translated) = self.prose(markdown, &file).filter(|_| !prose.blocks.is_empty()) {
                *prose = translated;
            }
        }
        for (index, hint) in exercise.hints.iter_mut().enumerate() {
            replace(hint, words.hints.get(index));
        }
        retitle(&mut exercise.views, &words);
        match &mut exercise.body {
            Body::Code(code) => {
                for mistake in &mut code.mistakes {
                    replace(&mut mistake.message, words.mistakes.get(&mistake.name));
                }
                code.phrases = Phrases::new(words.phrases);
            }
            Body::Prediction(prediction) => {
                for (answer, message) in &mut prediction.wrong {
                    replace(message, words.wrong.get(answer));
                }
            }
            Body::Choice(options) => self.options(options, &words, &file),
        }
    }

    /// An option keeps its id, and can be named by its wording in any language.
    fn options(self, options: &mut [Choice], words: &Words, file: &str) {
        let all = Language::ALL.map(|language| Self { language, ..self }.words(file));
        for (index, option) in options.iter_mut().enumerate() {
            let (id, text) = (option.id().to_owned(), option.text.clone());
            let wordings = all.iter().filter_map(|words| Some(words.option(index, &id, &text)?.text.clone()));
            option.wordings = wordings.chain([text.clone()]).filter(|wording| !wording.is_empty()).collect();
            if let Some(translated) = words.option(index, &id, &text) {
                replace(&mut option.text, Some(&translated.text));
                option.reason.iter_mut().for_each(|reason| replace(reason, Some(&translated.reason)));
                option.id = Some(id);
            }
        }
    }
}
