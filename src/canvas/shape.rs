//! One thing that a program draws.

use serde::{Deserialize, Serialize};

use super::AssetId;

/// Red, green, blue and opacity.
pub type Colour = [u8; 4];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    pub form: Form,
    /// Corners as x, y pairs. A rectangle, ellipse or picture gives x, y, width, height. A rectangle then gives one
    /// corner radius or four, and a picture may give the part of it to use. Text gives x, y, size, its two
    /// alignments (0 to 1, or 0.8 for the baseline), the width to wrap at and the distance between lines.
    pub numbers: Vec<f32>,
    pub fill: Option<Colour>,
    pub stroke: Option<(Colour, f32)>,
    /// `[a, b, c, d, e, f]` maps x, y to `a*x + c*y + e`, `b*x + d*y + f`.
    pub matrix: Option<[f32; 6]>,
    pub finish: Option<Box<Finish>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Form {
    /// Takes the place of everything drawn so far.
    Background,
    Rectangle,
    Ellipse,
    Polygon,
    Line,
    Text(String),
    Image(AssetId),
}

/// What few shapes need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finish {
    /// Each pixel is painted wholly or not at all.
    pub is_crisp: bool,
    /// A picture is smoothed when it is enlarged too.
    pub is_smooth: bool,
    /// Where a polygon overlaps itself, it has a hole.
    pub is_even_odd: bool,
    /// Text has its stroke around each letter.
    pub is_outlined: bool,
    pub cap: Cap,
    pub join: Join,
    pub blend: Blend,
    /// The blend leaves the opacity of what is under it alone.
    pub keeps_opacity: bool,
    /// What a picture is multiplied by, or the colour that text fades to at its foot.
    pub tint: Option<Colour>,
    /// Left, top, right and bottom.
    pub clip: Option<[i32; 4]>,
    pub face: Face,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cap {
    #[default]
    Round,
    Butt,
    Square,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Join {
    #[default]
    Mitre,
    Round,
    Bevel,
}

/// Only upright rectangles and pictures can use those after `Replace`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blend {
    #[default]
    Over,
    Replace,
    Add,
    Subtract,
    Multiply,
    Least,
    Most,
    /// Pixels of this colour become clear.
    KeyOut,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Face {
    #[default]
    Regular,
    Bold,
    Italic,
    Mono,
    File(AssetId),
}

impl Shape {
    pub fn plain(form: Form, numbers: Vec<f32>) -> Self {
        Self { form, numbers, fill: None, stroke: None, matrix: None, finish: None }
    }

    pub fn finish(&self) -> Finish {
        self.finish.as_deref().copied().unwrap_or_default()
    }

    pub fn number(&self, index: usize) -> f32 {
        self.numbers.get(index).copied().unwrap_or(0.0)
    }

    /// The picture or font that it needs.
    pub fn asset(&self) -> Option<AssetId> {
        match (&self.form, self.finish().face) {
            (Form::Image(id), _) => Some(*id),
            (Form::Text(_), Face::File(id)) => Some(id),
            _ => None,
        }
    }

    /// How far it goes from the origin, across and down, leaving out any matrix. Text is estimated.
    pub fn reach(&self) -> [f32; 2] {
        let [x, y, width, height] = [0, 1, 2, 3].map(|index| self.number(index));
        let corners = match &self.form {
            Form::Background => &[],
            Form::Polygon | Form::Line => &self.numbers[..],
            Form::Rectangle | Form::Ellipse | Form::Image(_) => &[x, y, x + width, y + height],
            Form::Text(text) => {
                let (size, across) = (width, height);
                let length = crate::text::longest_line(text) as f32 * size * 0.6;
                &[x - length * across, y - size, x + length * (1.0 - across), y + size]
            }
        };
        let pen = self.stroke.map_or(0.0, |(_, weight)| weight / 2.0);
        [0, 1].map(|axis| corners.iter().skip(axis).step_by(2).fold(0.0, |most, at| (at.abs() + pen).max(most)))
    }
}
