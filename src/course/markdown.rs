//! Reads Markdown as prose, and takes out of it what is not for students.

use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};

use super::{Block, Content, Image, Level, Link, Prose, Span};

impl Prose {
    pub fn parse(markdown: &str) -> Self {
        let mut reader = Reader::default();
        let (mut counted, mut in_note) = ((0, 1), 0..0);
        for (event, range) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
            if range.start > counted.0 && !matches!(event, Event::End(_)) {
                counted = (range.start, counted.1 + markdown[counted.0..range.start].matches('\n').count() as u32);
            }
            if in_note.start <= range.start && range.end <= in_note.end {
                continue;
            }
            match note(&event, &markdown[range.clone()]) {
                Some(note) => {
                    in_note = range;
                    reader.flush();
                    reader.line = counted.1;
                    reader.add(Content::Note(Self::parse(&("\n".repeat(counted.1 as usize - 1) + &note))));
                }
                None => reader.take(event, counted.1),
            }
        }
        reader.flush();
        Self { blocks: reader.blocks }
    }
}

/// The Markdown inside a quote that begins with `[!TEACHER]`, if this event opens one.
fn note(event: &Event, source: &str) -> Option<String> {
    if !matches!(event, Event::Start(Tag::BlockQuote(_))) {
        return None;
    }
    let unquoted = source
        .lines()
        .map(|line| line.trim_start().strip_prefix('>').map_or(line, |rest| rest.strip_prefix(' ').unwrap_or(rest)));
    let inside = unquoted.collect::<Vec<_>>().join("\n");
    let (mark, rest) = inside.trim_start().strip_prefix("[!")?.split_once(']')?;
    mark.trim().to_lowercase().starts_with("teach").then(|| rest.trim_start_matches(' ').to_owned())
}

/// Markdown without the teacher's notes and comments, and without the blocks of code that `is_secret`.
pub fn for_students(markdown: &str, mut is_secret: impl FnMut(&str) -> bool) -> String {
    let (mut kept, mut copied) = (String::new(), 0);
    for (event, Range { mut start, end }) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
        let source = &markdown[start..end];
        let is_code = matches!(event, Event::Start(Tag::CodeBlock(_)));
        if start >= copied && (note(&event, source).is_some() || is_code && is_secret(source)) {
            kept += &markdown[copied..start];
            kept.push('\n');
            copied = end;
        }
        while matches!(event, Event::Html(_) | Event::InlineHtml(_)) && start.max(copied) < end {
            start = start.max(copied);
            let Some(opening) = markdown[start..end].find("<!--").map(|at| start + at) else { break };
            kept += &markdown[copied..opening];
            copied = markdown[opening..].find("-->").map_or(markdown.len(), |at| opening + at + "-->".len());
        }
    }
    kept + &markdown[copied..]
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    spans: Vec<Span>,
    style: Span,
    line: u32,
    quotes: usize,
    /// The next number of each open list.
    lists: Vec<Option<u64>>,
    /// The number of the item that has begun but has no text yet.
    item: Option<Option<u64>>,
    in_comment: bool,
    /// The source of the image whose description is being read.
    image: Option<String>,
    language: String,
    rows: Vec<Vec<Vec<Span>>>,
}

