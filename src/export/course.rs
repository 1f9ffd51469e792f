//! The course as printable HTML, with the answer key in files of its own.

use std::time::Duration;

use rayon::prelude::*;

use super::html::{self, document, element, listing, message, plain_prose, spans};
use crate::check::{self, Key, Sheet};
use crate::course::{Asks, Body, Chapter, Course, Exercise, Page, Prediction, Span, Term, name_of};
use crate::progress::ThemeName;
use crate::recording::Row;
use crate::runner::Run;
use crate::text::escape_markup;
use crate::views::theme::Theme;
use crate::views::{self, Studio, Tile};
use crate::words::{labelled, t};

const RUN_TIME: Duration = Duration::from_secs(60);

/// Each file's name and HTML.
pub fn files(course: &Course, chapters: &[&Chapter]) -> anyhow::Result<Vec<(String, String)>> {
    let link = |chapter: &&Chapter| {
        let [id, title] = [&chapter.id, &chapter.title].map(|text| escape_markup(text));
        let anchor = format!("<a href=\"chapters/{id}.html\">{title}</a>");
        format!("<li>{}</li>\n", labelled(&anchor, &escape_markup(&chapter.summary)))
    };
    let entry = |term: &Term| {
        format!("<dt>{}</dt><dd>{}</dd>\n", escape_markup(&term.name), spans(&Span::message(&term.definition)))
    };
    let (links, glossary): (String, String) =
        (chapters.iter().map(link).collect(), course.terms().into_iter().map(entry).collect());
    let glossary = if glossary.is_empty() {
        glossary
    } else {
        format!("{}<dl>\n{glossary}</dl>\n", element("h2", &t!("command-glossary")))
    };
    let mut files =
        vec![("index.html".to_owned(), document(&course.title, &format!("<ol>\n{links}</ol>\n{glossary}")))];
    for chapter in chapters {
        let pages: String = chapter.pages.par_iter().map(|each| page(each)).collect();
        files.push((format!("chapters/{}.html", chapter.id), document(&chapter.title, &pages)));
        if !course.is_test {
            let key = chapter.pages.iter().map(|page| notes_and_answers(page)).collect::<anyhow::Result<String>>()?;
            files.push((
                format!("answer-key/{}.html", chapter.id),
                document(&t!("print-key", title = chapter.title.as_str()), &key),
            ));
        }
    }
    Ok(files)
}

fn page(page: &Page) -> String {
    let named =
        |name: &str| page.exercises.iter().filter(|it| name_of(&it.id) == name).map(|it| exercise(it)).collect();
    let exercises: String = page.unplaced_exercises().map(|each| exercise(each)).collect();
    // A game holds the answers to its chapter's exercises.
    let program = page.program.as_ref().filter(|_| !page.shows_game()).map(|program| listing(program.text()));
    let [program, pictures] = [program, pictures(page)].map(Option::unwrap_or_default);
    let (title, prose) = (element("h2", &page.title), html::prose(&page.prose, named));
    format!("<section>\n{title}{program}{pictures}{prose}{exercises}</section>\n")
}

/// At the step where the page opens, which its author has chosen so as to give nothing away. A page that
/// names no step and asks nothing about its run is shown at its end.
fn pictures(page: &Page) -> Option<String> {
    let run = Run::complete(page.plan()?, RUN_TIME);
    let recording = &run.read();
    let is_about_run = |exercise: &Exercise| match &exercise.body {
        Body::Prediction(prediction) => !prediction.has_own_program,
        _ => false,
    };
    let step = match &page.start {
        Some(start) => start.find(recording)?,
        None if page.exercises.iter().any(|exercise| is_about_run(exercise))
            && !recording.program_kind().has_canvas() =>
        {
            return None;
        }
        None => recording.failure().and_then(|failure| failure.step).unwrap_or(recording.end()),
    };
    if recording.calls.is_empty() {
        return None;
    }
    let (mut studio, state) = (Studio::of(recording), recording.state_at(step));
    let named: Vec<_> = page.views.iter().cloned().map(Tile::of).collect();
    let tiles = if named.is_empty() { studio.chosen(&state) } else { named };
    let caption = match recording.site_at(step) {
        Some(site) if site.file == 0 && !page.shows_game() => t!("print-before-line", line = site.line),
        Some(_) => t!("print-during-run"),
        None => t!("print-at-end"),
    };
    let svg = (!tiles.is_empty()).then(|| views::svg(&mut studio, &state, &tiles, Theme::named(ThemeName::Light)))?;
    Some(format!("<figure>\n{svg}{}</figure>\n", element("figcaption", &caption)))
}

