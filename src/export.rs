//! The course as printable HTML, with the answer key in files of its own.

use crate::check::{self, Key, Sheet};
use crate::course::{Asks, Body, Chapter, Content, Course, Exercise, Page, Prediction, Prose, Span, name_of};
use crate::recording::Row;
use crate::text::escape_markup;
use crate::words::t;

const STYLE: &str = include_str!("../assets/print.css");

/// Each file's name and HTML.
pub fn files(course: &Course, chapters: &[&Chapter]) -> anyhow::Result<Vec<(String, String)>> {
    let link = |chapter: &&Chapter| {
        format!(
            "<li><a href=\"chapters/{}.html\">{}</a>: {}</li>\n",
            escape_markup(&chapter.id),
            escape_markup(&chapter.title),
            escape_markup(&chapter.summary)
        )
    };
    let entry = |(term, definition): (&String, &String)| {
        format!("<dt>{}</dt><dd>{}</dd>\n", escape_markup(term), spans(&Span::message(definition)))
    };
    let (links, glossary): (String, String) =
        (chapters.iter().map(link).collect(), course.glossary.iter().map(entry).collect());
    let glossary = if glossary.is_empty() { glossary } else { format!("<h2>Glossary</h2>\n<dl>\n{glossary}</dl>\n") };
    let mut files =
        vec![("index.html".to_owned(), document(&course.title, &format!("<ol>\n{links}</ol>\n{glossary}")))];
    for chapter in chapters {
        let pages: String = chapter.pages.iter().map(|each| page(each)).collect();
        let answers = chapter.exercises().map(|exercise| answer(exercise)).collect::<anyhow::Result<String>>()?;
        files.push((format!("chapters/{}.html", chapter.id), document(&chapter.title, &pages)));
        files.push((
            format!("answer-key/{}.html", chapter.id),
            document(&format!("{}: answer key", chapter.title), &answers),
        ));
    }
    Ok(files)
}

fn document(title: &str, body: &str) -> String {
    let title = escape_markup(title);
    format!(
        "<!doctype html>\n<html>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n<style>\n{STYLE}</style>\n<h1>{title}</h1>\n{body}</html>\n"
    )
}

fn listing(text: &str) -> String {
    format!("<pre>{}</pre>\n", escape_markup(text.trim_end()))
}

fn spans(spans: &[Span]) -> String {
    let tagged = |span: &Span| {
        let tags = [(span.code, "code"), (span.italic, "em"), (span.bold, "strong")];
        tags.iter()
            .filter(|(wanted, _)| *wanted)
            .fold(escape_markup(&span.text), |inner, (_, tag)| format!("<{tag}>{inner}</{tag}>"))
    };
    spans.iter().map(tagged).collect()
}

fn prose(prose: &Prose, page: Option<&Page>) -> String {
    let row = |tag: &str, cells: &[Vec<Span>]| {
        format!("<tr>{}</tr>\n", cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", spans(cell))).collect::<String>())
    };
    let block = |content: &Content| match content {
        Content::Heading(text) => format!("<h3>{}</h3>\n", spans(text)),
        Content::Paragraph(text) => format!("<p>{}</p>\n", spans(text)),
        Content::Quote(text) => format!("<blockquote>{}</blockquote>\n", spans(text)),
        Content::Item(Some(number), text) => format!("<ol start=\"{number}\"><li>{}</li></ol>\n", spans(text)),
        Content::Item(None, text) => format!("<ul><li>{}</li></ul>\n", spans(text)),
        Content::Code { text, .. } => listing(text),
        Content::Table(rows) => {
            let rows: String = rows
                .iter()
                .enumerate()
                .map(|(index, cells)| row(if index == 0 { "th" } else { "td" }, cells))
                .collect();
            format!("<table>\n{rows}</table>\n")
        }
        Content::Exercise(name) => page
            .iter()
            .flat_map(|page| &page.exercises)
            .filter(|each| name_of(&each.id) == name)
            .map(|each| exercise(each))
            .collect(),
    };
    prose.blocks.iter().map(|each| block(&each.content)).collect()
}

fn page(page: &Page) -> String {
    let exercises: String = page.unplaced_exercises().map(|each| exercise(each)).collect();
    // A game holds the answers to its chapter's exercises.
    let program = if page.program.name() == "game.py" { String::new() } else { listing(page.program.text()) };
    format!(
        "<section>\n<h2>{}</h2>\n{program}{}{exercises}</section>\n",
        escape_markup(&page.title),
        prose(&page.prose, Some(page))
    )
}

/// With its cells empty, or filled in.
fn trace_table(sheet: &Sheet, is_filled: bool) -> String {
    let headings: String =
        sheet.columns.iter().map(|column| format!("<th>{}</th>", escape_markup(column.name()))).collect();
    let row = |row: &Row| {
        let cell = |cell: &Option<String>| {
            format!("<td>{}</td>", escape_markup(cell.as_deref().filter(|_| is_filled).unwrap_or_default()))
        };
        format!("<tr><td>{}</td>{}</tr>\n", row.line, row.cells.iter().map(cell).collect::<String>())
    };
    format!(
        "<table>\n<tr><th>{}</th>{headings}</tr>\n{}</table>\n",
        t!("table-line"),
        sheet.rows.iter().map(row).collect::<String>()
    )
}

fn exercise(exercise: &Exercise) -> String {
    let body = match &exercise.body {
        Body::Prediction(prediction @ Prediction { asks: Asks::Table { .. }, .. })
            if let Ok(Key::Table(sheet)) = check::key(prediction) =>
        {
            let program = prediction.has_own_program.then(|| listing(&prediction.listing()));
            program.unwrap_or_default() + &trace_table(&sheet, false)
        }
        Body::Code(code) => listing(&code.starter),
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
        prose(&exercise.task, None)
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
                format!("<p><strong>{letter}.</strong> {}</p>\n", spans(&Span::message(&option.reason)))
            })
            .collect(),
    };
    Ok(format!(
        "<h3>{} <code>{}</code></h3>\n{body}{}",
        escape_markup(&exercise.title),
        escape_markup(&exercise.id),
        prose(&exercise.explanation, None)
    ))
}
