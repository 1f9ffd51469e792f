//! Everything the student can ask for, each with its label and keys.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::os::OperatingSystem;
use eframe::egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::state::manner::Half;
use super::state::stepper::Stride;
use crate::class::Mark;
use crate::course::Exercise;
use crate::plan::Plan;
use crate::project::{Earlier, Starter};
use crate::protocol::{Alteration, Gesture};
use crate::recording::Direction::{self, Back, Forward};
use crate::recording::Moment;
use crate::views::View;
use crate::why::Question;
use crate::words::{Language, t};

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
    PauseOrResume,
    Breakpoint,
    Condition,
    Bookmark,
    Why,
    Prompt,
    Check,
    Reset,
    Versions,
    Comment,
    Find,
    Replace,
    GoToLine,
    Definition,
    Complete,
    Reference,
    EndInput,
    NewProject,
    NewFile,
    Files,
    NextFile(Direction),
    CloseFile,
    EarlierFiles,
    CoursePicture,
    SetUp,
    Enlarge,
    Present,
    Blank,
    Ask,
    Table,
    NextExercise,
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
    Save,
    /// Asks for a file or a folder first.
    Choose(Errand),
    BuiltInCourse,
    ChangeName,
    Class,
    MakeExercise,
    Notes,
    Licences,
    Adjust(Setting),
    Speak(Language),
    SystemLanguage,
}

/// What a file or folder is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Open,
    OpenProject,
    AddFile,
    Share,
    SaveAs,
    SaveReplay,
    SavePicture,
    Export,
    Import,
    OpenCourse,
    HandIn,
    PackCourse,
    PackTest,
    CheckClass,
    CheckZippedClass,
    ClassList,
    SaveResults,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme,
    ReducedMotion,
    Faster,
    Slower,
    ZoomIn,
    ZoomOut,
    NormalSize,
}

/// Which to go on with, when a text and its original have both changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Settlement {
    Mine,
    Theirs,
}

/// What a panel asks for. Panels never move time or change the screen themselves.
pub enum Action {
    Command(Command),
    /// A chapter, page or exercise, by id.
    Open(String),
    UsePath(Errand, PathBuf),
    /// Although the folder has work from elsewhere in it.
    ExportInto(PathBuf),
    Step(usize),
    /// The nearest step to this one that is not folded away.
    Scrub(usize),
    Moment(Moment),
    Bookmark(usize),
    Why(Question),
    CloseWhy,
    /// Opens the prompt with this text in it, in the frame that has so many others under it.
    Prompt(String, usize),
    ClosePrompt,
    Watch(String),
    StopWhen(String),
    WhatIf(Alteration),
    /// A line for `input()`.
    Type(String),
    Gestures(Vec<Gesture>),
    /// Lets a run carry on past its step budget.
    GoOnUnrecorded,
    Tab(usize),
    CloseTab(usize),
    /// Adds a program as a tab, and runs its script.
    Show {
        title: String,
        plan: Box<Plan>,
        views: Vec<View>,
    },
    /// Steps a student's answer, under their name; or else on the projector, under none.
    Answer {
        student: Option<String>,
        exercise: Arc<Exercise>,
        mark: Box<Mark>,
    },
    /// The name to hand work in under, and whether to go on and hand it in.
    Name(String, bool),
    /// An exercise has been added to the course in this folder.
    Added(PathBuf, String),
    Front(Half),
    Exercise(Arc<Exercise>, Work),
    File(FileWork),
    /// Makes a project in this folder, and opens it.
    Create(Box<Starter>, PathBuf),
    CloseComparison,
    Settle(Settlement),
    /// Puts an earlier version in the editor.
    Restore(String),
    /// Closes the window although some work could not be saved.
    CloseAnyway,
    SaveAndClose,
}

