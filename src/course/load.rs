//! Turns a course's files into a [`Course`], noting every fault on the way.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Chapter, Content, Course, Fault, Link, Page, Prose, name_of, script, yaml};
use crate::folder::{Files, Folder};
use crate::plan::Inputs;
use crate::protocol::{Module, Program};
use crate::recording::{Moment, Path, SourceFile};
use crate::text;
use crate::views::View;

const FORMAT: u32 = 1;
const COURSE_FILE: &str = "lessons/course.yaml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CourseFile {
    #[serde(rename = "format")]
    _format: u32,
    id: String,
    title: String,
    chapters: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChapterFile {
    title: String,
    #[serde(default)]
    summary: String,
    #[serde(default)]
    glossary: BTreeMap<String, String>,
    pages: Vec<PageEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PageEntry {
    name: String,
    program: Option<String>,
    start: Option<String>,
    fails: Option<String>,
    frames: Option<usize>,
    #[serde(default)]
    views: Vec<View>,
    #[serde(default)]
    exercises: Vec<String>,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    typed: Vec<String>,
    #[serde(default)]
    keys: Vec<String>,
    #[serde(default)]
    clicks: Vec<String>,
}

pub(super) struct Loader {
    pub course: Course,
    ids: BTreeSet<String>,
    used: BTreeSet<String>,
    /// Folders whose list of contents could not be read, so nothing in them can be called stray.
    pub unknown: Vec<String>,
    /// What answers in the chapter being loaded may rely on so far.
    pub given: Vec<Module>,
}

pub fn course(files: Files, faults: Vec<Fault>) -> Course {
    let course = Course { files, faults, ..Course::default() };
    let mut loader =
        Loader { course, ids: BTreeSet::new(), used: BTreeSet::new(), unknown: Vec::new(), given: Vec::new() };
    if loader.chapters().is_some() {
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
        match self.course.files.get(file) {
            None => self.fault(named_in, clue, format!("{file} is missing")),
            Some(bytes) if bytes.len() as u64 > text::LARGEST_SOURCE => {
                self.fault(file, "", "this file is larger than 2 MB")
            }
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
            self.fault(file, name, format!("`{name}` is not a name: use lower-case letters, digits, - and _"));
        } else if self.ids.insert(id.to_owned()) {
            return true;
        } else {
            self.fault(file, name, format!("the id `{id}` is used twice"));
        }
        false
    }

    /// The files below `prefix`, or only those directly in it.
    pub fn folder(&self, prefix: &str, deep: bool) -> Folder {
        let inside = self
            .course
            .files
            .iter()
            .filter_map(|(path, bytes)| Some((path.strip_prefix(prefix)?.to_owned(), bytes.clone())));
        Folder::Memory(Arc::new(inside.filter(|(path, _)| deep || !path.contains('/')).collect()))
    }

    pub fn check_views(&mut self, views: &[View], file: &str) {
        for view in views {
            if let Some(key) = view.missing_key() {
                self.fault(file, view.picture.id, format!("this view needs `{key}`"));
            }
            for path in view.paths().filter(|path| Path::parse(path).is_none()) {
                self.fault(file, path, format!("`{path}` is not a path such as board[1][j] or hero.x"));
            }
        }
    }

    fn chapters(&mut self) -> Option<()> {
        let crate::text::Version { format } = self.yaml(COURSE_FILE, COURSE_FILE, "")?;
        if format != FORMAT {
            self.fault(
                COURSE_FILE,
                "format",
                format!("this Playtrace reads format {FORMAT}, not {format}; a newer one may"),
            );
            return None;
        }
        let file: CourseFile = self.yaml(COURSE_FILE, COURSE_FILE, "")?;
        self.claim("/", &file.id, COURSE_FILE).then_some(())?;
        (self.course.id, self.course.title) = (file.id, file.title);
        for id in &file.chapters {
            match self.chapter(id) {
                Some(chapter) => self.course.chapters.push(chapter),
                None => self.unknown.extend([format!("lessons/{id}/"), format!("exercises/{id}/")]),
            }
        }
        Some(())
    }

    fn chapter(&mut self, id: &str) -> Option<Chapter> {
        self.claim(id, id, COURSE_FILE).then_some(())?;
        let path = format!("lessons/{id}/chapter.yaml");
        let file: ChapterFile = self.yaml(&path, COURSE_FILE, id)?;
        for (term, definition) in file.glossary {
            if self.course.definition(&term).is_some() {
                self.fault(&path, &format!("{term}:"), format!("the glossary already has `{term}`"));
            }
            self.course.glossary.insert(term, definition);
        }
        let mut optional = |file: String| self.has(&file).then(|| self.text(&file, &path, "")).flatten();
        let (game, given) = (optional(format!("lessons/{id}/game.py")), optional(format!("exercises/{id}/given.py")));
        self.given =
            given.map(|text| Module { file: SourceFile::new("given.py", text), export: None }).into_iter().collect();
        let cover = format!("lessons/{id}/cover.png");
        self.used.insert(cover.clone());
        let folder = self.folder(&format!("lessons/{id}/"), true);
        if file.title.trim().is_empty() {
            self.fault(&path, "title", "the title is empty");
        }
        if file.pages.is_empty() {
            self.fault(&path, "pages", "a chapter needs at least one page");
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
        let folders: Vec<_> = entry.exercises.iter().map(|name| format!("exercises/{chapter}/{name}/")).collect();
        let (clue, prose_file) = (format!("name: {}", entry.name), format!("lessons/{id}.md"));
        let program_name = entry.program.unwrap_or_else(|| format!("{}.py", entry.name));
        let claimed = self.claim(&id, &entry.name, &list);
        let markdown = self.text(&prose_file, &list, &clue);
        let source = self.text(&format!("lessons/{chapter}/{program_name}"), &list, &clue);
        let (true, Some(markdown), Some(source)) = (claimed, markdown, source) else {
            self.unknown.extend(folders);
            return None;
        };
        let mut prose = Prose::parse(&markdown);
        let title = prose.take_title().unwrap_or_else(|| {
            self.fault(&prose_file, "", "a page begins with its title, as `# Title`");
            entry.name.clone()
        });
        for block in &prose.blocks {
            if let Content::Exercise(name) = &block.content
                && !entry.exercises.contains(name)
            {
                self.fault(
                    &prose_file,
                    &format!("{{{{{name}"),
                    format!("`{name}` is not among this page's exercises in chapter.yaml"),
                );
            }
        }
        self.check_views(&entry.views, &list);

        let program = Program::new(program_name, source);
        let presses =
            entry.keys.iter().map(|text| script::key(text)).chain(entry.clicks.iter().map(|text| script::click(text)));
        let presses =
            presses.filter_map(|press| press.map_err(|message| self.fault(&list, &clue, message)).ok()).collect();
        let frames = entry.frames.unwrap_or(program.kind().opening_frames());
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
        };
        for (name, folder) in entry.exercises.iter().zip(folders) {
            match self.exercise(&page, name, &list) {
                Some(exercise) => page.exercises.push(Arc::new(exercise)),
                None => self.unknown.push(folder),
            }
        }
        Some(page)
    }

    /// The links that can be checked without running anything.
    fn check_links(&mut self) {
        let course = &self.course;
        let mut faults = Vec::new();
        for (file, prose) in course.pages().flat_map(|page| page.all_prose()) {
            let is_page = file.ends_with(".md");
            let mut fault = |line, message: String| {
                faults.push(Fault::new(&file, if is_page { line } else { course.line_with(&file, "](", 1) }, message));
            };
            for (line, link) in prose.links() {
                let may_be_unread = |id: &str| self.unknown.iter().any(|folder| folder.contains(super::chapter_of(id)));
                match link {
                    Link::Term(term) if course.definition(term).is_none() => {
                        fault(line, format!("the glossary has no `{term}`"))
                    }
                    Link::Page(id) if course.page(id).is_none() && !may_be_unread(id) => {
                        fault(line, format!("there is no page or exercise `{id}`"))
                    }
                    Link::Unknown(target) => fault(
                        line,
                        format!("`{target}` is not a link that starts with at:, line:, cell:, term: or page:"),
                    ),
                    _ => {}
                }
            }
            for block in &prose.blocks {
                let text: String =
                    block.spans().iter().filter(|span| !span.code).map(|span| span.text.as_str()).collect();
                if ["at:", "line:", "cell:", "term:", "page:"]
                    .iter()
                    .any(|kind| text.contains(&format!("]({kind}")) || text.contains(&format!("](<{kind}")))
                {
                    fault(
                        block.line,
                        "a link here is shown as text; put its target between < and >, and write \\< or \\> inside it"
                            .to_owned(),
                    );
                }
            }
        }
        self.course.faults.extend(faults);
    }

    /// A file is in use if the course lists it, or a program in its folder mentions it.
    fn check_strays(&mut self) {
        let files = &self.course.files;
        let is_mentioned = |path: &str| {
            let mut parts = path.splitn(3, '/');
            let (area, chapter, rest) = (parts.next()?, parts.next()?, parts.next()?);
            let name = rest.split(['/', '.']).next()?;
            let is_translation = rest.ends_with(".md") && self.used.contains(&format!("{area}/{chapter}/{name}.md"));
            let can_be_opened = (area == "lessons" || !rest.contains('/')) && !rest.ends_with(".md");
            let prefix = format!("{area}/{chapter}/");
            let mut programs = files
                .iter()
                .filter(|(other, _)| other.starts_with(&prefix) && other.ends_with(".py") && *other != path);
            let mentions = |text: String| {
                if rest.ends_with(".py") {
                    text.contains(&format!("import {name}")) || text.contains(&format!("from {name}"))
                } else {
                    text.contains(name)
                }
            };
            let is_picture = rest.starts_with("data/");
            Some(
                is_translation
                    || is_picture
                    || can_be_opened && programs.any(|(_, bytes)| text::decode(bytes).is_ok_and(mentions)),
            )
        };
        let is_known =
            |path: &String| self.used.contains(path) || self.unknown.iter().any(|folder| path.starts_with(folder));
        let strays = files.keys().filter(|path| !is_known(path) && is_mentioned(path) != Some(true));
        let faults: Vec<_> = strays.map(|path| Fault::stray(path)).collect();
        self.course.faults.extend(faults);
    }
}

impl Page {
    /// Its own prose and that of its exercises, each with its file.
    pub fn all_prose(&self) -> Vec<(String, &Prose)> {
        let exercises = self.exercises.iter().flat_map(|exercise| {
            [&exercise.task, &exercise.explanation].map(|prose| (exercise.file("exercise.yaml"), prose))
        });
        std::iter::once((format!("lessons/{}.md", self.id), &self.prose)).chain(exercises).collect()
    }

    /// The exercises that the prose does not place, which go at the end.
    pub fn unplaced_exercises(&self) -> impl Iterator<Item = &Arc<super::Exercise>> {
        let is_placed = |id: &str| {
            self.prose
                .blocks
                .iter()
                .any(|block| matches!(&block.content, Content::Exercise(name) if name == name_of(id)))
        };
        self.exercises.iter().filter(move |exercise| !is_placed(&exercise.id))
    }
}
