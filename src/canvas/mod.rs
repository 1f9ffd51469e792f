//! What programs draw, and how that becomes pixels. The worker and the window paint with the same code, and with
//! no help from the computer's fonts or graphics card, so a program reads the same pixels everywhere.

mod asset;
mod blit;
mod brush;
mod darkroom;
mod fence;
mod letters;
mod marks;
mod painter;
mod scene;
mod shape;
#[cfg(test)]
mod tests;

pub use asset::{Asset, AssetId, Description, Item, Source, Tally};
pub use darkroom::{Darkroom, decode, encode, png, straight};
pub use letters::{INTER, NOTO, is_font};
pub use marks::{Marks, Time};
pub use painter::Painter;
pub use scene::{Framing, Hovering, Scene};
pub use shape::{Blend, Cap, Colour, Face, Finish, Form, Join, Shape};

/// The longest side of a canvas or a picture, in pixels.
pub const LONGEST_SIDE: u32 = 4096;

pub type Size = (u32, u32);
