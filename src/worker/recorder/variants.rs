//! Tells a large new object by how it differs from one that the program has just used, so that
//! `text += "x"` costs what it adds.

use std::ops::Range;

use crate::recording::Patch;

/// A window that slides, as in `text = text[1:] + letter`, is followed up to this many items at once.
const LONGEST_SLIDE: usize = 8;

/// Comparing whole chunks lets bytes be compared many at a time.
const CHUNK: usize = 128;

/// The addresses of the large objects used last, the latest first.
#[derive(Default)]
pub struct Recent(pub [usize; 8]);

impl Recent {
    #[inline(always)]
    pub fn touch(&mut self, address: usize) {
        if self.0[0] != address {
            let place = self.0.iter().position(|&other| other == address).unwrap_or(self.0.len() - 1);
            self.0[..=place].rotate_right(1);
            self.0[0] = address;
        }
    }
}

/// How to make a new row from an old one.
pub struct Edit {
    pub patches: Vec<Patch>,
    /// The part of the new row that the old one lacks.
    pub inserted: Range<usize>,
}

/// `None` unless the old row gives at least half of the new one. The part inserted starts and ends
/// where `may_cut` allows.
pub fn edit<T: PartialEq>(old: &[T], new: &[T], may_cut: impl Fn(usize) -> bool) -> Option<Edit> {
    // Reading a variant starts with a copy of its base.
    if old.len() > 4 * new.len() {
        return None;
    }
    let cut_before = |at: usize| (0..=at).rev().find(|&at| may_cut(at)).unwrap_or(0);
    let cut_after = |at: usize| (at..new.len()).find(|&at| may_cut(at)).unwrap_or(new.len());
    let patch = |at, remove, insert| Patch { at, remove, insert };
    let worthwhile = |patches, inserted: Range<usize>| (inserted.len() <= new.len() / 2).then_some((patches, inserted));

    let start = cut_before(shared_start(old, new));
    let end = cut_after(new.len() - shared_end(&old[start..], &new[start..]));
    let replaced = patch(start, old.len() - start - (new.len() - end), end - start);
    let slid = |by: usize| {
        let end = cut_before(shared_start(&old[by..], new));
        let start = cut_after(new.len() - shared_end(&old[..old.len() - by], new));
        let (rest, kept) = (new.len() - end, new.len() - start);
        worthwhile([patch(0, by, 0), patch(end, old.len() - by - end, rest)], end..new.len())
            .or_else(|| worthwhile([patch(old.len() - by, by, 0), patch(0, old.len() - by - kept, start)], 0..start))
    };
    let (patches, inserted) = worthwhile([replaced, patch(0, 0, 0)], start..end)
        .or_else(|| (1..=LONGEST_SLIDE.min(old.len())).find_map(slid))?;
    Some(Edit { patches: patches.into_iter().filter(|patch| patch.remove + patch.insert > 0).collect(), inserted })
}

pub fn shared_start<T: PartialEq>(one: &[T], other: &[T]) -> usize {
    let same = CHUNK * one.chunks_exact(CHUNK).zip(other.chunks_exact(CHUNK)).take_while(|(a, b)| a == b).count();
    same + one[same..].iter().zip(&other[same..]).take_while(|(a, b)| a == b).count()
}

pub fn shared_end<T: PartialEq>(one: &[T], other: &[T]) -> usize {
    let same = CHUNK * one.rchunks_exact(CHUNK).zip(other.rchunks_exact(CHUNK)).take_while(|(a, b)| a == b).count();
    let (one, other) = (&one[..one.len() - same], &other[..other.len() - same]);
    same + one.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count()
}

#[cfg(test)]
mod tests {
    use super::edit;

    #[test]
    fn a_text_is_made_from_its_base_and_only_what_is_new() {
        let middle: String = (0..200).map(|number| format!("{number}ż")).collect();
        let old = format!("ą{middle}ę");
        let cases = [
            (format!("{old}!"), Some("!")),
            (format!("!{old}"), Some("!")),
            (format!("ć{middle}ę"), Some("ć")),
            (format!("ą{middle}ř"), Some("ř")),
            (format!("{middle}ęx"), Some("x")),
            (format!("xą{middle}"), Some("x")),
            (middle.clone(), Some("")),
            (old.replace("99ż100", "ó"), Some("ó")),
            (old.replace('ż', "z"), None),
        ];
        for (new, expected) in cases {
            let found = edit(old.as_bytes(), new.as_bytes(), |at| new.is_char_boundary(at));
            assert_eq!(found.as_ref().map(|edit| &new[edit.inserted.clone()]), expected);
            let Some(found) = found else { continue };
            let mut made = old.clone();
            for patch in found.patches {
                made.replace_range(patch.at..patch.at + patch.remove, &new[found.inserted.clone()][..patch.insert]);
            }
            assert_eq!(made, new);
        }
    }
}
