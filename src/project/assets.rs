//! Where each kind of game keeps its pictures, sounds and fonts, and how it loads them.

use super::is_picture;
use crate::syntax::ProgramKind;

/// Where Processing, and then Pygame Zero, look for what a game loads by name.
static FOLDERS: [&str; 5] = ["data/", "images/", "sounds/", "music/", "fonts/"];

pub(super) fn folders(kind: ProgramKind) -> &'static [&'static str] {
    if kind == ProgramKind::PygameZero { &FOLDERS } else { &FOLDERS[..1] }
}

pub fn is_asset(name: &str) -> bool {
    FOLDERS.iter().any(|folder| name.starts_with(folder))
}

/// The name under which a file is added to a project.
pub fn asset_name(file: &str, kind: ProgramKind) -> String {
    let ending = file.rsplit('.').next().unwrap_or_default().to_lowercase();
    let folder = match (kind, ending.as_str()) {
        (ProgramKind::PygameZero, _) if is_picture(file) => "images/",
        (ProgramKind::PygameZero, "wav" | "ogg") => "sounds/",
        (ProgramKind::PygameZero, "mp3") => "music/",
        (ProgramKind::PygameZero, "ttf" | "otf") => "fonts/",
        _ if is_picture(file) => "data/",
        _ => "",
    };
    format!("{folder}{file}")
}

/// Code that loads a picture, and draws it.
pub fn picture_usage(name: &str, kind: ProgramKind) -> String {
    let quoted = |text: &str| serde_json::json!(text);
    let stem = name.strip_prefix("images/").and_then(|rest| rest.rsplit_once('.')).map(|(stem, _)| stem);
    match (kind, stem, quoted(name)) {
        (ProgramKind::PygameZero, Some(stem), _) => format!("sprite = Actor({})\nsprite.draw()", quoted(stem)),
        (ProgramKind::Turtle, _, file) => format!("turtle.register_shape({file})\nturtle.shape({file})"),
        (ProgramKind::PygameZero | ProgramKind::Pygame, _, file) => {
            format!("sprite = pygame.image.load({file})\nscreen.blit(sprite, (x, y))")
        }
        _ => format!("sprite = loadImage({})\nimage(sprite, x, y)", quoted(name.strip_prefix("data/").unwrap_or(name))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_goes_where_its_game_will_find_it() {
        let usage = |kind| picture_usage(&asset_name("my.cat.PNG", kind), kind);
        assert!(usage(ProgramKind::PygameZero).starts_with("sprite = Actor(\"my.cat\")"));
        assert!(usage(ProgramKind::Processing).starts_with("sprite = loadImage(\"my.cat.PNG\")"));
        assert!(usage(ProgramKind::Pygame).starts_with("sprite = pygame.image.load(\"data/my.cat.PNG\")"));
        assert_eq!(asset_name("pop.wav", ProgramKind::PygameZero), "sounds/pop.wav");
    }
}
