//! Makes an exercise of a teacher's program, and adds it to their course.

use std::path::Path;

use anyhow::{Context, ensure};

use super::format::{COURSE_FILE, CourseFile, ExerciseFile, FORMAT};
use super::{ExerciseKind, Fault, files, load, yaml};
use crate::folder::Files;
use crate::plan::Inputs;
use crate::recording::{CallId, Recording, quote};
use crate::words::t;
use crate::{disk, syntax, text};

/// Each new exercise gets a page in this chapter, from where its teacher can move it.
const CHAPTER: &str = "my-exercises";
const CALLS_SEARCHED: usize = 1000;
const MOST_EXAMPLES: usize = 8;

pub struct Draft {
    pub title: String,
    pub task: String,
    pub source: String,
    /// What the program imports and opens.
    pub files: Files,
    /// Those of the run that the teacher has seen.
    pub inputs: Inputs,
}

/// What students are to do.
#[derive(Clone, PartialEq)]
pub enum Wanted {
    /// With the arguments of one call on each line of `examples`.
    Function {
        name: String,
        examples: String,
    },
    Program,
    Prediction,
}

impl Wanted {
    /// What can be asked about a program. Its run supplies each function's examples.
    pub fn all(source: &str, recording: Option<&Recording>) -> Vec<Self> {
        let function = |name: String| {
            let examples = recording.map(|recording| calls_of(&name, recording)).unwrap_or_default();
            Self::Function { name, examples }
        };
        syntax::functions(source).into_iter().map(function).chain([Self::Program, Self::Prediction]).collect()
    }
}

/// The arguments of the first different calls, as far as they can be written down.
fn calls_of(function: &str, recording: &Recording) -> String {
    let mut lines = Vec::new();
    for (call, about) in recording.calls.iter().enumerate().take(CALLS_SEARCHED).skip(1) {
        let state = recording.state_at(about.steps.start);
        let frame = state.frame(call as CallId);
        if frame.function != function {
            continue;
        }
        let arguments: Vec<_> = frame.variables.iter().map(|variable| state.repr(variable.value)).collect();
        let line = if arguments.is_empty() { "()".to_owned() } else { arguments.join(", ") };
        if syntax::Literal::parse(&line).is_some() && !lines.contains(&line) && lines.len() < MOST_EXAMPLES {
            lines.push(line);
        }
    }
    lines.join("\n")
}

fn name_from(title: &str) -> String {
    let words = title.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = words
        .take(6)
        .collect::<Vec<_>>()
        .join("-")
        .to_lowercase()
        .replace(|c: char| c != '-' && !c.is_alphanumeric() || c.is_uppercase(), "");
    if name.is_empty() { "exercise".to_owned() } else { name }
}

impl Draft {
    fn typed(&self) -> Vec<String> {
        let lines = self.inputs.lines.iter().filter_map(|(_, line)| line.strip_suffix('\n'));
        lines.map(str::to_owned).collect()
    }

    /// The files of the exercise's own folder.
    fn exercise(&self, wanted: &Wanted) -> anyhow::Result<Vec<(&'static str, String)>> {
        let mut file = ExerciseFile {
            title: self.title.trim().to_owned(),
            task: self.task.trim().to_owned(),
            ..ExerciseFile::default()
        };
        let mut files = match wanted {
            Wanted::Function { name, examples } => {
                file.function = Some(name.clone());
                let calls =
                    examples.lines().map(|line| line.trim().trim_end_matches(',')).filter(|line| !line.is_empty());
                let calls: String = calls
                    .map(|call| if call == "()" { "    (),\n".to_owned() } else { format!("    ({call},),\n") })
                    .collect();
                ensure!(!calls.is_empty(), t!("draft-needs-examples"));
                let cases = format!("EXAMPLES = [\n{calls}]\n");
                ensure!(syntax::is_sound(&cases), t!("draft-examples-unsound"));
                let solution = syntax::definitions(&self.source, name).context(t!("draft-unsound"))?;
                let starter = syntax::without_body(&self.source, name).context(t!("draft-unsound"))?;
                vec![("solution.py", solution), ("starter.py", starter), ("check.py", cases)]
            }
            Wanted::Program => {
                file.kind = ExerciseKind::Program;
                let typed: Vec<_> = self.typed().iter().map(|line| quote(line)).collect();
                let cases = format!("EXAMPLES = [\n    [{}],\n]\n", typed.join(", "));
                vec![
                    ("solution.py", self.source.clone()),
                    ("starter.py", format!("# {}\n", t!("draft-starter"))),
                    ("check.py", cases),
                ]
            }
            Wanted::Prediction => {
                (file.kind, file.seed, file.typed) = (ExerciseKind::PredictOutput, self.inputs.seed, self.typed());
                vec![("program.py", self.source.clone())]
            }
        };
        files.push(("exercise.yaml", yaml::write(&file)?));
        Ok(files)
    }

