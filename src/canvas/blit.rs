//! Copies upright rectangles of pixels. Most of a game's picture is made so, and this is several times as quick as
//! the general way.

use tiny_skia::{Pixmap, Transform};

use super::{Blend, Colour, Finish};

/// Left, top, right and bottom.
pub type Area = [i32; 4];

fn times(a: u8, b: u8) -> u8 {
    let product = u32::from(a) * u32::from(b) + 128;
    ((product + (product >> 8)) >> 8) as u8
}

pub fn premultiplied([red, green, blue, opacity]: Colour) -> Colour {
    [times(red, opacity), times(green, opacity), times(blue, opacity), opacity]
}

fn straight(pixel: Colour) -> Colour {
    let opacity = u32::from(pixel[3].max(1));
    let [red, green, blue, _] = pixel.map(|level| ((u32::from(level) * 255 + opacity / 2) / opacity).min(255) as u8);
    [red, green, blue, pixel[3]]
}

pub fn tinted(pixel: Colour, tint: Colour) -> Colour {
    std::array::from_fn(|index| times(pixel[index], tint[index]))
}

#[inline(always)]
fn over(under: &mut Colour, new: Colour) {
    match new[3] {
        0 => {}
        u8::MAX => *under = new,
        opacity => *under = std::array::from_fn(|index| new[index].saturating_add(times(under[index], !opacity))),
    }
}

/// `under` is premultiplied, and `new` is not.
fn combine(under: &mut Colour, new: Colour, finish: &Finish) {
    let old = straight(*under);
    let operation = match finish.blend {
        Blend::Over => return over(under, premultiplied(new)),
        Blend::Replace => return *under = premultiplied(new),
        Blend::KeyOut if old[..3] == new[..3] => return *under = [0; 4],
        Blend::KeyOut => return,
        Blend::Add => u8::saturating_add,
        Blend::Subtract => u8::saturating_sub,
        Blend::Multiply => times,
        Blend::Least => u8::min,
        Blend::Most => u8::max,
    };
    let [red, green, blue, opacity] = std::array::from_fn(|index| operation(old[index], new[index]));
    *under = premultiplied([red, green, blue, if finish.keeps_opacity { old[3] } else { opacity }]);
}

pub fn overlap([left, top, right, bottom]: Area, other: Area) -> Area {
    [left.max(other[0]), top.max(other[1]), right.min(other[2]), bottom.min(other[3])]
}

/// Each row of an area that is within the target, with its number.
fn rows(target: &mut Pixmap, [left, top, right, bottom]: Area) -> impl Iterator<Item = (i32, &mut [Colour])> {
    let width = target.width() as usize;
    let all = (0..).zip(target.data_mut().as_chunks_mut().0.chunks_exact_mut(width));
    let wanted = all.take(bottom.max(0) as usize).skip(top as usize);
    wanted.filter_map(move |(y, row)| Some((y, row.get_mut(left as usize..right.max(0) as usize)?)))
}

pub fn fill(target: &mut Pixmap, area: Area, colour: Colour, finish: &Finish) {
    let new = premultiplied(colour);
    for (_, row) in rows(target, area) {
        match finish.blend {
            Blend::Over if new[3] < u8::MAX => row.iter_mut().for_each(|under| over(under, new)),
            Blend::Over | Blend::Replace => row.fill(new),
            _ => row.iter_mut().for_each(|under| combine(under, colour, finish)),
        }
    }
}

/// Fills an area with the nearest pixels of a picture, which `placing` may only move, stretch and mirror.
pub fn copy(target: &mut Pixmap, area: Area, picture: &Pixmap, placing: Transform, finish: &Finish) {
    let nearest = |at: i32, shift: f32, scale: f32, length: u32| {
        (((at as f32 + 0.5 - shift) / scale) as usize).min(length as usize - 1)
    };
    let columns: Vec<_> = (area[0]..area[2]).map(|x| nearest(x, placing.tx, placing.sx, picture.width())).collect();
    let (source, width) = (picture.data().as_chunks::<4>().0, picture.width() as usize);
    let tint = finish.tint.map(premultiplied);
    for (y, row) in rows(target, area) {
        let source = &source[nearest(y, placing.ty, placing.sy, picture.height()) * width..][..width];
        let pairs = row.iter_mut().zip(columns.iter().map(|&x| source[x]));
        match (finish.blend, tint) {
            (Blend::Over, None) => pairs.for_each(|(under, new)| over(under, new)),
            (Blend::Over, Some(tint)) => pairs.for_each(|(under, new)| over(under, tinted(new, tint))),
            (Blend::Replace, None) => pairs.for_each(|(under, new)| *under = new),
            _ => pairs.for_each(|(under, new)| combine(under, straight(new), finish)),
        }
    }
}
