//! Every colour, font and size of the window.

use std::sync::Arc;

use eframe::egui::{
    self, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Id, Margin, Shadow, Stroke,
    TextStyle, vec2,
};

use crate::progress::ThemeName;

pub const SMALL: f32 = 12.0;
pub const NORMAL: f32 = 14.0;
pub const PROSE: f32 = 15.0;
pub const HEADING: f32 = 17.0;
pub const TITLE: f32 = 24.0;
pub const CODE: f32 = 13.0;
pub const GAP: f32 = 8.0;
pub const PADDING: i8 = 12;
pub const RADIUS: u8 = 8;
pub const CONTROL_HEIGHT: f32 = 30.0;
/// Seconds that a change takes to settle.
pub const MOTION: f32 = 0.25;

/// An ink for text and lines, and the wash that goes behind it.
#[derive(Clone, Copy)]
pub struct Tone {
    pub ink: Color32,
    pub wash: Color32,
}

pub struct Theme {
    pub dark: bool,
    pub backdrop: Color32,
    pub surface: Color32,
    pub code: Color32,
    pub border: Color32,
    pub text: Color32,
    pub muted: Color32,
    /// Text on any ink.
    pub on_ink: Color32,
    pub spotlight: Color32,
    pub accent: Tone,
    pub read: Tone,
    pub write: Tone,
    pub good: Tone,
    pub bad: Tone,
}

const fn rgb(code: u32) -> Color32 {
    Color32::from_rgb((code >> 16) as u8, (code >> 8) as u8, code as u8)
}

const fn tone(ink: u32, wash: u32) -> Tone {
    Tone { ink: rgb(ink), wash: rgb(wash) }
}

const LIGHT: Theme = Theme {
    dark: false,
    backdrop: rgb(0xF1F0F9),
    surface: rgb(0xFFFFFF),
    code: rgb(0xFAF9FE),
    border: rgb(0xDAD8EA),
    text: rgb(0x1E2140),
    muted: rgb(0x5B5E7E),
    on_ink: rgb(0xFFFFFF),
    spotlight: rgb(0xFFF3B0),
    accent: tone(0x5543DB, 0xEAE7FF),
    read: tone(0x0A60B8, 0xDFEFFF),
    write: tone(0xA34600, 0xFFEACC),
    good: tone(0x076E50, 0xDDF7EC),
    bad: tone(0xB81E3A, 0xFFE7EB),
};

const DARK: Theme = Theme {
    dark: true,
    backdrop: rgb(0x121428),
    surface: rgb(0x1E2140),
    code: rgb(0x181A34),
    border: rgb(0x383C66),
    text: rgb(0xECEBF7),
    muted: rgb(0xABAECE),
    on_ink: rgb(0x121428),
    spotlight: rgb(0x453F17),
    accent: tone(0xB0A6FF, 0x302D62),
    read: tone(0x6CC0FF, 0x1A3656),
    write: tone(0xFFB648, 0x48341E),
    good: tone(0x3DD6B0, 0x153D40),
    bad: tone(0xFF94A4, 0x482337),
};

const CONTRAST: Theme = Theme {
    dark: true,
    backdrop: rgb(0x000000),
    surface: rgb(0x000000),
    code: rgb(0x000000),
    border: rgb(0xBBBBBB),
    text: rgb(0xFFFFFF),
    muted: rgb(0xDDDDDD),
    on_ink: rgb(0x000000),
    spotlight: rgb(0x4A4000),
    accent: tone(0xFFF066, 0x2B2B80),
    read: tone(0x7FDBFF, 0x00335C),
    write: tone(0xFFC266, 0x522B00),
    good: tone(0x66FFB3, 0x003D26),
    bad: tone(0xFFADB8, 0x5C0014),
};

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn mono(size: f32) -> FontId {
    FontId::monospace(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn italic(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("italic".into()))
}

/// The width of one character of code.
pub fn character_width(size: f32) -> f32 {
    size * 0.603
}

pub fn install_fonts(context: &Context) {
    let mut fonts = FontDefinitions::default();
    // Hinting these letters for a new size takes longer than all the rest of a frame, and hardly shows.
    if let Some(hack) = fonts.font_data.get_mut("Hack") {
        Arc::make_mut(hack).tweak.hinting = Some(false);
    }
    let scripts = ["chinese", "hebrew", "arabic"].map(str::to_owned);
    let bold_chinese: &[u8] = include_bytes!("../../assets/fonts/NotoSansSC-Bold.otf");
    for (name, bytes) in
        scripts.iter().cloned().zip(crate::canvas::NOTO).chain([("bold chinese".to_owned(), bold_chinese)])
    {
        fonts.font_data.insert(name, Arc::new(FontData::from_static(bytes)));
    }
    let mut fallbacks = [&["Hack".to_owned()], &scripts[..]].concat();
    fallbacks.extend(fonts.families[&FontFamily::Proportional].clone());
    let faces: [(_, _, &[u8]); 3] = [
        ("regular", FontFamily::Proportional, crate::canvas::INTER[0]),
        ("bold", bold(0.0).family, crate::canvas::INTER[1]),
        ("italic", italic(0.0).family, crate::canvas::INTER[2]),
    ];
    for (name, family, bytes) in faces {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [&[name.to_owned()], &fallbacks[..]].concat());
    }
    fonts.families.entry(bold(0.0).family).or_default().insert(1, "bold chinese".to_owned());
    let code = fonts.families.entry(FontFamily::Monospace).or_default();
    code.splice(1..1, ["regular".to_owned()].into_iter().chain(scripts));
    context.set_fonts(fonts);
}