    /// Starts a course in `folder` if there is none, and gives the exercise's id. Unless the course would
    /// open with it, nothing is written.
    pub fn add_to(&self, wanted: &Wanted, folder: &Path) -> anyhow::Result<String> {
        let is_new = !folder.join("lessons").exists();
        let old = if is_new { Files::new() } else { files::read(folder)?.0 };
        let text_of = |file: &str| old.get(file).map(|bytes| text::decode(bytes)).transpose();
        let is_free = |name: &str| {
            let (exercise, page) = (format!("exercises/{CHAPTER}/{name}/"), format!("lessons/{CHAPTER}/{name}-page."));
            !old.keys().any(|file| file.starts_with(&exercise) || file.starts_with(&page))
        };
        let name = text::free_name(&name_from(&self.title), '-', is_free);

        let mut new: Vec<_> = self
            .exercise(wanted)?
            .into_iter()
            .map(|(file, text)| (format!("exercises/{CHAPTER}/{name}/{file}"), text))
            .collect();
        new.push((format!("lessons/{CHAPTER}/{name}-page.md"), format!("# {}\n", self.title.trim())));
        let list = format!("lessons/{CHAPTER}/chapter.yaml");
        let entry = format!("name: {name}-page\nexercises: [\"{name}\"]");
        let append = |file: &str, source: &str, key, item| {
            yaml::append(source, key, item)
                .map(|text| (file.to_owned(), text))
                .with_context(|| t!("draft-cannot-list", file = file))
        };
        if let Some(source) = text_of(&list)? {
            new.push(append(&list, &source, "pages", &entry)?);
        } else {
            let title = serde_json::json!(t!("draft-chapter"));
            new.push((list, format!("title: {title}\npages:\n  - {}\n", entry.replace('\n', "\n    "))));
            new.push(match text_of(COURSE_FILE)? {
                Some(source) => append(COURSE_FILE, &source, "chapters", CHAPTER)?,
                None => (COURSE_FILE.to_owned(), yaml::write(&new_course(folder))?),
            });
        }
        let mut new: Vec<_> = new.into_iter().map(|(file, text)| (file, text::as_utf8(&text).into())).collect();
        let area = if *wanted == Wanted::Prediction { "lessons" } else { "exercises" };
        for (file, bytes) in &self.files {
            let file = format!("{area}/{CHAPTER}/{file}");
            ensure!(old.get(&file).is_none_or(|other| other == bytes), t!("name-taken", name = file));
            new.insert(0, (file, bytes.clone()));
        }

        let course = load::course(old.clone().into_iter().chain(new.clone()).collect(), Vec::new());
        let id = format!("{CHAPTER}/{name}");
        let fault = course.errors().next().map(Fault::to_string);
        ensure!(course.exercise(&id).is_some(), fault.unwrap_or_else(|| t!("draft-cannot-list", file = COURSE_FILE)));
        // The lists come last, so the course opens whenever this is cut short.
        for (file, bytes) in new {
            disk::write(&folder.join(file), &bytes)?;
        }
        Ok(id)
    }
}

fn new_course(folder: &Path) -> CourseFile {
    let title = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
    CourseFile {
        format: FORMAT,
        id: format!("{}-course", name_from(&title)),
        title,
        chapters: vec![CHAPTER.to_owned()],
        test: false,
    }
}
