//! Which shape is at a point of the canvas, and why it is there.

use super::act::Act;
use super::fact::{Fact, Need};
use super::outline::callee;
use super::tracer::Tracer;
use crate::canvas::Form;
use crate::recording::{Event, Kind, Position, Recording, Role, SiteId};
use crate::syntax::ProgramKind;

const TURTLE_MOVES: &str = "forward fd back backward bk left lt right rt goto setpos setposition setx sety setheading \
    seth home circle teleport";

/// The topmost shape at a point before `step` runs. `Some(None)` if it was drawn in a frame that has been dropped.
pub fn shape_at(point: (f32, f32), step: usize, recording: &Recording) -> Option<Option<Position>> {
    let (position, _) = recording.scene_at(step).item_at(point)?;
    Some(Some(position).filter(|&position| recording.start() == 0 || position >= recording.position(0)))
}

impl Tracer<'_> {
    pub fn drawn(&mut self, position: Position) -> Option<()> {
        let (recording, act) = (self.recording, self.author(position)?);
        let open = act.open_at(position, recording);
        let is_part =
            |&node: &usize| open.is_none_or(|site| (site..recording.site(site).end).contains(&act.nodes[node].site));
        for node in act.at_hand(position).filter(is_part) {
            self.follow(&act, node, Need::Items, position);
        }
        if recording.program_kind() != ProgramKind::Processing {
            self.drawn_by_object(&act, open, position);
            self.ran(&act);
            return Some(());
        }
        let Event::Draw(shape) = recording.event(position)? else { return None };
        let is_one_of =
            |names: &'static [&str]| move |call| matches!(callee(call, recording), ("", name) if names.contains(&name));
        let colour: &[&str] = match shape.form {
            Form::Background | Form::Image(_) => &[],
            _ if shape.fill.is_some() && shape.form != Form::Line => &["fill"],
            _ => &["stroke"],
        };
        self.causes_from(self.last_use(act.step, is_one_of(colour)));
        if open.is_some_and(is_one_of(&["endShape"])) {
            self.calls_since(act.step, is_one_of(&["vertex", "beginShape"]));
        }
        if shape.matrix.is_some() {
            let names = &["translate", "rotate", "scale", "push", "pushMatrix", "pop", "popMatrix", "resetMatrix"];
            self.calls_since(act.step, is_one_of(names));
        }
        self.ran(&act);
        Some(())
    }

    /// An actor or a turtle draws where it is, so its attributes count as well as the call's arguments.
    fn drawn_by_object(&mut self, act: &Act, call: Option<SiteId>, position: Position) -> Option<()> {
        let owner = act.in_role(act.at_hand(position), (call? + 1, Role::Base), self.recording);
        match owner.filter(|&owner| self.kind(act.nodes[owner].value) == Some(Kind::Instance)) {
            Some(owner) => self.follow(act, owner, Need::Whole, position),
            None if self.recording.program_kind() == ProgramKind::Turtle => {
                let is_move = |call| TURTLE_MOVES.split(' ').any(|name| name == callee(call, self.recording).1);
                self.causes_from(self.last_use(act.step, is_move));
            }
            None => {}
        }
        Some(())
    }

    /// Follows the wanted calls of this frame that still hold at `step`.
    fn calls_since(&mut self, mut step: usize, is_wanted: impl Fn(u32) -> bool + Copy) {
        let recording = self.recording;
        let first = recording.canvas.frame_start(recording.canvas.frame_at(step)).unwrap_or(0);
        let mut popped = 0_usize;
        while let Some(used @ Fact::Used { step: earlier, site }) = self.last_use(step, is_wanted) {
            match callee(site, recording).1 {
                _ if earlier < first => return,
                "pop" | "popMatrix" => popped += 1,
                "push" | "pushMatrix" => popped = popped.saturating_sub(1),
                _ if popped > 0 => {}
                "resetMatrix" | "beginShape" => return,
                _ => self.add(used),
            }
            step = earlier;
        }
    }
}
