//! A course as one file to hand out, whole or as a test.

use anyhow::{Context, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::format::{COURSE_FILE, ChapterFile, CourseFile, ExerciseFile};
use super::markdown::for_students;
use super::secrets::Secret;
use super::translation::{Words, with_stamp};
use super::{Body, Course, Exercise, Fault, Gravity, chapter_of, definition, load, name_of, original_of, yaml};
use crate::folder::Files;
use crate::project::{is_picture, is_python, last_part};
use crate::words::t;
use crate::{archive, syntax, text};

pub struct Pack {
    pub bytes: Vec<u8>,
    /// What was left out, and what students could find out.
    pub warnings: Vec<Fault>,
}

struct Packer<'a> {
    course: &'a Course,
    files: Files,
    /// None, unless it is a test.
    secrets: Vec<Secret<'a>>,
    warnings: Vec<Fault>,
}

impl Course {
    /// The course must be whole.
    pub fn pack(&self, as_test: bool) -> anyhow::Result<Pack> {
        let course = &self.original();
        let secrets = if as_test { Secret::all(course) } else { Vec::new() };
        let mut packer = Packer { course, files: self.files.clone(), secrets, warnings: Vec::new() };
        for stray in self.faults.iter().filter(|fault| fault.gravity == Gravity::Stray) {
            packer.leave_out(&stray.file, t!("pack-stray"));
        }
        packer.clean_prose()?;
        packer.clean_translations(as_test)?;
        if as_test {
            packer.seal_exercises()?;
            packer.leave_out_solutions();
            packer.relist_pages()?;
            packer.rewrite(COURSE_FILE, |file: CourseFile| CourseFile { test: true, ..file })?;
        }
        packer.leave_out_the_unused()?;
        packer.fit_translations()?;
        packer.warnings.sort();
        packer.warnings.dedup();
        Ok(Pack { bytes: archive::pack(&packer.files)?, warnings: packer.warnings })
    }
}

impl<'a> Packer<'a> {
    fn own_exercises(&self) -> impl Iterator<Item = &'a Exercise> + use<'a> {
        self.course
            .pages()
            .filter(|page| !page.is_borrowed)
            .flat_map(|page| &page.exercises)
            .map(|exercise| &**exercise)
    }

    fn text(&self, file: &str) -> Option<String> {
        text::decode_file(file, self.files.get(file)?).ok()
    }

    fn put(&mut self, file: &str, text: &str) {
        self.files.insert(file.to_owned(), text::as_utf8(text).into());
    }

    fn warn(&mut self, file: &str, message: String) {
        self.warnings.push(Fault::new(file, 1, message).into_warning());
    }

    fn leave_out(&mut self, file: &str, message: String) {
        self.files.remove(file);
        self.warn(file, message);
    }

    fn read<T: DeserializeOwned>(&self, file: &str) -> anyhow::Result<T> {
        let source = self.text(file).with_context(|| t!("cannot-read", path = file))?;
        yaml::parse(file, &source).map_err(|fault| anyhow::anyhow!("{fault}"))
    }

    /// Writing a file again also drops its comments.
    fn rewrite<T: Serialize + DeserializeOwned>(
        &mut self,
        file: &str,
        change: impl FnOnce(T) -> T,
    ) -> anyhow::Result<()> {
        let changed = yaml::write(&change(self.read(file)?))?;
        self.put(file, &changed);
        Ok(())
    }

    fn cleaned(&mut self, file: &str, markdown: &str) -> String {
        let mut found = Vec::new();
        let cleaned = for_students(markdown, |code| {
            let secret = self.secrets.iter().find(|secret| secret.is_quoted_in(code));
            secret.map(|secret| found.push(secret.exercise)).is_some()
        });
        for exercise in found {
            self.warn(file, t!("pack-block", id = exercise.id.as_str()));
        }
        cleaned
    }

