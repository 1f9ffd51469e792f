//! Everything the student can ask for, each with its label and keys.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::state::bench::Bench;
use super::state::stepper::Stride;
use crate::course::Exercise;
use crate::protocol::Gesture;
use crate::recording::Direction::{self, Back, Forward};
use crate::recording::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Run,
    Replay,
    Stop,
    Stride(Stride, Direction),
    ToStop(Direction),
    ToCaret(Direction),
    ToBookmark(Direction),
    Play,
    Faster,
    Slower,
    PauseOrResume,
    Breakpoint,
    Condition,
    Bookmark,
    Check,
    Reset,
    Comment,
    SetUp,
    Enlarge,
    Present,
    Blank,
    Ask,
    Pin,
    Compare,
    Difference,
    Home,
    Contents,
    TurnPage(Direction),
    Playground,
    Palette,
    Search,
    Glossary,
    Shortcuts,
    OpenFile,
    Save,
    SaveAs,
    SaveReplay,
    SavePicture,
    ExportWork,
    ImportWork,
    OpenCourse,
    BuiltInCourse,
    CheckClass,
    Theme,
    ReducedMotion,
    ZoomIn,
    ZoomOut,
    ZoomReset,
}

/// What a panel asks for. Panels never move time or change the screen themselves.
pub enum Action {
    Command(Command),
    /// A chapter, page or exercise, by id.
    Open(String),
    OpenPath(PathBuf),
    Step(usize),
    /// The nearest step to this one that is not folded away.
    Scrub(usize),
    Moment(Moment),
    /// A line for `input()`.
    Type(String),
    Gestures(Vec<Gesture>),
    /// Lets a run carry on past its step budget.
    GoOnUnrecorded,
    Tab(usize),
    CloseTab(usize),
    /// Adds a program as a tab, and runs its script.
    Show(Box<Bench>),
    Exercise(Arc<Exercise>, Work),
    CloseComparison,
}

/// What can be done with an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Write,
    Check,
    Hint,
    StepCase,
    Solution,
    PlayGame,
    Redo,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

const fn key(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

/// Each command with the id of its label. None uses Alt, which is part of AltGr on Windows.
pub const COMMANDS: &[(Command, &str, &[KeyboardShortcut])] = &[
    (Command::Run, "run", &[key(Key::F5), ctrl(Key::R)]),
    (Command::Replay, "replay", &[ctrl(Key::F5), ctrl_shift(Key::R)]),
    (Command::Stop, "stop", &[shift(Key::F5)]),
    (Command::Stride(Stride::Step, Forward), "step", &[key(Key::ArrowRight), key(Key::PageDown)]),
    (Command::Stride(Stride::Step, Back), "step-back", &[key(Key::ArrowLeft), key(Key::PageUp)]),
    (Command::Stride(Stride::Over, Forward), "over", &[key(Key::ArrowDown)]),
    (Command::Stride(Stride::Over, Back), "over-back", &[key(Key::ArrowUp)]),
    (Command::Stride(Stride::Out, Forward), "out", &[key(Key::U)]),
    (Command::Stride(Stride::Out, Back), "out-back", &[shift(Key::U)]),
    (Command::Stride(Stride::Turn, Forward), "turn", &[key(Key::L)]),
    (Command::Stride(Stride::Turn, Back), "turn-back", &[shift(Key::L)]),
    (Command::Stride(Stride::Output, Forward), "output", &[key(Key::O)]),
    (Command::Stride(Stride::Output, Back), "output-back", &[shift(Key::O)]),
    (Command::Stride(Stride::Frame, Forward), "frame", &[key(Key::F), shift(Key::ArrowRight)]),
    (Command::Stride(Stride::Frame, Back), "frame-back", &[shift(Key::F), shift(Key::ArrowLeft)]),
    (Command::Stride(Stride::Edge, Forward), "end", &[key(Key::End)]),
    (Command::Stride(Stride::Edge, Back), "start", &[key(Key::Home)]),
    (Command::ToStop(Forward), "to-stop", &[key(Key::F8)]),
    (Command::ToStop(Back), "to-stop-back", &[shift(Key::F8)]),
    (Command::ToCaret(Forward), "to-caret", &[key(Key::F4)]),
    (Command::ToCaret(Back), "to-caret-back", &[shift(Key::F4)]),
    (Command::ToBookmark(Forward), "to-bookmark", &[key(Key::J)]),
    (Command::ToBookmark(Back), "to-bookmark-back", &[shift(Key::J)]),
    (Command::Play, "play", &[key(Key::Space), key(Key::P)]),
    (Command::Faster, "faster", &[key(Key::S)]),
    (Command::Slower, "slower", &[shift(Key::S)]),
    (Command::PauseOrResume, "pause-or-resume", &[key(Key::F6)]),
    (Command::Breakpoint, "breakpoint", &[key(Key::F9)]),
    (Command::Condition, "condition", &[key(Key::W)]),
    (Command::Bookmark, "bookmark", &[key(Key::M)]),
    (Command::Check, "check", &[ctrl(Key::Enter)]),
    (Command::Reset, "reset", &[]),
    (Command::Comment, "comment", &[ctrl(Key::Slash)]),
    (Command::SetUp, "set-up", &[]),
    (Command::Enlarge, "enlarge", &[key(Key::F10)]),
    (Command::Present, "present", &[key(Key::F11)]),
    (Command::Blank, "blank", &[key(Key::B), key(Key::Period)]),
    (Command::Ask, "ask", &[key(Key::A)]),
    (Command::Pin, "pin", &[]),
    (Command::Compare, "compare", &[ctrl(Key::D)]),
    (Command::Difference, "difference", &[key(Key::D)]),
    (Command::Home, "home", &[ctrl_shift(Key::H)]),
    (Command::Contents, "contents", &[key(Key::F2)]),
    (Command::TurnPage(Forward), "next-page", &[ctrl(Key::PageDown)]),
    (Command::TurnPage(Back), "previous-page", &[ctrl(Key::PageUp)]),
    (Command::Playground, "playground", &[ctrl(Key::G)]),
    (Command::Palette, "palette", &[ctrl(Key::P), ctrl_shift(Key::P)]),
    (Command::Search, "search", &[ctrl(Key::F)]),
    (Command::Glossary, "glossary", &[key(Key::F3)]),
    (Command::Shortcuts, "shortcuts", &[key(Key::F1)]),
    (Command::OpenFile, "open-file", &[ctrl(Key::O)]),
    (Command::Save, "save", &[ctrl(Key::S)]),
    (Command::SaveAs, "save-as", &[ctrl_shift(Key::S)]),
    (Command::SaveReplay, "save-replay", &[]),
    (Command::SavePicture, "save-picture", &[]),
    (Command::ExportWork, "export-work", &[]),
    (Command::ImportWork, "import-work", &[]),
    (Command::OpenCourse, "open-course", &[]),
    (Command::BuiltInCourse, "built-in-course", &[]),
    (Command::CheckClass, "check-class", &[]),
    (Command::Theme, "theme", &[ctrl(Key::T)]),
    (Command::ReducedMotion, "reduced-motion", &[]),
    (Command::ZoomIn, "zoom-in", &[ctrl(Key::Plus), ctrl(Key::Equals)]),
    (Command::ZoomOut, "zoom-out", &[ctrl(Key::Minus)]),
    (Command::ZoomReset, "zoom-reset", &[ctrl(Key::Num0)]),
];

/// Who has first claim on ordinary keys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyboard {
    Free,
    /// A control has the focus, so Space is its to use.
    Control,
    /// A text box, or a game.
    Taken,
}

