//! A terminal's styles in the window's colours.

use eframe::egui::{Color32, Rgba, Stroke, TextFormat};

use crate::recording::Stream;
use crate::terminal::{Ink, Style};
use crate::views::theme::{self, Theme};

/// Black, red, green, yellow, blue, magenta, cyan and white, and their bright forms.
const NAMED: [u32; 16] = [
    0x1B1D2A, 0xD13438, 0x1E9E52, 0xE0B000, 0x2F6BE0, 0xB53FC4, 0x12A3B4, 0xDADCE4, 0x6E7285, 0xFF6B6B, 0x4CD97B,
    0xFFE14D, 0x6EA4FF, 0xEB7BF5, 0x4FE0EE, 0xFFFFFF,
];
const LEAST_CONTRAST: f32 = 3.5;

fn colour(ink: Ink) -> Option<Color32> {
    let [red, green, blue] = match ink {
        Ink::Usual => return None,
        Ink::Named(number) => [16, 8, 0].map(|shift| (NAMED[usize::from(number) % NAMED.len()] >> shift) as u8),
        Ink::Mixed(parts) => parts,
    };
    Some(Color32::from_rgb(red, green, blue))
}

fn lightness(colour: Color32) -> f32 {
    let linear = Rgba::from(colour);
    0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
}

fn clearest_on(paper: Color32) -> Color32 {
    if lightness(paper) > 0.25 { Color32::BLACK } else { Color32::WHITE }
}

/// Most programs are written for a dark terminal. Their ink is darkened or lightened until it can be read.
fn readable(ink: Color32, paper: Color32) -> Color32 {
    let extreme = clearest_on(paper);
    let contrast = |ink: &Color32| lightness(*ink).max(lightness(paper)) / lightness(*ink).min(lightness(paper));
    let mut shades = (0..10).map(|tenths| ink.lerp_to_gamma(extreme, tenths as f32 / 10.0));
    shades.find(|shade| contrast(shade) >= LEAST_CONTRAST).unwrap_or(extreme)
}

pub fn format(theme: &Theme, style: Style) -> TextFormat {
    let usual = match style.stream {
        Stream::Output if style.is_faint => theme.muted,
        Stream::Output => theme.text,
        Stream::Error => theme.bad.ink,
        Stream::Typed => theme.accent.ink,
    };
    // The code's font has no bold form, so that brightens a colour, as in older terminals.
    let chosen = match style.ink {
        Ink::Named(number @ ..8) if style.is_bold => Ink::Named(number + 8),
        ink => ink,
    };
    let mut paper = colour(style.paper);
    let mut ink = colour(chosen).or(paper.map(clearest_on)).unwrap_or(usual);
    if style.is_reversed {
        (ink, paper) = (paper.unwrap_or(theme.surface), Some(ink));
    }
    // A program that chooses both knows what it wants.
    if style.ink == Ink::Usual || style.paper == Ink::Usual {
        ink = readable(ink, paper.unwrap_or(theme.surface));
    }
    TextFormat {
        background: paper.unwrap_or_default(),
        italics: style.is_italic,
        underline: if style.is_underlined { Stroke::new(1.0, ink) } else { Stroke::NONE },
        ..TextFormat::simple(theme::mono(theme::CODE), ink)
    }
}
