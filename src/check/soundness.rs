//! Proves a course sound by running everything in it.

use std::time::Duration;

use super::{Watch, judge, key, on_all_cores};
use crate::course::{Asks, Body, Code, Content, Course, Exercise, Fault, Link, Page, Prediction, chapter_of, name_of};
use crate::plan::{Inputs, Plan};
use crate::protocol::{Case, Finding, Judgement, Verdict};
use crate::recording::{Moment, Outcome, Path, Recording, SiteKind, StepKind};
use crate::runner::Run;
use crate::views::View;
use crate::words::t;

const RUN_TIME: Duration = Duration::from_secs(60);

/// A path is looked for at about this many steps, spread over the run.
const STEPS_SEARCHED: usize = 20_000;

enum Item<'a> {
    Page(&'a Page),
    Exercise(&'a Exercise),
}

/// Every fault in the course, or in one chapter, in order of file and line.
pub fn faults(course: &Course, chapter: Option<&str>, watch: &Watch) -> Vec<Fault> {
    let course = &course.original();
    let wanted = |id: &str| chapter.is_none_or(|chapter| chapter == chapter_of(id));
    let pages = || course.pages().filter(|page| !page.is_borrowed && wanted(&page.id));
    let exercises = pages().flat_map(|page| &page.exercises).map(|exercise| Item::Exercise(exercise));
    let items: Vec<_> = pages().map(|page| Item::Page(page)).chain(exercises).collect();
    let found = on_all_cores(&items, watch, |item| match item {
        Item::Page(page) => page_faults(course, page),
        Item::Exercise(exercise) => match &exercise.body {
            Body::Code(_) if exercise.is_sealed => Vec::new(),
            Body::Code(code) => code_faults(course, exercise, code),
            Body::Prediction(prediction) => prediction_faults(course, exercise, prediction),
            Body::Choice(_) => Vec::new(),
        },
    });
    let in_files = course.faults.iter().cloned().chain(course.translation_faults()).filter(|fault| {
        wanted(fault.file.split_once('/').map_or("", |(_, rest)| rest)) || fault.file.starts_with("lessons/course.")
    });
    let mut faults: Vec<_> = in_files.chain(found.into_iter().flatten()).collect();
    faults.sort();
    faults.dedup();
    faults
}

/// How a run's ending differs from what was promised, with the file and line to blame.
fn wrong_ending(recording: &Recording, fails: Option<&str>) -> Option<(Option<(String, u32)>, String)> {
    let ending = recording.ending.as_ref()?;
    let place = ending
        .failure
        .as_ref()
        .and_then(|failure| failure.place.as_ref())
        .map(|place| (place.file.name.clone(), place.line));
    let message = match (&ending.failure, fails) {
        (Some(failure), Some(kind)) if failure.kind == kind => return None,
        (Some(failure), _) if failure.kind == "EOFError" => {
            t!("fault-needs-input")
        }
        (Some(failure), _) => t!("fault-fails", kind = failure.kind.as_str(), message = failure.message.as_str()),
        (None, _) if ending.outcome != Outcome::Finished => crate::explain::outcome(ending.outcome).to_string(),
        (None, Some(kind)) => t!("fault-should-fail", kind = kind.to_string()),
        (None, None) => return None,
    };
    Some((place, message))
}

fn page_faults(course: &Course, page: &Page) -> Vec<Fault> {
    let Some(plan) = page.plan() else { return Vec::new() };
    let program = plan.program.clone();
    let folder = format!("lessons/{}", chapter_of(&page.id));
    let list = format!("{folder}/chapter.yaml");
    let entry = course.line_with(&list, &format!("name: {}", name_of(&page.id)), 1);
    let in_list = |clue: &str, message: String| Fault::new(&list, course.line_with(&list, clue, entry + 1), message);
    let run = Run::complete(plan, RUN_TIME);
    let recording = &run.read();
    if let Some((place, message)) = wrong_ending(recording, page.fails.as_deref()) {
        let (name, line) = place.unwrap_or((program.name().to_owned(), 1));
        return vec![Fault::new(&format!("{folder}/{name}"), line, message)];
    }
    let mut faults: Vec<_> =
        view_problems(&page.views, recording).map(|(clue, message)| in_list(clue, message)).collect();
    faults.extend(
        page.start
            .iter()
            .filter(|start| start.find(recording).is_none())
            .map(|start| in_list("start:", t!("fault-no-moment", at = start.to_string()))),
    );

    let console: Vec<_> = recording.console.text().lines().map(str::trim_end).collect();
    for (file, prose) in page.all_prose() {
        let is_page = file.ends_with(".md");
        let mut fault = |line, clue: &str, message: String| {
            faults.push(Fault::new(&file, course.line_with(&file, clue, if is_page { line } else { 1 }), message));
        };
        for (line, link) in prose.links() {
            match link {
                Link::At(moment) if moment.find(recording).is_none() => {
                    fault(line, "at:", t!("fault-no-moment", at = moment.to_string()))
                }
                Link::Line(code) if Moment::line_of(code, program.text()).is_none() => {
                    fault(line, "line:", t!("fault-no-line", code = code.to_string()))
                }
                Link::Cell(path) if !ever_exists(path, recording) => {
                    fault(line, "cell:", t!("fault-no-value", path = path.to_string()))
                }
                _ => {}
            }
        }
        for block in prose.blocks.iter().filter(|_| is_page) {
            if let Content::Code { language, text } = &block.content
                && language == "output"
            {
                let quoted: Vec<_> = text.lines().map(str::trim_end).collect();
                if quoted.is_empty() || !console.windows(quoted.len()).any(|lines| lines == quoted) {
                    fault(block.line, "", t!("fault-not-printed"));
                }
            }
        }
    }
    faults
}

/// Each name in the views that the run never has, with a message.
fn view_problems<'a>(views: &'a [View], recording: &'a Recording) -> impl Iterator<Item = (&'a str, String)> {
    let is_function = |name: &str| {
        let opening = format!("def {name}(");
        recording.sites.iter().any(|site| site.kind == SiteKind::Function && recording.source(site).contains(&opening))
    };
    let paths = views.iter().flat_map(View::paths).filter(|path| !ever_exists(path, recording));
    let functions = views.iter().flat_map(View::named_functions).filter(move |name| !is_function(name));
    (paths.map(|path| (path, t!("fault-view-value", path = path.to_string()))))
        .chain(functions.map(|name| (name, t!("fault-view-function", name = name.to_string()))))
}

