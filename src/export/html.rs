//! Pieces of HTML. Whatever is called `text` is escaped here; whatever is called `html` has been already.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::course::{Content, Image, Level, Link, Prose, Span};
use crate::text::escape_markup;
use crate::words::Language;

const STYLE: &str = include_str!("../../assets/print.css");

pub fn document(title: &str, html: &str) -> String {
    let (title, language) = (escape_markup(title), Language::current().code());
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n<style>\n{STYLE}</style>\n<h1>{title}</h1>\n{html}</html>\n"
    )
}

pub fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>\n", escape_markup(text))
}

pub fn listing(text: &str) -> String {
    element("pre", text.trim_end())
}

/// A paragraph for each line, in which `backticks` mark code.
pub fn message(text: &str) -> String {
    text.lines().map(|line| format!("<p>{}</p>\n", spans(&Span::message(line)))).collect()
}

/// The first row is the header.
pub fn table(rows: impl IntoIterator<Item = Vec<String>>, cell: impl Fn(&str) -> String) -> String {
    let row = |(index, cells): (usize, Vec<String>)| {
        let tag = if index == 0 { "th" } else { "td" };
        format!("<tr>{}</tr>\n", cells.iter().map(|it| format!("<{tag}>{}</{tag}>", cell(it))).collect::<String>())
    };
    format!("<table>\n{}</table>\n", rows.into_iter().enumerate().map(row).collect::<String>())
}

pub fn spans(spans: &[Span]) -> String {
    let tagged = |span: &Span| {
        let tags = [
            (span.code, "code"),
            (span.italic, "em"),
            (span.bold, "strong"),
            (span.level == Level::Subscript, "sub"),
            (span.level == Level::Superscript, "sup"),
        ];
        let tags = tags.iter().filter(|(wanted, _)| *wanted);
        let html = tags.fold(escape_markup(&span.text), |inner, (_, tag)| format!("<{tag}>{inner}</{tag}>"));
        match &span.link {
            Some(Link::Web(address)) => format!("<a href=\"{}\">{html}</a>", escape_markup(address)),
            _ => html,
        }
    };
    spans.iter().map(tagged).collect()
}

fn image(image: &Image) -> String {
    let kind = image::guess_format(&image.bytes).map_or("image/png", |format| format.to_mime_type());
    let (description, data) = (escape_markup(&image.description), BASE64_STANDARD.encode(&image.bytes));
    format!("<figure><img alt=\"{description}\" src=\"data:{kind};base64,{data}\"></figure>\n")
}

/// Without its notes. `exercise` gives the HTML of one that it places, by name.
pub fn prose(prose: &Prose, exercise: impl Fn(&str) -> String) -> String {
    let block = |content: &Content| match content {
        Content::Heading(text) => format!("<h3>{}</h3>\n", spans(text)),
        Content::Paragraph(text) => format!("<p>{}</p>\n", spans(text)),
        Content::Quote(text) => format!("<blockquote>{}</blockquote>\n", spans(text)),
        Content::Item(Some(number), text) => format!("<ol start=\"{number}\"><li>{}</li></ol>\n", spans(text)),
        Content::Item(None, text) => format!("<ul><li>{}</li></ul>\n", spans(text)),
        Content::Code { text, .. } => listing(text),
        Content::Table(rows) => {
            table(rows.iter().map(|row| row.iter().map(|cell| spans(cell)).collect()), str::to_owned)
        }
        Content::Image(own) => image(own),
        Content::Exercise(name) => exercise(name),
        Content::Note(_) => String::new(),
    };
    prose.blocks.iter().map(|each| block(&each.content)).collect()
}

pub fn plain_prose(text: &Prose) -> String {
    prose(text, |_| String::new())
}