fn notes_and_answers(page: &Page) -> anyhow::Result<String> {
    let tasks = page.exercises.iter().flat_map(|exercise| [&exercise.task, &exercise.explanation]);
    let notes = std::iter::once(&page.prose).chain(tasks).flat_map(|prose| prose.notes());
    let mut html: String = notes.map(|note| format!("<blockquote>\n{}</blockquote>\n", plain_prose(note))).collect();
    if !html.is_empty() {
        html.insert_str(0, &element("h3", &t!("print-notes", page = page.title.as_str())));
    }
    for exercise in &page.exercises {
        html += &answer(exercise)?;
    }
    Ok(html)
}

/// With its cells empty, or filled in.
fn trace_table(sheet: &Sheet, is_filled: bool) -> String {
    let headings = std::iter::once(t!("table-line")).chain(sheet.columns.iter().map(|column| column.name().to_owned()));
    let row = |row: &Row| {
        let cells = row.cells.iter().map(|cell| cell.clone().filter(|_| is_filled).unwrap_or_default());
        std::iter::once(row.line.to_string()).chain(cells).collect()
    };
    html::table(std::iter::once(headings.collect()).chain(sheet.rows.iter().map(row)), escape_markup)
}

fn exercise(exercise: &Exercise) -> String {
    let body = match &exercise.body {
        Body::Prediction(prediction @ Prediction { asks: Asks::Table { .. }, .. })
            if let Ok(Key::Table(sheet)) = check::key(prediction) =>
        {
            let program = prediction.has_own_program.then(|| listing(&prediction.listing()));
            program.unwrap_or_default() + &trace_table(&sheet, false)
        }
        Body::Code(code) => message(&code.method.rules().join("\n")) + &listing(&code.starter),
        Body::Prediction(prediction) if prediction.has_own_program => listing(prediction.plan.program.text()),
        Body::Prediction(_) => String::new(),
        Body::Choice(options) => {
            let items: String =
                options.iter().map(|option| format!("<li>{}</li>\n", spans(&Span::message(&option.text)))).collect();
            format!("<ol type=\"A\">\n{items}</ol>\n")
        }
    };
    format!(
        "<aside>\n<h3>{}</h3>\n{}{body}<div class=\"room\"></div>\n</aside>\n",
        escape_markup(&exercise.title),
        plain_prose(&exercise.task)
    )
}

fn answer(exercise: &Exercise) -> anyhow::Result<String> {
    let body = match &exercise.body {
        Body::Code(code) => listing(&code.solution),
        Body::Prediction(prediction) => {
            let key = check::key(prediction).map_err(|problem| anyhow::anyhow!("{}: {problem}", exercise.id))?;
            match &key {
                Key::Table(sheet) => trace_table(sheet, true),
                Key::Cell { .. } => listing(&format!("[{}]", key.text().replace(", ", "]["))),
                _ => listing(&key.text()),
            }
        }
        Body::Choice(options) => (('A'..='Z').zip(options).filter(|(_, option)| option.right))
            .map(|(letter, option)| {
                format!("<p><strong>{letter}.</strong> {}</p>\n", spans(&Span::message(option.reason())))
            })
            .collect(),
    };
    Ok(format!(
        "<h3>{} <code>{}</code></h3>\n{body}{}",
        escape_markup(&exercise.title),
        escape_markup(&exercise.id),
        plain_prose(&exercise.explanation)
    ))
}