fn ever_exists(path: &str, recording: &Recording) -> bool {
    let Some(path) = Path::parse(path) else {
        return false;
    };
    // A local variable is surest to have its value as its function returns.
    let mut seen = vec![0_u8; recording.sites.len()];
    let early_returns = (recording.start()..recording.end()).filter(|&step| {
        recording.step(step).filter(|_| recording.kind(step) == Some(StepKind::Return)).is_some_and(|step| {
            seen[step.site as usize] = seen[step.site as usize].saturating_add(1);
            seen[step.site as usize] < 20
        })
    });
    let spread = (recording.start()..recording.end()).step_by(1 + recording.end() / STEPS_SEARCHED);
    std::iter::once(recording.end())
        .chain(early_returns)
        .chain(spread)
        .any(|step| path.resolve(&recording.state_at(step)).is_some())
}

fn prediction_faults(course: &Course, exercise: &Exercise, prediction: &Prediction) -> Vec<Fault> {
    let file = exercise.file("exercise.yaml");
    match key(prediction) {
        Err(problem) => {
            let key = if matches!(prediction.asks, Asks::Table { .. }) { "columns:" } else { "at:" };
            vec![course.fault(&file, key, problem)]
        }
        Ok(key) => (prediction.wrong.iter().filter(|(wrong, _)| key.accepts(wrong)))
            .map(|(wrong, _)| course.fault(&file, "wrong:", t!("fault-wrong-is-right", wrong = wrong.to_string())))
            .collect(),
    }
}

fn code_faults(course: &Course, exercise: &Exercise, code: &Code) -> Vec<Fault> {
    let verdict = |answer: &str| judge(exercise, answer, &Watch::default());
    let fault = |file: &str, message: String| course.fault(&exercise.file(file), "", message.replace('\n', " "));
    let solved = verdict(&code.solution);
    if !solved.passed() {
        let file = if solved.judgement() == Judgement::Broken { "check.py" } else { "solution.py" };
        return vec![fault(file, t!("fault-solution-fails", message = solved.message(exercise)))];
    }
    let mut faults = Vec::new();
    if let Some(kind) = &solved.uncomparable {
        let message = t!("fault-uncomparable", kind = kind.to_string());
        faults.push(fault("check.py", message).into_warning());
    }
    if matches!(solved.finding, Finding::CorrectButSlow { .. }) {
        faults.push(fault("check.py", t!("fault-solution-slow")));
    }
    if verdict(&code.starter).passed() {
        faults.push(fault("starter.py", t!("fault-starter-passes")));
    }
    let mut failing_case = None;
    for (index, mistake) in code.mistakes.iter().enumerate() {
        let verdict = verdict(&mistake.source);
        let problem = match &verdict {
            Verdict { mistake: Some(found), .. } if *found == index => None,
            Verdict { mistake: Some(found), .. } => {
                Some(t!("fault-mistakes-alike", name = code.mistakes[*found].name.as_str()))
            }
            _ if verdict.passed() => Some(t!("fault-mistake-passes")),
            _ => Some(t!("fault-mistake-unknown", message = verdict.message(exercise))),
        };
        faults.extend(problem.map(|problem| fault(&format!("mistakes/{}.py", mistake.name), problem)));
        failing_case = failing_case.or(verdict.case);
    }
    if let Some(case) = failing_case.filter(|_| !exercise.views.is_empty()) {
        let run = Run::complete(code.plan_for(&code.solution, &case), RUN_TIME);
        let recording = &run.read();
        let sources = || code.given.iter().map(|given| &given.file.text).chain([&code.starter]);
        let is_elsewhere =
            |name: &str| Path::parse(name).is_some_and(|path| sources().any(|source| source.contains(&path.name)));
        let problems = view_problems(&exercise.views, recording).filter(|(name, _)| !is_elsewhere(name));
        faults.extend(problems.map(|(clue, message)| course.fault(&exercise.file("exercise.yaml"), clue, message)));
    }
    let chapter = course.chapter(&exercise.id);
    if let Some(plan) =
        chapter.and_then(|chapter| chapter.game_with(code, solved.definitions.as_ref().unwrap_or(&code.solution)))
    {
        let run = Run::complete(plan, RUN_TIME);
        let problem = wrong_ending(&run.read(), None);
        faults.extend(problem.map(|(_, message)| fault("solution.py", t!("fault-in-game", message = message))));
    }
    faults
}

impl Code {
    /// A run of one case, with an answer's definitions.
    pub fn plan_for(&self, definitions: &str, case: &Case) -> Plan {
        let source = if case.script.is_empty() {
            definitions.to_owned()
        } else {
            format!("{}\n\n\n{}", definitions.trim_end(), case.script)
        };
        Plan {
            inputs: Inputs::seeded(case.seed).typing(&case.typed),
            ..Plan::new(self.program(source), self.folder.clone())
        }
    }
}