    fn clean_prose(&mut self) -> anyhow::Result<()> {
        let pages: Vec<_> = self.files.keys().filter(|file| file.ends_with(".md")).cloned().collect();
        for file in pages {
            let markdown = self.text(&file).with_context(|| t!("pack-not-text", file = file.to_string()))?;
            let cleaned = self.cleaned(&file, &markdown);
            self.put(&file, &cleaned);
        }
        for file in self.own_exercises().map(|exercise| exercise.file("exercise.yaml")) {
            let old: ExerciseFile = self.read(&file)?;
            let (task, explanation) = (self.cleaned(&file, &old.task), for_students(&old.explanation, |_| false));
            if (&task, &explanation) != (&old.task, &old.explanation) {
                self.rewrite(&file, |old| ExerciseFile { task, explanation, ..old })?;
            }
        }
        Ok(())
    }

    /// Each is written anew, since a copy of the original could hold any of its keys.
    fn clean_translations(&mut self, as_test: bool) -> anyhow::Result<()> {
        for (file, original) in self.course.translations().filter(|(file, _)| file.ends_with(".yaml")) {
            let mut words: Words = self.read(file)?;
            (words.task, words.explanation) =
                (self.cleaned(file, &words.task), for_students(&words.explanation, |_| false));
            if as_test && file.starts_with("exercises/") {
                words = words.sealed(&self.read(&original)?);
            }
            self.put(file, &yaml::write(&words)?);
        }
        Ok(())
    }

    /// Packing changes originals and translations alike, so one that was up to date still is. Phrases go with what said them.
    fn fit_translations(&mut self) -> anyhow::Result<()> {
        let (whole, packed) = (self.course, load::course(self.files.clone(), Vec::new()));
        for (file, original) in packed.translations() {
            let digest = |course: &Course| course.version(&original, &original).ok().map(|version| version.digest());
            let old = whole.version(file, &original).ok().and_then(|version| version.stamp);
            let stamp = if old == digest(whole) { digest(&packed) } else { old };
            if !file.ends_with(".md") {
                let known = packed.phrases_in(&original);
                self.rewrite(file, |mut words: Words| {
                    words.phrases.retain(|phrase, _| known.iter().any(|(known, _)| known == phrase));
                    Words { original: stamp.unwrap_or_default(), ..words }
                })?;
            } else if let Some(stamp) = stamp {
                self.put(file, &with_stamp(&self.text(file).unwrap_or_default(), &stamp));
            }
        }
        Ok(())
    }

    /// Of each exercise's folder, only what is named here stays.
    fn seal_exercises(&mut self) -> anyhow::Result<()> {
        for exercise in self.own_exercises() {
            let is_shown = |name: &str| {
                matches!(original_of(name).as_deref().unwrap_or(name), "exercise.yaml" | "starter.py" | "program.py")
                    || is_picture(name)
            };
            self.files.retain(|file, _| file.strip_prefix(&exercise.file("")).is_none_or(is_shown));
            self.rewrite(&exercise.file("exercise.yaml"), ExerciseFile::sealed)?;
        }
        Ok(())
    }

    fn leave_out_solutions(&mut self) {
        let names: Vec<_> =
            self.files.keys().filter(|file| !file.ends_with(".yaml") && !file.ends_with(".md")).cloned().collect();
        for file in &names {
            if matches!(last_part(file), "given.py" | "starter.py") && file.starts_with("exercises/") {
                self.cut_solutions_from(file);
            } else if let Some(secret) =
                self.text(file).and_then(|text| self.secrets.iter().find(|it| it.is_in(file, &text)))
            {
                self.leave_out(file, t!("pack-solves", id = secret.exercise.id.as_str()));
            }
        }
        while let Some((file, module)) = names.iter().find_map(|file| Some((file, self.lost_import(file)?))) {
            self.leave_out(file, t!("pack-needs", module = module));
        }
    }