/// What can be done with a project's files, which go by their names within it.
pub enum FileWork {
    Show(String),
    Close(String),
    /// Gives the name that is being typed to its file, or to a new one.
    Name,
    Add(String, Arc<[u8]>),
    Delete(String),
    BringBack(Earlier),
    MakeMain(String),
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

/// Lists the commands, and gives each its label and keys. One that is left out does not compile.
macro_rules! commands {
    ($($command:ident $(($($argument:path),*))? => $label:literal $(($name:ident = $value:expr))? [$($keys:expr),*],)*) => {
        pub const COMMANDS: &[Command] = &[$(Command::$command $(($($argument),*))?),*];

        impl Command {
            pub fn label(self) -> String {
                match self {
                    $(Self::$command $(($($argument),*))? => t!($label $(, $name = $value)?),)*
                }
            }

            fn on_any_system(self) -> &'static [KeyboardShortcut] {
                match self {
                    $(Self::$command $(($($argument),*))? => const { &[$($keys),*] },)*
                }
            }
        }
    };
}

/// macOS acts on these before the window hears of them. Read Cmd for `ctrl`.
const TAKEN_BY_MACOS: [KeyboardShortcut; 9] = [
    key(Key::F11),
    ctrl(Key::F5),
    ctrl(Key::H),
    ctrl(Key::M),
    ctrl(Key::Q),
    ctrl(Key::Space),
    ctrl(Key::Tab),
    ctrl(Key::Backtick),
    ctrl_shift(Key::Tab),
];

