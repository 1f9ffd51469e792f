//! Panes that can be dragged to another size, and then keep that share of their room.

use std::collections::BTreeMap;

use eframe::egui::{Context, Frame, Id, InnerResponse, Panel, Rangef, Ui};

#[derive(Clone, Default)]
struct Shares {
    by_name: BTreeMap<String, f32>,
    drags: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
    Bottom,
}

pub struct Split {
    pub side: Side,
    pub name: &'static str,
    /// Its size until it is dragged.
    pub usual: f32,
    pub range: Rangef,
    pub frame: Frame,
}

fn with_shares<T>(context: &Context, act: impl FnOnce(&mut Shares) -> T) -> T {
    context.data_mut(|data| act(data.get_temp_mut_or_default(Id::unique("shares"))))
}

pub fn shares(context: &Context) -> BTreeMap<String, f32> {
    with_shares(context, |shares| shares.by_name.clone())
}

pub fn restore(context: &Context, by_name: BTreeMap<String, f32>) {
    with_shares(context, |shares| shares.by_name = by_name);
}

impl Split {
    pub fn show<R>(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
        let axis = usize::from(self.side == Side::Bottom);
        let room = ui.available_size()[axis].max(1.0);
        let (share, drags) = with_shares(ui.ctx(), |shares| (shares.by_name.get(self.name).copied(), shares.drags));
        let range = Rangef::new(self.range.min, self.range.max.max(self.range.min));
        let size = range.clamp(share.map_or(self.usual, |share| share * room)).round();
        // egui remembers a size for each id, so a new size needs a new id.
        let id = (self.name, size as i32, room as i32, drags);
        let panel = match self.side {
            Side::Left => Panel::left(id),
            Side::Right => Panel::right(id),
            Side::Bottom => Panel::bottom(id),
        };
        let shown = panel.resizable(true).default_size(size).size_range(range).frame(self.frame).show(ui, contents);
        let dragged_to = shown.response.rect.size()[axis];
        if ui.ctx().drag_stopped_id().is_some() && (dragged_to - size).abs() > 2.0 {
            with_shares(ui.ctx(), |shares| {
                shares.by_name.insert(self.name.to_owned(), dragged_to / room);
                shares.drags += 1;
            });
        }
        shown
    }
}
