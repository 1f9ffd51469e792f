//! Turns a course's files into a [`Course`], noting every fault on the way.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::borrow::BUILT_IN;
use super::format::{COURSE_FILE, ChapterFile, CourseFile, FORMAT, PageEntry};
use super::{Chapter, Content, Course, Fault, Page, Term, script, yaml};
use crate::folder::{Files, Folder};
use crate::plan::Inputs;
use crate::protocol::{Module, Program};
use crate::recording::{Moment, Path, SourceFile};
use crate::text;
use crate::views::View;
use crate::words::t;

pub(super) struct Loader {
    pub course: Course,
    ids: BTreeSet<String>,
    pub used: BTreeSet<String>,
    /// Folders whose list of contents could not be read, so nothing in them can be called stray.
    pub unknown: Vec<String>,
    /// What answers in the chapter being loaded may rely on so far.
    pub given: Vec<Module>,
    pub builds_on: Vec<(String, String)>,
    pub built_in: LazyCell<Course>,
}

pub fn course(files: Files, faults: Vec<Fault>) -> Course {
    let course = Course { files, unread: faults.clone(), faults, ..Course::default() };
    let mut loader = Loader {
        course,
        ids: BTreeSet::new(),
        used: BTreeSet::new(),
        unknown: Vec::new(),
        given: Vec::new(),
        builds_on: Vec::new(),
        built_in: LazyCell::new(|| self::course(super::files::built_in(), Vec::new())),
    };
    if loader.chapters().is_some() {
        loader.course.unlink_the_absent();
        loader.note_translations();
        loader.check_links();
        loader.check_strays();
    }
    loader.course.faults.sort();
    loader.course.faults.dedup();
    loader.course
}

impl Loader {
    pub fn fault(&mut self, file: &str, clue: &str, message: impl Into<String>) {
        self.course.faults.push(self.course.fault(file, clue, message));
    }

    pub fn has(&self, file: &str) -> bool {
        self.course.files.contains_key(file)
    }

    /// A file's text. If it is missing, the fault is on the line of `named_in` that has `clue`.
    pub fn text(&mut self, file: &str, named_in: &str, clue: &str) -> Option<String> {
        self.used.insert(file.to_owned());
        if (file.ends_with(".md") || file.ends_with(".yaml")) && self.has(file) {
            self.course.worded.insert(file.to_owned());
        }
        match self.course.files.get(file) {
            None => self.fault(named_in, clue, t!("fault-missing", file = file.to_string())),
            Some(bytes) if bytes.len() as u64 > text::LARGEST_SOURCE => self.fault(file, "", t!("fault-over-2-mb")),
            Some(bytes) => match text::decode_file(file, bytes) {
                Ok(text) => return Some(text),
                Err(error) => self.course.faults.push(Fault::new(file, error.line() as u32, error.to_string())),
            },
        }
        None
    }

    pub fn yaml<T: DeserializeOwned>(&mut self, file: &str, named_in: &str, clue: &str) -> Option<T> {
        let source = self.text(file, named_in, clue)?;
        self.course.faults.extend(yaml::cut_by_comments(file, &source));
        let parsed = yaml::parse(file, &source);
        parsed.map_err(|fault| self.course.faults.push(fault)).ok()
    }

    /// Whether a name is well formed, and its id new.
    pub fn claim(&mut self, id: &str, name: &str, file: &str) -> bool {
        let allowed = |c: char| c.is_alphanumeric() && !c.is_uppercase() || c == '-' || c == '_';
        if name.is_empty() || !name.chars().all(allowed) {
            self.fault(file, name, t!("fault-bad-name", name = name.to_string()));
        } else if self.ids.insert(id.to_owned()) {
            return true;
        } else {
            self.fault(file, name, t!("fault-id-twice", id = id.to_string()));
        }
        false
    }

    /// The files below `prefix`, or only those directly in it.
    pub fn folder(&self, prefix: &str, deep: bool) -> Folder {
        let from = self.course.files.range(prefix.to_owned()..);
        let inside = from.map_while(|(path, bytes)| Some((path.strip_prefix(prefix)?.to_owned(), bytes.clone())));
        Folder::Memory(Arc::new(inside.filter(|(path, _)| deep || !path.contains('/')).collect()))
    }

    pub fn check_views(&mut self, views: &[View], file: &str) {
        for view in views {
            if let Some(key) = view.missing_key() {
                self.fault(file, view.picture.id, t!("fault-view-needs", key = key.to_string()));
            }
            for path in view.paths().filter(|path| Path::parse(path).is_none()) {
                self.fault(file, path, t!("fault-bad-path", path = path.to_string()));
            }
        }
    }

    fn chapters(&mut self) -> Option<()> {
        let crate::text::Version { format } = self.yaml(COURSE_FILE, COURSE_FILE, "")?;
        if format != FORMAT {
            self.fault(COURSE_FILE, "format", t!("fault-format", known = FORMAT, format = format.to_string()));
            return None;
        }
        let file: CourseFile = self.yaml(COURSE_FILE, COURSE_FILE, "")?;
        self.claim("/", &file.id, COURSE_FILE).then_some(())?;
        (self.course.id, self.course.title, self.course.is_test) = (file.id, file.title, file.test);
        for id in &file.chapters {
            let chapter = match id.strip_prefix(BUILT_IN) {
                Some(id) => self.borrow_chapter(id),
                None => self.chapter(id),
            };
            match chapter {
                Some(chapter) => self.course.chapters.push(chapter),
                None => self.unknown.extend([format!("lessons/{id}/"), format!("exercises/{id}/")]),
            }
        }
        self.borrow_terms();
        Some(())
    }

