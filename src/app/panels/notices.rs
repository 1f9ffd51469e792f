//! Short messages in a corner. Good news fades; problems stay until they are closed.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use eframe::egui::{Align2, Area, Context, Id, Order, Stroke, Ui, vec2};

use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{self, Button};
use crate::views::theme::Theme;
use crate::words::t;

const SHOWN_FOR: Duration = Duration::from_secs(5);
const MOST: usize = 4;

/// Good news, or a problem.
type News = anyhow::Result<String>;

struct Notice {
    text: String,
    is_problem: bool,
    fades_at: Option<Instant>,
}

pub struct Notices {
    shown: Vec<Notice>,
    sender: Sender<News>,
    receiver: Receiver<News>,
}

impl Default for Notices {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { shown: Vec::new(), sender, receiver }
    }
}

impl Notices {
    pub fn tell(&mut self, text: String) {
        self.add(Notice { text, is_problem: false, fades_at: Some(Instant::now() + SHOWN_FOR) });
    }

    pub fn tell_until_closed(&mut self, text: String) {
        self.add(Notice { text, is_problem: false, fades_at: None });
    }

    /// A problem that something else on the screen goes on showing.
    pub fn remind(&mut self, text: String) {
        self.add(Notice { text, is_problem: true, fades_at: Some(Instant::now() + SHOWN_FOR) });
    }

    pub fn warn(&mut self, text: String) {
        self.add(Notice { text, is_problem: true, fades_at: None });
    }

    pub fn warn_all(&mut self, problems: Vec<String>) {
        for problem in problems {
            self.warn(problem);
        }
    }

    pub fn warn_of(&mut self, outcome: anyhow::Result<()>) {
        if let Err(error) = outcome {
            self.warn(format!("{error:#}"));
        }
    }

    /// For news from another thread.
    pub fn sender(&self) -> Sender<News> {
        self.sender.clone()
    }

    fn add(&mut self, notice: Notice) {
        self.shown.retain(|old| old.text != notice.text);
        self.shown.push(notice);
    }

    pub fn show(&mut self, context: &Context) {
        while let Ok(news) = self.receiver.try_recv() {
            let outcome = news.map(|text| self.tell(text));
            self.warn_of(outcome);
        }
        let now = Instant::now();
        self.shown.retain(|notice| notice.fades_at.is_none_or(|fades_at| fades_at > now));
        if let Some(next) = self.shown.iter().filter_map(|notice| notice.fades_at).min() {
            context.request_repaint_after(next - now);
        }
        if self.shown.is_empty() {
            return;
        }
        let corner = Area::new(Id::unique("notices")).order(Order::Foreground);
        corner.anchor(Align2::RIGHT_BOTTOM, vec2(-14.0, -90.0)).show(context, |ui| {
            let mut closed = None;
            for (index, notice) in self.shown.iter().enumerate().take(MOST) {
                if notice.show(ui) {
                    closed = Some(index);
                }
            }
            if let Some(index) = closed {
                self.shown.remove(index);
            }
        });
    }
}

impl Notice {
    /// True if it was closed.
    fn show(&self, ui: &mut Ui) -> bool {
        let theme = Theme::of(ui.ctx());
        let (icon, tone) = if self.is_problem { (Icon::WARNING, theme.bad) } else { (Icon::TICK, theme.good) };
        let row = |ui: &mut Ui| {
            widgets::icon(ui, icon, tone.ink);
            ui.vertical(|ui| {
                ui.set_width(320.0);
                prose::message(ui, &self.text);
            });
            Button::icon_only(Icon::CLOSE, t!("close")).show(ui).clicked()
        };
        theme.card().fill(tone.wash).stroke(Stroke::new(1.0, tone.ink)).show(ui, |ui| ui.horizontal(row).inner).inner
    }
}
