//! How the window is being used: at a desk or on a projector, and what is in front.

use crate::class::Mark;
use crate::progress::ThemeName;

#[derive(Default)]
pub struct Manner {
    projector: Option<Projector>,
    asking: Asking,
    /// The id of the exercise that a class is doing together.
    exercise: Option<String>,
    /// A class's answer that is being stepped, with the id of its exercise.
    answer: Option<(String, Mark)>,
    is_enlarged: bool,
    front: Half,
}

/// Asking the class goes on from step to step: each is first hidden, and then revealed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Asking {
    #[default]
    Off,
    Hiding,
    Revealed,
}

struct Projector {
    theme: ThemeName,
    is_blank: bool,
}

/// What a window shows when it is too narrow for both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Half {
    #[default]
    Lesson,
    Program,
}

impl Manner {
    pub fn is_presenting(&self) -> bool {
        self.projector.is_some()
    }

    pub fn is_blank(&self) -> bool {
        self.projector.as_ref().is_some_and(|projector| projector.is_blank)
    }

    /// Whether what happens next is hidden for the class to guess.
    pub fn is_asking(&self) -> bool {
        self.asking == Asking::Hiding
    }

    pub fn is_enlarged(&self) -> bool {
        self.is_enlarged
    }

    pub fn front(&self) -> Half {
        self.front
    }

    /// The projector has a theme of its own.
    pub fn theme(&self, usual: ThemeName) -> ThemeName {
        self.projector.as_ref().map_or(usual, |projector| projector.theme)
    }

    pub fn next_theme(&mut self, usual: &mut ThemeName) {
        let theme = self.projector.as_mut().map_or(usual, |projector| &mut projector.theme);
        *theme = match theme {
            ThemeName::Light => ThemeName::Dark,
            ThemeName::Dark => ThemeName::Contrast,
            ThemeName::Contrast => ThemeName::Light,
        };
    }

    pub fn toggle_presenting(&mut self) {
        self.projector = self.projector.is_none().then_some(Projector { theme: ThemeName::Contrast, is_blank: false });
    }

    pub fn set_blank(&mut self, is_blank: bool) {
        if let Some(projector) = &mut self.projector {
            projector.is_blank = is_blank;
        }
    }

    pub fn toggle_asking(&mut self) {
        self.asking = if self.asking == Asking::Off { Asking::Hiding } else { Asking::Off };
    }

    /// False if nothing was hidden.
    pub fn reveal(&mut self) -> bool {
        let was_hiding = self.is_asking();
        if was_hiding {
            self.asking = Asking::Revealed;
        }
        was_hiding
    }

    pub fn hide_again(&mut self) {
        if self.asking == Asking::Revealed {
            self.asking = Asking::Hiding;
        }
    }

    /// Whether the class is being asked, though this step's answer may be out.
    pub fn is_quizzing(&self) -> bool {
        self.asking != Asking::Off
    }

    pub fn exercise(&self) -> Option<&str> {
        self.exercise.as_deref()
    }

    pub fn show_exercise(&mut self, id: Option<String>) {
        self.exercise = id;
    }

    pub fn answer(&self) -> Option<&(String, Mark)> {
        self.answer.as_ref()
    }

    pub fn show_answer(&mut self, exercise: String, mark: Mark) {
        self.answer = Some((exercise, mark));
    }

    pub fn set_enlarged(&mut self, is_enlarged: bool) {
        self.is_enlarged = is_enlarged;
    }

    pub fn bring_to_front(&mut self, half: Half) {
        self.front = half;
    }

    /// Only presenting lasts from one screen to the next.
    pub fn leave_screen(&mut self) {
        *self = Self { projector: self.projector.take(), ..Self::default() };
    }
}