    fn chapter(&mut self, id: &str) -> Option<Chapter> {
        self.claim(id, id, COURSE_FILE).then_some(())?;
        let path = format!("lessons/{id}/chapter.yaml");
        let file: ChapterFile = self.yaml(&path, COURSE_FILE, id)?;
        for (term, definition) in file.glossary {
            if self.course.term(&term).is_some() {
                self.fault(&path, &format!("{term}:"), t!("fault-term-twice", term = term.to_string()));
            }
            self.course.glossary.insert(term.to_lowercase(), Term { name: term, definition });
        }
        let mut optional = |file: String| self.has(&file).then(|| self.text(&file, &path, "")).flatten();
        let (game, given) = (optional(format!("lessons/{id}/game.py")), optional(format!("exercises/{id}/given.py")));
        self.given =
            given.map(|text| Module { file: SourceFile::new("given.py", text), export: None }).into_iter().collect();
        self.builds_on.clear();
        let cover = format!("lessons/{id}/cover.png");
        self.used.insert(cover.clone());
        let folder = self.folder(&format!("lessons/{id}/"), true);
        if file.title.trim().is_empty() {
            self.fault(&path, "title", t!("fault-empty-title"));
        }
        if file.pages.is_empty() {
            self.fault(&path, "pages", t!("fault-no-pages"));
        }
        let pages = file.pages.into_iter().filter_map(|entry| self.page(id, entry, &folder).map(Arc::new)).collect();
        Some(Chapter {
            id: id.to_owned(),
            title: file.title,
            summary: file.summary,
            cover: self.course.files.get(&cover).cloned(),
            pages,
            game,
        })
    }

    fn page(&mut self, chapter: &str, entry: PageEntry, folder: &Folder) -> Option<Page> {
        let (id, list) = (format!("{chapter}/{}", entry.name), format!("lessons/{chapter}/chapter.yaml"));
        if entry.name.starts_with(BUILT_IN) {
            return self.borrow_page(&entry, &list);
        }
        let exercises = entry.exercises.clone().unwrap_or_default();
        let folders: Vec<_> = exercises.iter().map(|name| format!("exercises/{chapter}/{name}/")).collect();
        let (clue, prose_file) = (format!("name: {}", entry.name), format!("lessons/{id}.md"));
        let claimed = self.claim(&id, &entry.name, &list);
        let prose = self.text(&prose_file, &list, &clue).map(|markdown| self.prose(&markdown, &prose_file));

        let program_name = entry.program.clone().unwrap_or_else(|| format!("{}.py", entry.name));
        let program_file = format!("lessons/{chapter}/{program_name}");
        let is_linked =
            !self.course.is_test && prose.iter().flat_map(|it| it.links()).any(|(_, link)| link.needs_program());
        let has_program = self.has(&program_file) || entry != entry.bare() || is_linked;
        let source = if has_program { self.text(&program_file, &list, &clue).map(Some) } else { Some(None) };
        let (true, Some(mut prose), Some(source)) = (claimed, prose, source) else {
            self.unknown.extend(folders);
            return None;
        };
        let title = prose.take_title().unwrap_or_else(|| {
            self.fault(&prose_file, "", t!("fault-no-title"));
            entry.name.clone()
        });
        for block in &prose.blocks {
            if let Content::Exercise(name) = &block.content
                && !exercises.contains(name)
                && !self.course.is_test
            {
                self.fault(&prose_file, &format!("{{{{{name}"), t!("fault-unlisted-exercise", name = name.to_string()));
            }
        }
        self.check_views(&entry.views, &list);

        let program = source.map(|source| Program::new(program_name, source));
        let presses =
            entry.keys.iter().map(|text| script::key(text)).chain(entry.clicks.iter().map(|text| script::click(text)));
        let presses =
            presses.filter_map(|press| press.map_err(|message| self.fault(&list, &clue, message)).ok()).collect();
        let frames = entry.frames.or(program.as_ref().map(|program| program.kind().opening_frames())).unwrap_or(0);
        let script =
            Inputs { frames, gestures: script::gestures(presses), ..Inputs::seeded(entry.seed).typing(&entry.typed) };
        let start = entry.start.as_deref().map(Moment::parse);
        let mut page = Page {
            id,
            title,
            prose,
            program,
            folder: folder.clone(),
            script,
            start,
            fails: entry.fails,
            views: entry.views,
            exercises: Vec::new(),
            is_borrowed: false,
        };
        for (name, folder) in exercises.iter().zip(folders) {
            match self.exercise(&page, name, &list) {
                Some(exercise) => page.exercises.push(Arc::new(exercise)),
                None => self.unknown.push(folder),
            }
        }
        Some(page)
    }
}