    /// An answer cannot do without these files, but gets the student's own function in place of what is cut.
    fn cut_solutions_from(&mut self, file: &str) {
        let Some(mut text) = self.text(file) else { return };
        let owner = self.own_exercises().find(|exercise| exercise.file("starter.py") == file);
        let mut messages = Vec::new();
        for secret in self.secrets.iter().filter(|secret| owner.is_none_or(|owner| owner.id != secret.exercise.id)) {
            let (id, function) = (&secret.exercise.id, secret.exercise.function());
            let can_go = owner.is_none_or(|owner| owner.function() != function);
            match function.and_then(|function| definition(&text, function)) {
                Some(own) if can_go && secret.is_in(file, &text) => {
                    text.replace_range(own, "");
                    messages.push(t!("pack-function", id = id.to_string()));
                }
                _ if secret.is_quoted_in(&text) => messages.push(t!("pack-gives-away", id = id.to_string())),
                _ => {}
            }
        }
        if !messages.is_empty() {
            self.put(file, &text);
        }
        for message in messages {
            self.warn(file, message);
        }
    }

    /// A file that has been left out, although this lesson's or question's program imports it.
    fn lost_import(&self, file: &str) -> Option<String> {
        let is_shown = file.starts_with("lessons/") && is_python(file) || last_part(file) == "program.py";
        let chapter = file.split('/').nth(1).filter(|_| is_shown)?;
        let mut modules =
            syntax::imports(&self.text(file)?).into_iter().map(|name| format!("lessons/{chapter}/{name}.py"));
        modules.find(|module| self.course.files.contains_key(module) && !self.files.contains_key(module))
    }

    /// Takes the programs that have gone out of the lists, and with them the questions about them.
    fn relist_pages(&mut self) -> anyhow::Result<()> {
        for chapter in &self.course.chapters {
            let list = format!("lessons/{}/chapter.yaml", chapter.id);
            let listed_in = if self.files.contains_key(&list) { list.as_str() } else { COURSE_FILE };
            for page in chapter.pages.iter().filter(|page| page.is_borrowed && !page.exercises.is_empty()) {
                self.warn(listed_in, t!("pack-borrowed", id = page.id.as_str()));
            }
            let Ok(mut file) = self.read::<ChapterFile>(&list) else { continue };
            for (entry, page) in file.pages.iter_mut().zip(&chapter.pages).filter(|(_, page)| !page.is_borrowed) {
                let has = |packer: &Self, name: &str| {
                    packer.files.contains_key(&format!("lessons/{}/{name}", chapter_of(&page.id)))
                };
                let has_program = page.program.as_ref().is_some_and(|program| has(self, program.name()));
                if !has_program {
                    *entry = entry.bare();
                }
                for exercise in &page.exercises {
                    if !self.keeps(exercise, has_program) {
                        entry.exercises.iter_mut().for_each(|names| names.retain(|name| name != name_of(&exercise.id)));
                    }
                }
            }
            self.put(&list, &yaml::write(&file)?);
        }
        Ok(())
    }

    fn keeps(&mut self, exercise: &Exercise, page_has_program: bool) -> bool {
        let Body::Prediction(prediction) = &exercise.body else { return true };
        let is_kept = if prediction.has_own_program {
            self.files.contains_key(&exercise.file("program.py"))
        } else {
            page_has_program
        };
        let id = exercise.id.as_str();
        let fate = if is_kept { t!("pack-prediction-kept", id = id) } else { t!("pack-prediction-lost", id = id) };
        self.warn(&exercise.file("exercise.yaml"), fate);
        is_kept
    }

    /// What only a solution or a note used goes too. The rest must open.
    fn leave_out_the_unused(&mut self) -> anyhow::Result<()> {
        loop {
            let packed = load::course(self.files.clone(), Vec::new());
            let errors: Vec<_> = packed.errors().map(Fault::to_string).collect();
            ensure!(errors.is_empty(), t!("pack-faulty", faults = errors.join("\n")));
            let count = self.files.len();
            self.files
                .retain(|file, _| !packed.faults.iter().any(|it| it.gravity == Gravity::Stray && it.file == *file));
            if self.files.len() == count {
                return Ok(());
            }
        }
    }
}
