//! How a terminal's characters look, and the codes that change it.

use anstyle_parse::Params;

use crate::recording::Stream;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Usual,
    /// Black, red, green, yellow, blue, magenta, cyan or white; from 8 on, their bright forms.
    Named(u8),
    Mixed([u8; 3]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub stream: Stream,
    pub ink: Ink,
    pub paper: Ink,
    pub is_bold: bool,
    pub is_faint: bool,
    pub is_italic: bool,
    pub is_underlined: bool,
    pub is_reversed: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            stream: Stream::Output,
            ink: Ink::Usual,
            paper: Ink::Usual,
            is_bold: false,
            is_faint: false,
            is_italic: false,
            is_underlined: false,
            is_reversed: false,
        }
    }
}

impl Ink {
    /// One of 256: the named ones, a cube of six levels, and greys.
    fn numbered(number: u8) -> Self {
        let level = |step: u8| if step.is_multiple_of(6) { 0 } else { 55 + step % 6 * 40 };
        match number {
            ..16 => Self::Named(number),
            16..232 => Self::Mixed([36, 6, 1].map(|weight| level((number - 16) / weight))),
            _ => Self::Mixed([8 + (number - 232) * 10; 3]),
        }
    }

    fn read(codes: &mut impl Iterator<Item = u16>) -> Option<Self> {
        let mut next = || codes.next().map(|code| code.min(255) as u8);
        match next()? {
            5 => Some(Self::numbered(next()?)),
            2 => Some(Self::Mixed([next()?, next()?, next()?])),
            _ => None,
        }
    }
}

impl Style {
    /// Obeys `ESC [ … m`.
    pub(super) fn change(&mut self, parameters: &Params) {
        let mut codes = parameters.iter().flatten().copied();
        while let Some(code) = codes.next() {
            match code {
                0 => *self = Self { stream: self.stream, ..Self::default() },
                1 => self.is_bold = true,
                2 => self.is_faint = true,
                22 => (self.is_bold, self.is_faint) = (false, false),
                3 | 23 => self.is_italic = code == 3,
                4 | 24 => self.is_underlined = code == 4,
                7 | 27 => self.is_reversed = code == 7,
                30..38 => self.ink = Ink::Named(code as u8 - 30),
                38 => self.ink = Ink::read(&mut codes).unwrap_or(self.ink),
                39 => self.ink = Ink::Usual,
                40..48 => self.paper = Ink::Named(code as u8 - 40),
                48 => self.paper = Ink::read(&mut codes).unwrap_or(self.paper),
                49 => self.paper = Ink::Usual,
                90..98 => self.ink = Ink::Named(code as u8 - 82),
                100..108 => self.paper = Ink::Named(code as u8 - 92),
                _ => {}
            }
        }
    }
}
