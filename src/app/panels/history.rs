//! The past of the cell that was clicked: each value it was given, and by which line.

use eframe::egui::{Align, Frame, Label, Layout, Margin, Panel, RichText, ScrollArea, Ui};

use super::{Room, Stage};
use crate::app::command::Action;
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::recording::{Cell, History, Path, State, StepKind, Write};
use crate::views::theme::{self, Theme};
use crate::why::Question;
use crate::words::{grouped, t};

const ROW: f32 = 28.0;
const MOST_SHOWN: usize = 5;

/// A history is worked out again only when it may have changed.
#[derive(Clone, PartialEq)]
struct Source {
    run: u64,
    steps: std::ops::Range<usize>,
    cell: Cell,
}

pub fn show(ui: &mut Ui, stage: &mut Stage, state: &State) {
    let (theme, recording) = (Theme::of(ui.ctx()), state.recording);
    let Some(((cell, name, chosen_at), (run, _))) = stage.bench.panes.pictures.history.clone().zip(stage.spot()) else {
        return;
    };
    let source = Source { run, steps: recording.start()..recording.end(), cell };
    let known = ui.data(|data| data.get_temp::<(Source, std::sync::Arc<History>)>(ui.scope_id()));
    let is_new = known.as_ref().is_none_or(|(known, _)| known.cell != cell);
    let writes = known
        .filter(|(known, _)| *known == source)
        .map_or_else(|| recording.history(cell, chosen_at).into(), |(_, writes)| writes);
    ui.data_mut(|data| data.insert_temp(ui.scope_id(), (source, writes.clone())));
    // What is written as a call returns is the calling statement's doing.
    let writer = |write: Write| recording.caller_of(write.step).unwrap_or(write.step);
    let latest = writes
        .before(
            recording
                .following_statement(stage.cursor)
                .filter(|_| recording.kind(stage.cursor + 1) == Some(StepKind::Call))
                .unwrap_or(stage.cursor + 1),
            recording,
        )
        .checked_sub(1);

    let rows = writes.count() + usize::from(writes.inherited().is_some());
    let height = rows.clamp(1, MOST_SHOWN) as f32 * ROW + 48.0;
    let frame = Frame::new().fill(theme.surface).inner_margin(Margin::symmetric(theme::PADDING, 4));
    Panel::bottom("history").exact_size(height).frame(frame).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if Button::icon_only(Icon::CLOSE, t!("close")).show(ui).clicked() {
                    stage.bench.panes.pictures.history = None;
                }
                if stage.room != Room::Compared {
                    let why = Action::Why(Question::Cell(cell, name.clone()));
                    Button::new(t!("why")).weight(Weight::Primary).does(why, ui, stage.actions);
                    if let Some(frame) = frame_of(state, cell, &name) {
                        Button::new(t!("what-if")).does(Action::Prompt(format!("{name} = "), frame), ui, stage.actions);
                    }
                }
                let title = RichText::new(t!("history-of", name = name)).font(theme::bold(theme::NORMAL));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(title).truncate()));
            });
        });
        ui.spacing_mut().item_spacing.y = 0.0;
        if let Some(value) = writes.inherited() {
            let first = recording.start();
            let note = t!("history-forgotten", frame = grouped(recording.canvas.frame_at(first)));
            widgets::row(ui, None, &recording.state_at(first).preview(value, 40), &note, latest.is_none());
        } else if writes.count() == 0 {
            widgets::muted(ui, t!("history-none"));
        }
        let mut list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        if is_new {
            list = list.vertical_scroll_offset(latest.unwrap_or(0).saturating_sub(MOST_SHOWN - 2) as f32 * ROW);
        }
        list.show_rows(ui, ROW, writes.count(), |ui, rows| {
            for (index, write) in rows.clone().zip(writes.writes(rows, recording)) {
                let value = recording.state_at(write.step + 1).preview(write.value, 40);
                let line = recording.site_at(writer(write)).map_or(0, |site| site.line);
                let note = if stage.bench.kind().has_canvas() {
                    t!("history-in-frame", line = line, frame = grouped(recording.canvas.frame_at(write.step)))
                } else {
                    t!("history-at-step", line = line, step = grouped(stage.number(writer(write))))
                };
                if widgets::row(ui, Some((Icon::REWIND, theme.write.ink)), &value, &note, latest == Some(index))
                    .clicked()
                {
                    stage.actions.push(Action::Step(writer(write)));
                }
            }
        });
    });
}

/// How many frames are under the innermost one in which this name leads to the cell.
fn frame_of(state: &State, cell: Cell, name: &str) -> Option<usize> {
    let path = Path::parse(name)?;
    let leads_there = |call: u32| {
        let variable = state.field(state.recording.calls[call as usize].frame, &path.name);
        variable.and_then(|variable| path.resolve_from(variable, state)).is_some_and(|(found, _)| found == cell)
    };
    state.stack().position(leads_there).map(|above| state.stack().count() - 1 - above)
}
