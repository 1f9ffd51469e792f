//! Pictures, fonts and sounds. Each lasts for as long as anything that was drawn needs it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::{Deserialize, Serialize};

use super::{Blend, Form, Shape, Size};

pub type AssetId = usize;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Description {
    pub id: AssetId,
    pub size: Size,
    /// Whether it is known to have no pixel that can be seen through.
    pub is_opaque: bool,
    pub source: Source,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Source {
    File(Arc<[u8]>),
    /// A picture's file, read as if every pixel were opaque.
    Solid(Arc<[u8]>),
    /// A picture that the program has drawn. This is far smaller than its pixels.
    Drawn(Vec<Shape>),
}

/// The bytes that some assets hold between them.
#[derive(Clone, Debug, Default)]
pub struct Tally(Arc<AtomicUsize>);

impl Tally {
    pub fn bytes(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Debug)]
pub struct Asset {
    description: Description,
    /// Those that its shapes use.
    parts: Vec<Arc<Asset>>,
    /// How many pictures deep it is made of others.
    depth: usize,
    tally: Tally,
}

impl Asset {
    pub fn new(description: Description, find: impl Fn(AssetId) -> Option<Arc<Self>>, tally: &Tally) -> Arc<Self> {
        let mut ids: Vec<_> = match &description.source {
            Source::Drawn(shapes) => shapes.iter().filter_map(Shape::asset).collect(),
            Source::File(_) | Source::Solid(_) => Vec::new(),
        };
        ids.sort_unstable();
        ids.dedup();
        let parts: Vec<_> = ids.into_iter().filter_map(find).collect();
        let depth = parts.iter().map(|part| part.depth + 1).max().unwrap_or(0);
        let asset = Self { description, parts, depth, tally: tally.clone() };
        tally.0.fetch_add(asset.bytes(), Ordering::Relaxed);
        Arc::new(asset)
    }

    pub fn description(&self) -> &Description {
        &self.description
    }

    pub fn id(&self) -> AssetId {
        self.description.id
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn parts(&self) -> &[Arc<Self>] {
        &self.parts
    }

    pub fn part(&self, id: AssetId) -> Option<&Arc<Self>> {
        self.parts.get(self.parts.binary_search_by_key(&id, |part| part.id()).ok()?)
    }

    pub fn file(&self) -> Option<&Arc<[u8]>> {
        match &self.description.source {
            Source::File(bytes) | Source::Solid(bytes) => Some(bytes),
            Source::Drawn(_) => None,
        }
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
            + match &self.description.source {
                Source::File(bytes) | Source::Solid(bytes) => bytes.len(),
                Source::Drawn(shapes) => shapes.iter().map(weight).sum(),
            }
    }
}

impl Drop for Asset {
    fn drop(&mut self) {
        self.tally.0.fetch_sub(self.bytes(), Ordering::Relaxed);
    }
}

fn weight(shape: &Shape) -> usize {
    let text = if let Form::Text(text) = &shape.form { text.len() } else { 0 };
    size_of::<Shape>() + size_of_val(&shape.numbers[..]) + text + shape.finish.as_deref().map_or(0, size_of_val)
}

/// A shape, with the picture or font that it needs.
#[derive(Clone, Debug)]
pub struct Item {
    pub shape: Shape,
    pub asset: Option<Arc<Asset>>,
}

impl Item {
    /// A picture, stretched over an area of this size.
    pub fn picture(asset: Arc<Asset>, (width, height): Size) -> Self {
        let shape = Shape::plain(Form::Image(asset.id()), vec![0.0, 0.0, width as f32, height as f32]);
        Self { shape, asset: Some(asset) }
    }

    /// Roughly how much memory it takes, without its asset.
    pub fn weight(&self) -> usize {
        weight(&self.shape)
    }

    /// Whether every pixel that it touches is left opaque.
    pub fn is_opaque(&self) -> bool {
        let is_solid = |[.., opacity]: [u8; 4]| opacity == u8::MAX;
        match self.shape.form {
            Form::Image(_) => {
                self.asset.as_ref().is_some_and(|asset| asset.description.is_opaque)
                    && self.shape.finish().tint.is_none_or(is_solid)
            }
            _ => self.shape.fill.is_none_or(is_solid) && self.shape.stroke.is_none_or(|(ink, _)| is_solid(ink)),
        }
    }

    /// Whether nothing that was drawn before it on an area of this size can matter.
    pub fn hides(&self, (width, height): Size) -> bool {
        let (shape, finish) = (&self.shape, self.shape.finish());
        let is_whole = match shape.form {
            Form::Background => return true,
            Form::Rectangle => shape.fill.is_some() && shape.numbers.iter().skip(4).all(|&radius| radius == 0.0),
            Form::Image(_) => shape.numbers.len() == 4,
            _ => false,
        };
        let [x, y, across, down] = [0, 1, 2, 3].map(|index| shape.number(index));
        is_whole
            && x.max(y) <= 0.0
            && x + across >= width as f32
            && y + down >= height as f32
            && shape.matrix.is_none()
            && finish.clip.is_none()
            && matches!(finish.blend, Blend::Over | Blend::Replace)
            && self.is_opaque()
    }
}