// None uses Alt, which is part of AltGr on Windows.
commands! {
    Run => "command-run" [key(Key::F5), ctrl(Key::R)],
    Replay => "command-replay" [ctrl(Key::F5), ctrl_shift(Key::R)],
    Stop => "command-stop" [shift(Key::F5)],
    Stride(Stride::Step, Forward) => "command-step" [key(Key::ArrowRight), key(Key::PageDown)],
    Stride(Stride::Step, Back) => "command-step-back" [key(Key::ArrowLeft), key(Key::PageUp)],
    Stride(Stride::Over, Forward) => "command-over" [key(Key::ArrowDown)],
    Stride(Stride::Over, Back) => "command-over-back" [key(Key::ArrowUp)],
    Stride(Stride::Out, Forward) => "command-out" [key(Key::U)],
    Stride(Stride::Out, Back) => "command-out-back" [shift(Key::U)],
    Stride(Stride::Turn, Forward) => "command-turn" [key(Key::L)],
    Stride(Stride::Turn, Back) => "command-turn-back" [shift(Key::L)],
    Stride(Stride::Output, Forward) => "command-output" [key(Key::O)],
    Stride(Stride::Output, Back) => "command-output-back" [shift(Key::O)],
    Stride(Stride::Input, Forward) => "command-input" [key(Key::I)],
    Stride(Stride::Input, Back) => "command-input-back" [shift(Key::I)],
    Stride(Stride::Frame, Forward) => "command-frame" [key(Key::F), shift(Key::ArrowRight)],
    Stride(Stride::Frame, Back) => "command-frame-back" [shift(Key::F), shift(Key::ArrowLeft)],
    Stride(Stride::Edge, Forward) => "command-end" [key(Key::End)],
    Stride(Stride::Edge, Back) => "command-start" [key(Key::Home)],
    ToStop(Forward) => "command-to-stop" [key(Key::F8)],
    ToStop(Back) => "command-to-stop-back" [shift(Key::F8)],
    ToCaret(Forward) => "command-to-caret" [key(Key::F4)],
    ToCaret(Back) => "command-to-caret-back" [shift(Key::F4)],
    ToBookmark(Forward) => "command-to-bookmark" [key(Key::J)],
    ToBookmark(Back) => "command-to-bookmark-back" [shift(Key::J)],
    Play => "command-play" [key(Key::Space), key(Key::P)],
    Adjust(Setting::Faster) => "command-faster" [key(Key::S)],
    Adjust(Setting::Slower) => "command-slower" [shift(Key::S)],
    PauseOrResume => "command-pause-or-resume" [key(Key::F6)],
    Breakpoint => "command-breakpoint" [key(Key::F9)],
    Condition => "command-condition" [key(Key::W)],
    Bookmark => "command-bookmark" [key(Key::M)],
    Why => "command-why" [key(Key::Y)],
    Prompt => "command-prompt" [key(Key::F7), ctrl(Key::I)],
    Check => "command-check" [ctrl(Key::Enter)],
    Reset => "command-reset" [],
    Versions => "command-versions" [],
    Comment => "command-comment" [ctrl(Key::Slash)],
    Find => "command-find" [ctrl(Key::F)],
    Replace => "command-replace" [ctrl(Key::H), ctrl(Key::E)],
    GoToLine => "command-go-to-line" [ctrl(Key::L)],
    Definition => "command-definition" [key(Key::F12)],
    Complete => "command-complete" [ctrl(Key::Space), ctrl(Key::Period)],
    EndInput => "command-end-input" [],
    SetUp => "command-set-up" [],
    Enlarge => "command-enlarge" [key(Key::F10)],
    Present => "command-present" [key(Key::F11), ctrl_shift(Key::Enter)],
    Blank => "command-blank" [key(Key::B), key(Key::Period)],
    Ask => "command-ask" [key(Key::A)],
    Table => "command-table" [key(Key::T)],
    NextExercise => "command-next-exercise" [key(Key::E)],
    Pin => "command-pin" [],
    Compare => "command-compare" [ctrl(Key::D)],
    Difference => "command-difference" [key(Key::D)],
    Home => "command-home" [ctrl_shift(Key::H)],
    Contents => "command-contents" [key(Key::F2)],
    TurnPage(Forward) => "command-next-page" [ctrl(Key::PageDown)],
    TurnPage(Back) => "command-previous-page" [ctrl(Key::PageUp)],
    Playground => "command-playground" [ctrl(Key::G)],
    Palette => "command-palette" [ctrl(Key::P), ctrl_shift(Key::P)],
    Search => "command-search" [ctrl_shift(Key::F)],
    Reference => "command-reference" [shift(Key::F1)],
    Glossary => "command-glossary" [key(Key::F3)],
    Shortcuts => "command-shortcuts" [key(Key::F1)],
    NewProject => "command-new-project" [ctrl_shift(Key::N)],
    Choose(Errand::OpenProject) => "command-open-project" [ctrl_shift(Key::O)],
    Choose(Errand::Share) => "command-share" [],
    Files => "command-files" [ctrl(Key::B)],
    NewFile => "command-new-file" [ctrl(Key::N)],
    Choose(Errand::AddFile) => "command-add-file" [],
    CoursePicture => "command-course-picture" [],
    EarlierFiles => "command-earlier-files" [],
    NextFile(Forward) => "command-next-file" [ctrl(Key::Tab), ctrl(Key::CloseBracket)],
    NextFile(Back) => "command-previous-file" [ctrl_shift(Key::Tab), ctrl(Key::OpenBracket)],
    CloseFile => "command-close-file" [ctrl(Key::W)],
    Choose(Errand::Open) => "command-open-file" [ctrl(Key::O)],
    Save => "command-save" [ctrl(Key::S)],
    Choose(Errand::SaveAs) => "command-save-as" [ctrl_shift(Key::S)],
    Choose(Errand::SaveReplay) => "command-save-replay" [],
    Choose(Errand::SavePicture) => "command-save-picture" [],
    Choose(Errand::Export) => "command-export-work" [],
    Choose(Errand::Import) => "command-import-work" [],
    Choose(Errand::OpenCourse) => "command-open-course" [],
    BuiltInCourse => "command-built-in-course" [],
    Choose(Errand::HandIn) => "command-hand-in" [],
    ChangeName => "command-change-name" [],
    Class => "command-check-class" [],
    Choose(Errand::CheckClass) => "command-check-folder" [],
    Choose(Errand::CheckZippedClass) => "command-check-zip" [],
    Choose(Errand::ClassList) => "command-class-list" [],
    Choose(Errand::SaveResults) => "command-save-results" [],
    MakeExercise => "command-make-exercise" [],
    Notes => "command-notes" [],
    Choose(Errand::PackCourse) => "command-pack" [],
    Choose(Errand::PackTest) => "command-pack-test" [],
    Licences => "command-licences" [],
    Speak(Language::English) => "command-language" (language = Language::English.name()) [],
    Speak(Language::Dutch) => "command-language" (language = Language::Dutch.name()) [],
    Speak(Language::German) => "command-language" (language = Language::German.name()) [],
    Speak(Language::Polish) => "command-language" (language = Language::Polish.name()) [],
    Speak(Language::Chinese) => "command-language" (language = Language::Chinese.name()) [],
    SystemLanguage => "command-system-language" [],
    Adjust(Setting::Theme) => "command-theme" [ctrl(Key::T)],
    Adjust(Setting::ReducedMotion) => "command-reduced-motion" [],
    Adjust(Setting::ZoomIn) => "command-zoom-in" [ctrl(Key::Plus), ctrl(Key::Equals)],
    Adjust(Setting::ZoomOut) => "command-zoom-out" [ctrl(Key::Minus)],
    Adjust(Setting::NormalSize) => "command-zoom-reset" [ctrl(Key::Num0)],
}

