//! What a course's files refer to, and the files that nothing refers to.

use std::sync::Arc;

use super::load::Loader;
use super::{Course, Fault, Link, Prose};
use crate::folder::Files;
use crate::text;
use crate::words::t;

/// The path and the bytes of an image that a file names.
pub fn find_image(files: &Files, source: &str, named_in: &str) -> Result<(String, Arc<[u8]>), String> {
    if source.contains("://") {
        return Err(t!("fault-image-on-web", source = source.to_string()));
    }
    let mut parts: Vec<_> = named_in.split('/').collect();
    parts.pop();
    for part in source.split(['/', '\\']).filter(|part| *part != ".") {
        if part == ".." {
            parts.pop().ok_or_else(|| t!("fault-image-outside", source = source.to_string()))?;
        } else {
            parts.push(part);
        }
    }
    let path = parts.join("/").replace("%20", " ");
    let bytes = files.get(&path).cloned().ok_or_else(|| t!("fault-missing", file = path.as_str()))?;
    let reader = image::ImageReader::new(std::io::Cursor::new(&bytes)).with_guessed_format();
    let size = reader.ok().and_then(|reader| reader.into_dimensions().ok());
    size.map(|_| (path.clone(), bytes)).ok_or_else(|| t!("fault-not-image", path = path.to_string()))
}

impl Course {
    /// A borrowed page, or one in a test, may refer to what this course does not have.
    pub(super) fn unlink_the_absent(&mut self) {
        let ids = self.pages().flat_map(|page| page.exercises.iter().map(|it| &it.id).chain([&page.id]));
        let ids: Vec<_> = ids.chain(self.chapters.iter().map(|chapter| &chapter.id)).cloned().collect();
        let pages = self.chapters.iter_mut().flat_map(|chapter| &mut chapter.pages);
        for page in pages.filter(|page| page.is_borrowed || self.is_test).map(Arc::make_mut) {
            let has_program = page.program.is_some();
            let is_dead = |link: &Link| {
                link.needs_program() && !has_program || matches!(link, Link::Page(id) if !ids.contains(id))
            };
            page.prose.unlink(is_dead);
            for exercise in page.exercises.iter_mut().map(Arc::make_mut) {
                exercise.task.unlink(is_dead);
                exercise.explanation.unlink(is_dead);
            }
        }
    }
}

impl Loader {
    /// Reads prose, and finds its images beside its `file`.
    pub fn prose(&mut self, markdown: &str, file: &str) -> Prose {
        let mut prose = Prose::parse(markdown);
        for image in prose.images_mut() {
            match find_image(&self.course.files, &image.source, file) {
                Ok((path, bytes)) => {
                    self.used.insert(path);
                    image.bytes = bytes;
                }
                Err(message) => self.fault(file, &image.source, message),
            }
        }
        prose
    }

    /// Translations are in use, and so are the images that they show.
    pub fn note_translations(&mut self) {
        let course = &self.course;
        for (file, original) in course.translations() {
            self.used.insert(file.clone());
            if !text::decode(&course.files[file]).is_ok_and(|source| source.contains("![")) {
                continue;
            }
            let texts = course.version(file, &original).map(|version| version.texts).unwrap_or_default();
            for mut prose in texts.values().map(|text| Prose::parse(text)) {
                let found = prose.images_mut().into_iter().map(|image| find_image(&course.files, &image.source, file));
                self.used.extend(found.flatten().map(|(path, _)| path));
            }
        }
    }

    /// The links that can be checked without running anything.
    pub fn check_links(&mut self) {
        let course = &self.course;
        let mut faults = Vec::new();
        for (file, prose) in course.pages().filter(|page| !page.is_borrowed).flat_map(|page| page.all_prose()) {
            let is_page = file.ends_with(".md");
            let mut fault = |line, message: String| {
                faults.push(Fault::new(&file, if is_page { line } else { course.line_with(&file, "](", 1) }, message));
            };
            for (line, link) in prose.links() {
                let may_be_unread = |id: &str| self.unknown.iter().any(|folder| folder.contains(super::chapter_of(id)));
                match link {
                    Link::Term(term) if course.term(term).is_none() => {
                        fault(line, t!("fault-no-term", term = term.to_string()))
                    }
                    Link::Page(id) if course.page(id).is_none() && !may_be_unread(id) => {
                        fault(line, t!("fault-no-page", id = id.to_string()))
                    }
                    Link::Unknown(target) => fault(line, t!("fault-bad-link", target = target.to_string())),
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
                    fault(block.line, t!("fault-link-as-text"));
                }
            }
        }
        self.course.faults.extend(faults);
    }

    /// A file is in use if the course lists it, or a program in its folder mentions it.
    pub fn check_strays(&mut self) {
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
            let is_asset = crate::project::is_asset(rest);
            Some(
                is_translation
                    || is_asset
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
