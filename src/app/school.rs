//! Handing work in, handing a course out, and looking at a class's answers.

use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::chooser::Request;
use super::command::{Command, Errand};
use super::navigate::Target;
use super::panels::dialogs::Dialog;
use super::panels::new_exercise::NewExercise;
use super::state::bench::Bench;
use super::state::stepper::Landing;
use super::{App, Screen};
use crate::class::Mark;
use crate::course::{Body, Exercise};
use crate::progress::{self, HandIn};
use crate::text::{free_name, shorten};
use crate::words::{labelled, t};
use crate::{disk, export};

/// A forgotten ending would hide the file from Open, and from whoever checks the class.
fn as_zip(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    if !crate::archive::is_archive(&path) {
        path.add_extension("zip");
    }
    path
}

impl App {
    /// The folder of a course that is being written.
    pub(super) fn course_folder(&self) -> Option<&Path> {
        self.reloader.as_ref().map(|reloader| reloader.folder.as_path()).filter(|folder| folder.is_dir())
    }

    pub(super) fn ask_for_school_path(&mut self, errand: Errand) {
        let (student, title) = (&self.settings.student, self.course.title.as_str());
        let request = match (errand, self.course_folder()) {
            (Errand::HandIn, _) if student.is_empty() => return self.dialog = Some(Dialog::Name(String::new(), true)),
            (Errand::HandIn, _) => Request::new(errand, &format!("{student} - {title}"), None),
            (Errand::PackCourse | Errand::PackTest, None) => return self.notices.tell(t!("notice-nothing-to-pack")),
            (Errand::PackCourse, Some(folder)) => Request::new(errand, title, folder.parent()),
            (Errand::PackTest, Some(folder)) => Request::new(errand, &t!("test-title", title = title), folder.parent()),
            _ if self.class.graded().is_none() => return self.show_screen(Screen::Class),
            _ => Request::new(errand, "", self.class.source().parent()),
        };
        self.choose(request);
    }

    pub(super) fn take_name(&mut self, name: String, hands_in: bool) {
        self.settings.student = name;
        self.save_settings();
        if hands_in {
            self.ask_for_path(Errand::HandIn);
        }
    }

    pub(super) fn hand_in(&mut self, path: &Path) -> anyhow::Result<()> {
        let path = as_zip(path);
        let label = HandIn { student: self.settings.student.clone(), course: self.course.id.clone() };
        let count = self.progress.hand_in(&label, &path)?;
        self.dialog = Some(Dialog::HandedIn(t!(
            "handed-in",
            count = count,
            name = label.student,
            path = path.display().to_string()
        )));
        Ok(())
    }

    pub(super) fn pack(&mut self, path: &Path, as_test: bool) -> anyhow::Result<()> {
        let is_mended =
            self.reloader.iter().flat_map(|it| &it.faults).all(|fault| fault.gravity != crate::course::Gravity::Error);
        ensure!(self.course.is_whole() && is_mended, t!("notice-mend-first"));
        let (path, pack) = (as_zip(path), self.course.pack(as_test)?);
        disk::write(&path, &pack.bytes)?;
        let warnings = pack.warnings.iter().map(|warning| format!("`{}` {}", warning.file, warning.message));
        let saved = t!("notice-saved", path = path.display().to_string());
        self.dialog = Some(Dialog::Packed(std::iter::once(saved).chain(warnings).collect()));
        Ok(())
    }

    pub(super) fn begin_exercise(&mut self) {
        let usual = || progress::projects_folder(&self.home).join(t!("draft-course"));
        let folder = self.course_folder().map_or_else(usual, Path::to_owned);
        match self.benches.get(self.tab) {
            Some(bench) if bench.kind().has_canvas() => self.notices.tell(t!("draft-no-sketch")),
            Some(bench) => self.dialog = Some(Dialog::NewExercise(Box::new(NewExercise::of(bench, &folder)))),
            None => self.notices.tell(t!("notice-no-program")),
        }
    }

    pub(super) fn show_new_exercise(&mut self, folder: &Path, id: String) -> anyhow::Result<()> {
        self.open_course(Some(folder))?;
        self.open(Target::Id(id.clone()));
        self.notices
            .tell_until_closed(t!("draft-added", path = folder.join("exercises").join(&id).display().to_string()));
        self.check_chapter_of(id);
        Ok(())
    }

    pub(super) fn check_class(&mut self, work: &Path) {
        self.class.grade(work, &self.course, &self.wake);
        self.show_screen(Screen::Class);
    }

    /// Into a new folder, so that nothing of the teacher's is replaced.
    pub(super) fn save_results(&mut self, within: &Path) -> anyhow::Result<()> {
        let Some(class) = self.class.graded() else { return Ok(()) };
        let folder = within.join(free_name(&t!("class-results"), ' ', |name| !within.join(name).exists()));
        disk::write(&folder.join("marks.csv"), &class.marks_csv(self.class.separator)?)?;
        disk::write(&folder.join("totals.csv"), &class.totals_csv(self.class.separator)?)?;
        disk::write(&folder.join("class.html"), export::report(class).as_bytes())?;
        for (file, html) in export::feedback(class) {
            disk::write(&folder.join("feedback").join(file), html.as_bytes())?;
        }
        self.notices.tell_until_closed(t!("class-saved", path = folder.display().to_string()));
        self.class.ignore(folder);
        Ok(())
    }

    /// Code runs on the case that decided its verdict; a prediction has its question's program.
    pub(super) fn show_answer(&mut self, student: Option<String>, exercise: &Exercise, mark: &Mark) {
        let verdict = &mark.verdict;
        let plan = match &exercise.body {
            Body::Code(code) => {
                let source = verdict.definitions.as_ref().filter(|_| code.function.is_some()).unwrap_or(&mark.answer);
                code.plan_for(source, &verdict.case.clone().unwrap_or_default())
            }
            Body::Prediction(prediction) => prediction.plan.clone(),
            Body::Choice(_) => return,
        };
        let landing = Landing::at_case(Some(verdict), plan.program.text());
        let title = student.clone().unwrap_or_else(|| exercise.title.clone());
        let mut bench = Bench::fixed(title, plan, exercise.views.clone(), &mut self.progress);
        bench.run_script(Some(landing), &self.wake);
        self.show_alone(bench);
        self.manner.show_answer(exercise.id.clone(), mark.clone());
        if student.is_none() && !self.manner.is_presenting() {
            self.actions.push(Command::Present.into());
        }
    }

    /// What stands above a class's answer while it is stepped.
    pub(super) fn caption(&self) -> Option<String> {
        let (id, mark) = self.manner.answer()?;
        let exercise = self.course.exercise(id)?;
        let caption = if exercise.code().is_some() {
            mark.verdict.translated(exercise).sentence()
        } else {
            let answer = shorten(&mark.answer.trim().replace('\n', " / "), 60);
            let task = exercise.task.blocks.iter().map(|block| block.text()).collect::<Vec<_>>().join(" ");
            t!("class-predicted", task = task, answer = answer)
        };
        Some(labelled(&exercise.title, &shorten(&caption, 240)))
    }
}
