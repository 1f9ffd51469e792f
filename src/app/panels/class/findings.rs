//! Beside the map: wrong answers by how they fail, identical answers, and remarks on the files.

use eframe::egui::{Label, RichText, ScrollArea, Ui};

use crate::app::command::Action;
use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::class::{Class, Group, Mark};
use crate::course::Body;
use crate::text::shorten;
use crate::views::theme::{self, Theme};
use crate::words::{labelled, t};

/// Of all exercises together; one exercise shows all of its own.
const MOST_GROUPS: usize = 20;
const MOST_REMARKS: usize = 300;

pub struct Findings {
    /// The largest first, each with its example.
    groups: Vec<(Group, Mark)>,
    twins: Vec<(usize, Vec<usize>)>,
    view: View,
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Remarks,
    All,
    Exercise(usize),
}

impl Findings {
    pub fn of(class: &Class) -> Self {
        let groups = class.all().flat_map(|column| class.groups(column));
        let mut groups: Vec<_> = groups.filter_map(|group| class.example(&group).map(|mark| (group, mark))).collect();
        groups.sort_by_key(|(group, _)| std::cmp::Reverse(group.students.len()));
        let twins = class.all().flat_map(|column| class.twins(column).into_iter().map(move |rows| (column, rows)));
        Self { groups, twins: twins.collect(), view: if class.remarks.is_empty() { View::All } else { View::Remarks } }
    }

    pub fn column(&self) -> Option<usize> {
        if let View::Exercise(column) = self.view { Some(column) } else { None }
    }

    pub fn choose(&mut self, column: usize) {
        self.view = if self.column() == Some(column) { View::All } else { View::Exercise(column) };
    }

    pub fn show(&mut self, ui: &mut Ui, class: &Class, actions: &mut Vec<Action>) {
        ui.horizontal_wrapped(|ui| {
            let remarks = Button::new(t!("class-remarks", count = class.remarks.len())).icon(Icon::WARNING);
            let tabs = [
                Some((Button::new(t!("class-mistakes")), View::All)),
                Some((remarks, View::Remarks)).filter(|_| !class.remarks.is_empty()),
            ];
            for (button, view) in tabs.into_iter().flatten() {
                if button.weight(if self.view == view { Weight::Selected } else { Weight::Quiet }).show(ui).clicked() {
                    self.view = view;
                }
            }
        });
        let list = ScrollArea::vertical().id_salt((self.column(), self.view == View::Remarks)).auto_shrink(false);
        list.show(
            ui,
            |ui| if self.view == View::Remarks { remarks(ui, class) } else { self.answers(ui, class, actions) },
        );
    }

    fn answers(&self, ui: &mut Ui, class: &Class, actions: &mut Vec<Action>) {
        let is_wanted = |column: usize| self.column().is_none_or(|chosen| chosen == column);
        if let Some(column) = self.column() {
            widgets::heading(ui, &class.exercises[column].title, theme::HEADING);
            widgets::muted(ui, super::map::in_words(class.total(column..column + 1)));
        }
        let most = self.column().map_or(MOST_GROUPS, |_| usize::MAX);
        let groups: Vec<_> = self.groups.iter().filter(|(group, _)| is_wanted(group.column)).collect();
        if groups.is_empty() {
            widgets::muted(ui, t!("class-none-wrong"));
        }
        for (index, (group, example)) in groups.iter().take(most).enumerate() {
            ui.push_id(index, |ui| {
                Theme::of(ui.ctx()).card().show(ui, |ui| self.group(ui, class, group, example, actions))
            });
        }
        if groups.len() > most {
            widgets::muted(ui, t!("class-more-groups"));
        }
        let mut twins = self.twins.iter().filter(|(column, _)| is_wanted(*column)).peekable();
        if twins.peek().is_some() {
            ui.add_space(theme::GAP);
            widgets::heading(ui, &t!("class-identical"), theme::NORMAL);
            widgets::muted(ui, t!("class-identical-why"));
        }
        for (column, rows) in twins {
            ui.label(labelled(&class.exercises[*column].title, &class.names(rows)));
        }
    }

    fn group(&self, ui: &mut Ui, class: &Class, group: &Group, example: &Mark, actions: &mut Vec<Action>) {
        let exercise = &class.exercises[group.column];
        ui.take_available_width();
        let count = t!("class-students", count = group.students.len());
        widgets::heading(
            ui,
            &if self.column().is_some() { count } else { format!("{} · {count}", exercise.title) },
            theme::NORMAL,
        );
        if exercise.code().is_none() {
            prose::listing(ui, &shorten(example.as_given(exercise), 200), false);
        }
        prose::message(ui, &shorten(example.verdict.message(exercise).lines().next().unwrap_or_default(), 300));
        ui.add(Label::new(RichText::new(class.names(&group.students)).small().color(Theme::of(ui.ctx()).muted)).wrap());
        let can_be_stepped = !matches!(exercise.body, Body::Choice(_)) && !example.answer.is_empty();
        if can_be_stepped && Button::new(t!("class-project")).icon(Icon::SCREEN).show(ui).clicked() {
            actions.push(Action::Answer { student: None, exercise: exercise.clone(), mark: Box::new(example.clone()) });
        }
    }
}

fn remarks(ui: &mut Ui, class: &Class) {
    for remark in class.remarks.iter().take(MOST_REMARKS) {
        ui.add(Label::new(remark.to_string()).wrap());
        ui.separator();
    }
    if let Some(count @ 1..) = class.remarks.len().checked_sub(MOST_REMARKS) {
        widgets::muted(ui, t!("class-more-remarks", count = count));
    }
}