impl Command {
    fn entry(self) -> (&'static str, &'static [KeyboardShortcut]) {
        COMMANDS.iter().find(|(command, ..)| *command == self).map_or(("", &[]), |&(_, id, keys)| (id, keys))
    }

    pub fn label(self) -> String {
        crate::words::WORDS.get(&format!("command-{}", self.entry().0))
    }

    pub fn keys(self, context: &Context) -> String {
        self.entry().1.first().map(|keys| context.format_shortcut(keys)).unwrap_or_default()
    }

    pub fn all_keys(self, context: &Context) -> String {
        self.entry().1.iter().map(|keys| context.format_shortcut(keys)).collect::<Vec<_>>().join(",  ")
    }

    fn of_key(key: Key, held: Modifiers, keyboard: Keyboard) -> Option<Self> {
        let is_ordinary =
            !held.command && !(Key::F1..=Key::F12).contains(&key) && !matches!(key, Key::PageUp | Key::PageDown);
        if held.alt
            || is_ordinary && (keyboard == Keyboard::Taken || keyboard == Keyboard::Control && key == Key::Space)
        {
            return None;
        }
        // On many keyboards these symbols need Shift.
        let shift_is_free = matches!(key, Key::Plus | Key::Slash | Key::Equals | Key::Num0);
        let fits = |keys: &KeyboardShortcut| {
            keys.logical_key == key
                && keys.modifiers.command == held.command
                && (keys.modifiers.shift == held.shift || shift_is_free)
        };
        COMMANDS.iter().find(|(_, _, keys)| keys.iter().any(fits)).map(|&(command, ..)| command)
    }

    /// Takes the key presses that are shortcuts out of this frame's input.
    pub fn pressed(context: &Context, keyboard: Keyboard) -> Vec<Self> {
        let mut commands = Vec::new();
        context.input_mut(|input| {
            input.events.retain(|event| match *event {
                Event::Key { key, modifiers, pressed: true, .. } => {
                    Self::of_key(key, modifiers, keyboard).map(|command| commands.push(command)).is_none()
                }
                _ => true,
            });
        });
        if !commands.is_empty() {
            // An arrow key that steps must not also move the focus.
            context.memory_mut(|memory| memory.move_focus(eframe::egui::FocusDirection::None));
        }
        commands
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_a_label_and_its_keys_reach_it() {
        for &(command, id, keys) in COMMANDS {
            assert!(crate::words::WORDS.has(&format!("command-{id}")), "{id}");
            for keys in keys {
                assert_eq!(
                    Command::of_key(keys.logical_key, keys.modifiers, Keyboard::Free),
                    Some(command),
                    "{keys:?}"
                );
            }
        }
    }

    #[test]
    fn typing_fires_no_shortcut() {
        let alt_gr = Modifiers { alt: true, ctrl: true, command: true, ..Modifiers::NONE };
        for &key in Key::ALL {
            assert_eq!(Command::of_key(key, alt_gr, Keyboard::Free), None);
        }
        for key in [Key::A, Key::Space, Key::ArrowLeft, Key::Home, Key::Enter] {
            assert_eq!(Command::of_key(key, Modifiers::NONE, Keyboard::Taken), None);
        }
    }
}