impl Theme {
    pub fn named(name: ThemeName) -> &'static Self {
        match name {
            ThemeName::Light => &LIGHT,
            ThemeName::Dark => &DARK,
            ThemeName::Contrast => &CONTRAST,
        }
    }

    /// The theme in use.
    pub fn of(context: &Context) -> &'static Self {
        context.data(|data| data.get_temp(Id::NULL)).unwrap_or(&LIGHT)
    }

    pub fn line(&self) -> Stroke {
        Stroke::new(1.0, self.border)
    }

    pub fn card(&self) -> egui::Frame {
        egui::Frame::new().fill(self.surface).stroke(self.line()).corner_radius(RADIUS + 2).inner_margin(PADDING)
    }

    pub fn apply(&'static self, context: &Context, reduced_motion: bool) {
        context.data_mut(|data| data.insert_temp(Id::NULL, self));
        context.set_theme(if self.dark { egui::Theme::Dark } else { egui::Theme::Light });
        context.global_style_mut(|style| {
            let fonts = [
                (TextStyle::Small, regular(SMALL)),
                (TextStyle::Body, regular(NORMAL)),
                (TextStyle::Button, regular(NORMAL)),
                (TextStyle::Heading, bold(HEADING)),
                (TextStyle::Monospace, mono(CODE)),
            ];
            style.text_styles = fonts.into();
            style.animation_time = if reduced_motion { 0.0 } else { MOTION };
            style.scroll_animation =
                if reduced_motion { egui::style::ScrollAnimation::none() } else { Default::default() };
            style.interaction.selectable_labels = false;
            style.spacing.item_spacing = vec2(GAP, GAP * 0.75);
            style.spacing.button_padding = vec2(10.0, 4.0);
            style.spacing.interact_size.y = 24.0;
            style.spacing.menu_margin = Margin::same(6);
            // A scroll bar that hid itself would hide that there is more.
            style.spacing.scroll = egui::style::ScrollStyle {
                dormant_handle_opacity: 0.35,
                floating_width: 4.0,
                ..egui::style::ScrollStyle::floating()
            };
            self.colour(&mut style.visuals);
        });
    }

    fn colour(&self, visuals: &mut egui::Visuals) {
        let shadow = Shadow {
            offset: [0, 6],
            blur: 24,
            spread: 0,
            color: Color32::from_black_alpha(if self.dark { 110 } else { 35 }),
        };
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (self.surface, self.surface, self.code);
        (visuals.window_stroke, visuals.window_shadow, visuals.popup_shadow) = (self.line(), shadow, shadow);
        (visuals.window_corner_radius, visuals.menu_corner_radius) =
            (CornerRadius::same(RADIUS + 4), CornerRadius::same(RADIUS + 2));
        visuals.weak_text_color = Some(self.muted);
        visuals.selection.bg_fill = self.accent.ink.gamma_multiply(0.3);
        visuals.selection.stroke = Stroke::new(1.5, self.text);
        visuals.text_cursor.stroke = Stroke::new(2.0, self.accent.ink);
        // A blinking cursor would repaint an idle window.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        let states = [
            (&mut widgets.noninteractive, self.surface),
            (&mut widgets.inactive, self.backdrop),
            (&mut widgets.hovered, self.accent.wash),
            (&mut widgets.active, self.accent.wash),
            (&mut widgets.open, self.accent.wash),
        ];
        for (state, fill) in states {
            (state.bg_fill, state.weak_bg_fill, state.bg_stroke) = (fill, fill, self.line());
            (state.fg_stroke, state.corner_radius, state.expansion) =
                (Stroke::new(1.5, self.text), CornerRadius::same(RADIUS - 2), 0.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(first: Color32, second: Color32) -> f32 {
        let [first, second] =
            [first, second].map(egui::Rgba::from).map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
        first.max(second) / first.min(second)
    }

    #[test]
    fn every_ink_meets_wcag_aa_on_every_ground() {
        assert!((contrast(rgb(0x767676), Color32::WHITE) - 4.54).abs() < 0.01);
        for theme in [&LIGHT, &DARK, &CONTRAST] {
            let tones = [theme.accent, theme.read, theme.write, theme.good, theme.bad];
            let grounds = tones.map(|tone| tone.wash).into_iter().chain([
                theme.backdrop,
                theme.surface,
                theme.code,
                theme.spotlight,
            ]);
            for ground in grounds {
                for ink in tones.map(|tone| tone.ink).into_iter().chain([theme.text, theme.muted]) {
                    assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}: {}", contrast(ink, ground));
                }
            }
            assert!(tones.iter().all(|tone| contrast(theme.on_ink, tone.ink) >= 4.5));
        }
    }
}
