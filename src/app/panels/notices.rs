//! Short messages in a corner. Good news fades; problems stay until they are closed.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use eframe::egui::{Align2, Area, Context, Id, Label, Order, Stroke, vec2};

use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::{self, Button};
use crate::views::theme::Theme;
use crate::words::t;

const SHOWN_FOR: Duration = Duration::from_secs(5);
const MOST: usize = 4;

/// Good news, or a problem.
type News = Result<String, String>;

pub struct Notices {
    shown: Vec<(News, Instant)>,
    channel: (Sender<News>, Receiver<News>),
}

impl Default for Notices {
    fn default() -> Self {
        Self { shown: Vec::new(), channel: mpsc::channel() }
    }
}

impl Notices {
    pub fn tell(&mut self, text: String) {
        self.add(Ok(text));
    }

    pub fn warn(&mut self, text: String) {
        self.add(Err(text));
    }

    /// For news from another thread.
    pub fn sender(&self) -> Sender<News> {
        self.channel.0.clone()
    }

    fn add(&mut self, news: News) {
        self.shown.retain(|(old, _)| *old != news);
        self.shown.push((news, Instant::now()));
    }

    pub fn show(&mut self, context: &Context) {
        while let Ok(news) = self.channel.1.try_recv() {
            self.add(news);
        }
        self.shown.retain(|(news, since)| news.is_err() || since.elapsed() < SHOWN_FOR);
        if self.shown.is_empty() {
            return;
        }
        let theme = Theme::of(context);
        let mut closed = None;
        Area::new(Id::unique("notices"))
            .order(Order::Foreground)
            .anchor(Align2::RIGHT_BOTTOM, vec2(-14.0, -90.0))
            .show(context, |ui| {
                for (index, (news, since)) in self.shown.iter().enumerate().take(MOST) {
                    let (icon, tone, text) = match news {
                        Ok(text) => (Icon::TICK, theme.good, text),
                        Err(text) => (Icon::WARNING, theme.bad, text),
                    };
                    news.is_ok().then(|| context.request_repaint_after(SHOWN_FOR.saturating_sub(since.elapsed())));
                    theme.card().fill(tone.wash).stroke(Stroke::new(1.0, tone.ink)).show(ui, |ui| {
                        ui.horizontal(|ui| {
                            widgets::icon(ui, icon, tone.ink);
                            ui.vertical(|ui| {
                                ui.set_width(320.0);
                                ui.add(Label::new(text).wrap());
                            });
                            closed = closed
                                .or(Button::icon_only(Icon::CLOSE, t!("close")).show(ui).clicked().then_some(index));
                        });
                    });
                }
            });
        closed.into_iter().for_each(|index| drop(self.shown.remove(index)));
    }
}
