//! Prose as a flat row of blocks, which the window and the HTML export both lay out.

use std::sync::Arc;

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
    Image(Image),
    /// For the teacher alone. It has no spans and no text, so only what asks for it by name can show it.
    Note(Prose),
}

#[derive(Clone, Debug)]
pub struct Image {
    /// As it is written.
    pub source: String,
    pub description: String,
    /// Empty until the course has found the file.
    pub bytes: Arc<[u8]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    #[default]
    Normal,
    Subscript,
    Superscript,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Span {
    pub text: String,
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    pub level: Level,
    pub link: Option<Link>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    At(Moment),
    Line(String),
    Cell(String),
    Term(String),
    Page(String),
    Web(String),
    Unknown(String),
}

impl Link {
    pub(super) fn parse(target: &str) -> Self {
        match target.split_once(':').map(|(kind, rest)| (kind, rest.trim().to_owned())) {
            Some(("at", moment)) => Self::At(Moment::parse(&moment)),
            Some(("line", code)) => Self::Line(code),
            Some(("cell", path)) => Self::Cell(path),
            Some(("term", term)) => Self::Term(term),
            Some(("page", id)) => Self::Page(id),
            Some(("http" | "https" | "mailto", _)) => Self::Web(target.to_owned()),
            _ => Self::Unknown(target.to_owned()),
        }
    }

    pub fn needs_program(&self) -> bool {
        matches!(self, Self::At(_) | Self::Line(_) | Self::Cell(_))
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
            Content::Code { .. } | Content::Exercise(_) | Content::Image(_) | Content::Note(_) => Vec::new(),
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
    /// Takes away the heading that a page begins with.
    pub fn take_title(&mut self) -> Option<String> {
        matches!(self.blocks.first()?.content, Content::Heading(_)).then(|| self.blocks.remove(0).text())
    }

    /// Those in notes too.
    pub fn images_mut(&mut self) -> Vec<&mut Image> {
        let mut images = Vec::new();
        for block in &mut self.blocks {
            match &mut block.content {
                Content::Image(image) => images.push(image),
                Content::Note(note) => images.extend(note.images_mut()),
                _ => {}
            }
        }
        images
    }

    pub fn notes(&self) -> impl Iterator<Item = &Self> {
        self.blocks.iter().filter_map(|block| if let Content::Note(note) = &block.content { Some(note) } else { None })
    }

    /// Makes plain text of some links.
    pub fn unlink(&mut self, is_dead: impl Fn(&Link) -> bool) {
        for block in &mut self.blocks {
            let spans: Vec<_> = match &mut block.content {
                Content::Heading(spans)
                | Content::Paragraph(spans)
                | Content::Quote(spans)
                | Content::Item(_, spans) => spans.iter_mut().collect(),
                Content::Table(rows) => rows.iter_mut().flatten().flatten().collect(),
                _ => continue,
            };
            for span in spans {
                span.link.take_if(|link| is_dead(link));
            }
        }
    }

    pub fn links(&self) -> impl Iterator<Item = (u32, &Link)> {
        (self.blocks.iter())
            .flat_map(|block| block.spans().into_iter().filter_map(|span| Some((block.line, span.link.as_ref()?))))
    }
}