/// Who has first claim on ordinary keys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyboard {
    Free,
    /// A control has the focus, so Space is its to use.
    Control,
    /// A text box, or a game.
    Taken,
}

/// As the keyboards of the language label them.
pub fn written(keys: &KeyboardShortcut, context: &Context) -> String {
    let label = |name: &str| match name {
        "Ctrl" => t!("key-ctrl"),
        "Shift" => t!("key-shift"),
        "Space" => t!("key-space"),
        "Left" => t!("key-left"),
        "Right" => t!("key-right"),
        "Up" => t!("key-up"),
        "Down" => t!("key-down"),
        "Home" => t!("key-home"),
        "End" => t!("key-end"),
        "PageUp" => t!("key-page-up"),
        "PageDown" => t!("key-page-down"),
        "Slash" | "OpenBracket" | "CloseBracket" | "Period" | "Equals" | "Plus" | "Minus" => {
            keys.logical_key.symbol_or_name().to_owned()
        }
        _ => name.to_owned(),
    };
    context.format_shortcut(keys).split('+').map(label).collect::<Vec<_>>().join("+")
}

impl Command {
    fn shortcuts(self, system: OperatingSystem) -> impl Iterator<Item = &'static KeyboardShortcut> {
        self.on_any_system().iter().filter(move |keys| system != OperatingSystem::Mac || !TAKEN_BY_MACOS.contains(keys))
    }

    pub fn keys(self, context: &Context) -> String {
        self.shortcuts(context.os()).next().map(|keys| written(keys, context)).unwrap_or_default()
    }

    pub fn all_keys(self, context: &Context) -> String {
        self.shortcuts(context.os()).map(|keys| written(keys, context)).collect::<Vec<_>>().join(",  ")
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
        COMMANDS.iter().copied().find(|command| command.on_any_system().iter().any(fits))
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
    fn no_two_commands_share_their_keys() {
        for &command in COMMANDS {
            for keys in command.on_any_system() {
                assert_eq!(
                    Command::of_key(keys.logical_key, keys.modifiers, Keyboard::Free),
                    Some(command),
                    "{keys:?}"
                );
            }
        }
    }

    #[test]
    fn what_has_keys_has_some_that_macos_leaves_alone() {
        for command in COMMANDS.iter().filter(|command| !command.on_any_system().is_empty()) {
            assert!(command.shortcuts(OperatingSystem::Mac).next().is_some(), "{command:?}");
        }
        assert_eq!(Command::Present.shortcuts(OperatingSystem::Mac).collect::<Vec<_>>(), [&ctrl_shift(Key::Enter)]);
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