impl Reader {
    fn take(&mut self, event: Event, line: u32) {
        if self.spans.is_empty() && self.rows.is_empty() {
            self.line = line;
        }
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Html(markup) | Event::InlineHtml(markup) => self.push_markup(&markup),
            Event::Text(text) => self.push(&text, false),
            Event::Code(text) => self.push(&text, true),
            // Chinese has no spaces between its words.
            Event::SoftBreak if self.spans.last().is_some_and(|span| span.text.ends_with(crate::text::is_chinese)) => {}
            Event::SoftBreak | Event::HardBreak => self.push(" ", false),
            _ => {}
        }
    }

    fn push(&mut self, text: &str, code: bool) {
        self.spans.push(Span { text: text.to_owned(), code, ..self.style.clone() });
    }

    /// Markup that the window cannot show stays text. Comments are for the author, and may span events.
    fn push_markup(&mut self, mut rest: &str) {
        match rest.to_lowercase().as_str() {
            "<sub>" => return self.style.level = Level::Subscript,
            "<sup>" => return self.style.level = Level::Superscript,
            "</sub>" | "</sup>" => return self.style.level = Level::Normal,
            _ => {}
        }
        while !rest.is_empty() {
            let boundary = if self.in_comment { "-->" } else { "<!--" };
            let (before, after) =
                rest.split_once(boundary).map_or((rest, None), |(before, after)| (before, Some(after)));
            if !self.in_comment && !before.trim().is_empty() {
                self.push(before, false);
            }
            self.in_comment ^= after.is_some();
            rest = after.unwrap_or_default();
        }
    }

    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Strong => self.style.bold = true,
            Tag::Emphasis => self.style.italic = true,
            Tag::Link { link_type: LinkType::Email, dest_url, .. } => {
                self.style.link = Some(Link::Web(format!("mailto:{dest_url}")));
            }
            Tag::Link { dest_url, .. } => self.style.link = Some(Link::parse(&dest_url)),
            Tag::Image { dest_url, .. } if self.rows.is_empty() => {
                self.flush();
                self.image = Some(dest_url.to_string());
            }
            Tag::Image { dest_url, .. } => self.style.link = Some(Link::Unknown(dest_url.to_string())),
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            Tag::TableCell => {}
            block => {
                self.flush();
                match block {
                    Tag::BlockQuote(_) => self.quotes += 1,
                    Tag::List(first) => self.lists.push(first),
                    Tag::Item => {
                        self.item = self
                            .lists
                            .last_mut()
                            .map(|next| next.as_mut().map(|next| std::mem::replace(next, *next + 1)))
                    }
                    Tag::CodeBlock(CodeBlockKind::Fenced(language)) => self.language = language.trim().to_owned(),
                    _ => {}
                }
            }
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.style.bold = false,
            TagEnd::Emphasis => self.style.italic = false,
            TagEnd::Image if let Some(source) = self.image.take() => {
                let description = Span::join(&std::mem::take(&mut self.spans));
                self.add(Content::Image(Image { source, description, bytes: Arc::default() }));
            }
            TagEnd::Link | TagEnd::Image => self.style.link = None,
            TagEnd::TableCell => {
                if let Some(row) = self.rows.last_mut() {
                    row.push(std::mem::take(&mut self.spans));
                }
            }
            TagEnd::Table => {
                let rows = std::mem::take(&mut self.rows);
                self.add(Content::Table(rows));
            }
            TagEnd::Heading(_) => {
                let spans = std::mem::take(&mut self.spans);
                self.add(Content::Heading(spans));
            }
            TagEnd::CodeBlock => {
                let text = Span::join(&std::mem::take(&mut self.spans)).trim_end().to_owned();
                let language = std::mem::take(&mut self.language);
                self.add(Content::Code { language, text });
            }
            other => {
                self.flush();
                match other {
                    TagEnd::BlockQuote(_) => self.quotes -= 1,
                    TagEnd::List(_) => {
                        self.lists.pop();
                    }
                    _ => {}
                }
            }
        }
    }

    fn flush(&mut self) {
        self.style.level = Level::Normal;
        let spans = std::mem::take(&mut self.spans);
        let text = Span::join(&spans);
        let exercise =
            text.trim().strip_prefix("{{").and_then(|rest| rest.strip_suffix("}}")).filter(|name| !name.contains('{'));
        let content = match exercise {
            _ if text.trim().is_empty() => return,
            Some(name) => Content::Exercise(name.trim().to_owned()),
            None => match self.item.take() {
                Some(number) => Content::Item(number, spans),
                None if self.quotes > 0 => Content::Quote(spans),
                None => Content::Paragraph(spans),
            },
        };
        self.add(content);
    }

    fn add(&mut self, content: Content) {
        self.blocks.push(Block { line: self.line, depth: self.lists.len(), content });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recording::Moment;

    #[test]
    fn comments_are_left_out_except_from_code() {
        let markdown = "<!-- a\n\nb -->\n# Title\n\nOne<!-- c --> <b>two\n\n<!-- d -->three\n\n`<!-- e -->`\n";
        let texts: Vec<_> = Prose::parse(markdown).blocks.iter().map(Block::text).collect();
        assert_eq!(texts, ["Title", "One <b>two", "three\n", "<!-- e -->"]);
    }

    #[test]
    fn a_note_is_apart_from_the_text_and_students_get_none_of_it() {
        let markdown = "One<!-- a --> two\n\n> [!Teacher] Ask *first*.\n>\n> - then\n\n- item\n\n  > [!TEACHER]\n  > Deep\n\n> Goal\n\n```\nsecret\n```\n\n<!-- b\n\nc -->\n`<!-- d -->`\n";
        let texts = |prose: &Prose| prose.blocks.iter().map(Block::text).collect::<Vec<_>>();
        let prose = Prose::parse(markdown);
        assert_eq!(texts(&prose), ["One two", "", "item", "", "Goal", "secret", "<!-- d -->"]);
        assert_eq!(prose.notes().map(texts).collect::<Vec<_>>(), [&["Ask first.", "then"][..], &["Deep"]]);
        assert_eq!(prose.blocks[4].depth, 0);
        let handed_out = for_students(markdown, |code| code.contains("secret"));
        assert_eq!(handed_out.split_whitespace().collect::<Vec<_>>().join(" "), "One two - item > Goal `<!-- d -->`");
    }

    #[test]
    fn images_links_and_levels_are_read() {
        let prose = Prose::parse("See ![A *tree*](tree.png) H<sub>2</sub>O, 2<SUP>n</SUP> <https://example.org/a?b>");
        assert!(
            matches!(&prose.blocks[1].content, Content::Image(it) if it.source == "tree.png" && it.description == "A tree")
        );
        let spans = prose.blocks[2].spans();
        let raised: Vec<_> =
            spans.iter().filter(|it| it.level != Level::Normal).map(|it| (&*it.text, it.level)).collect();
        assert_eq!(raised, [("2", Level::Subscript), ("n", Level::Superscript)]);
        assert_eq!(prose.links().collect::<Vec<_>>(), [(1, &Link::Web("https://example.org/a?b".to_owned()))]);
    }

    #[test]
    fn blocks_know_their_lines_and_links() {
        let mut prose = Prose::parse("# Title\n\nSee [it](<at:x += 1 @2>).\n\n1. one\n2. two\n\n{{quiz}}\n");
        assert_eq!(prose.take_title().as_deref(), Some("Title"));
        assert_eq!(prose.blocks.iter().map(|block| block.line).collect::<Vec<_>>(), [3, 5, 6, 8]);
        assert_eq!(prose.links().collect::<Vec<_>>(), [(3, &Link::At(Moment::Line("x += 1".to_owned(), 2)))]);
        assert!(matches!(prose.blocks[2].content, Content::Item(Some(2), _)));
        assert!(matches!(&prose.blocks[3].content, Content::Exercise(name) if name == "quiz"));
    }
}
