//! Markdown as a flat row of blocks, which the window and the HTML export both lay out.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::recording::Moment;

#[derive(Clone, Debug, Default)]
pub struct Prose {
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub struct Block {
    pub line: u32,
    /// How many lists it is inside.
    pub depth: usize,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    Heading(Vec<Span>),
    Paragraph(Vec<Span>),
    Quote(Vec<Span>),
    /// An item of a list, with its number if it has one.
    Item(Option<u64>, Vec<Span>),
    Code {
        language: String,
        text: String,
    },
    /// Rows of cells; the first row is the header.
    Table(Vec<Vec<Vec<Span>>>),
    /// Where the exercise of this name goes.
    Exercise(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Span {
    pub text: String,
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    pub link: Option<Link>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    At(Moment),
    Line(String),
    Cell(String),
    Term(String),
    Page(String),
    Unknown(String),
}

impl Link {
    fn parse(target: &str) -> Self {
        match target.split_once(':').map(|(kind, rest)| (kind, rest.trim().to_owned())) {
            Some(("at", moment)) => Self::At(Moment::parse(&moment)),
            Some(("line", code)) => Self::Line(code),
            Some(("cell", path)) => Self::Cell(path),
            Some(("term", term)) => Self::Term(term),
            Some(("page", id)) => Self::Page(id),
            _ => Self::Unknown(target.to_owned()),
        }
    }
}

impl Span {
    /// A message in which only `backticks` have a meaning, since it may quote any value.
    pub fn message(text: &str) -> Vec<Self> {
        let parts = text.trim_end().split('`').enumerate().filter(|(_, part)| !part.is_empty());
        parts.map(|(index, part)| Self { text: part.to_owned(), code: index % 2 == 1, ..Self::default() }).collect()
    }

    pub fn join(spans: &[Self]) -> String {
        spans.iter().map(|span| span.text.as_str()).collect()
    }
}

impl Block {
    pub fn spans(&self) -> Vec<&Span> {
        match &self.content {
            Content::Heading(spans) | Content::Paragraph(spans) | Content::Quote(spans) | Content::Item(_, spans) => {
                spans.iter().collect()
            }
            Content::Table(rows) => rows.iter().flatten().flatten().collect(),
            Content::Code { .. } | Content::Exercise(_) => Vec::new(),
        }
    }

    pub fn text(&self) -> String {
        match &self.content {
            Content::Code { text, .. } => text.clone(),
            Content::Table(rows) => rows.iter().flatten().map(|cell| Span::join(cell)).collect::<Vec<_>>().join(" "),
            _ => self.spans().iter().map(|span| span.text.as_str()).collect(),
        }
    }
}

impl Prose {
    pub fn parse(markdown: &str) -> Self {
        let mut reader = Reader::default();
        let mut counted = (0, 1);
        for (event, range) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
            if range.start > counted.0 && !matches!(event, Event::End(_)) {
                counted = (range.start, counted.1 + markdown[counted.0..range.start].matches('\n').count() as u32);
            }
            reader.take(event, counted.1);
        }
        reader.flush();
        Self { blocks: reader.blocks }
    }

    /// Takes away the heading that a page begins with.
    pub fn take_title(&mut self) -> Option<String> {
        matches!(self.blocks.first()?.content, Content::Heading(_)).then(|| self.blocks.remove(0).text())
    }

    pub fn links(&self) -> impl Iterator<Item = (u32, &Link)> {
        (self.blocks.iter())
            .flat_map(|block| block.spans().into_iter().filter_map(|span| Some((block.line, span.link.as_ref()?))))
    }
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
            Event::SoftBreak | Event::HardBreak => self.push(" ", false),
            _ => {}
        }
    }

    fn push(&mut self, text: &str, code: bool) {
        self.spans.push(Span { text: text.to_owned(), code, ..self.style.clone() });
    }

    /// Markup that the window cannot show stays text. Comments are for the author, and may span events.
    fn push_markup(&mut self, mut rest: &str) {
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
            Tag::Link { dest_url, .. } => self.style.link = Some(Link::parse(&dest_url)),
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
        let spans = std::mem::take(&mut self.spans);
        let text = Span::join(&spans);
        let exercise =
            text.trim().strip_prefix("{{").and_then(|rest| rest.strip_suffix("}}")).filter(|name| !name.contains('{'));
        let content = match exercise {
            _ if spans.is_empty() => return,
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

    #[test]
    fn comments_are_left_out_except_from_code() {
        let markdown = "<!-- a\n\nb -->\n# Title\n\nOne<!-- c --> <b>two\n\n<!-- d -->three\n\n`<!-- e -->`\n";
        let texts: Vec<_> = Prose::parse(markdown).blocks.iter().map(Block::text).collect();
        assert_eq!(texts, ["Title", "One <b>two", "three\n", "<!-- e -->"]);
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
