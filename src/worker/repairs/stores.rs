//! Makes a store to an item or attribute fail at its target. The compiler gives it the place of whatever it
//! compiled last, so in `a[9] = a[0]` the error would point at `a[0]`.

use ruff_text_size::{Ranged, TextRange};
use rustpython_vm::bytecode::{CodeObject, ConstantData, Instruction};
use rustpython_vm::compiler::ast::visitor::{self, Visitor};
use rustpython_vm::compiler::ast::{Expr, ExprAttribute, ExprContext, ExprSubscript, Stmt};
use rustpython_vm::compiler::core::{PositionEncoding, SourceFile};

use crate::worker::bytecode::Location;

pub struct Targets<'a> {
    source: &'a SourceFile,
    /// The code that leads up to each store, and its target.
    all: Vec<[Location; 2]>,
}

impl<'a> Targets<'a> {
    pub fn of(body: &[Stmt], source: &'a SourceFile) -> Self {
        let mut targets = Self { source, all: Vec::new() };
        targets.visit_body(body);
        targets.all.sort_unstable();
        targets
    }

    pub fn mend(&self, code: &mut CodeObject) {
        use Instruction::{DeleteSubscr, StoreAttr, StoreSlice, StoreSubscr};

        for (index, unit) in code.instructions.iter().enumerate() {
            let (start, end) = match unit.op {
                StoreSubscr | StoreSlice | DeleteSubscr => code.locations[index - 1],
                StoreAttr { .. } => code.locations[index],
                _ => continue,
            };
            let begun = &self.all[..self.all.partition_point(|[around, _]| around.0 <= start)];
            if let Some([_, target]) = begun.iter().rfind(|[around, _]| end <= around.1) {
                code.locations[index] = *target;
            }
        }
        let mut constants = code.constants.to_vec();
        for constant in &mut constants {
            if let ConstantData::Code { code } = constant {
                self.mend(code);
            }
        }
        code.constants = constants.into_iter().collect();
    }

    fn add(&mut self, ranges: [TextRange; 2]) {
        let locate = |offset| self.source.to_source_code().source_location(offset, PositionEncoding::Utf8);
        self.all.push(ranges.map(|range| (locate(range.start()), locate(range.end()))));
    }
}

impl Visitor<'_> for Targets<'_> {
    fn visit_stmt(&mut self, statement: &Stmt) {
        if let Stmt::AugAssign(assign) = statement {
            self.add([assign.range, assign.target.range()]);
        }
        visitor::walk_stmt(self, statement);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        if let Expr::Subscript(ExprSubscript { ctx: ExprContext::Store | ExprContext::Del, range, .. })
        | Expr::Attribute(ExprAttribute { ctx: ExprContext::Store, range, .. }) = expression
        {
            self.add([*range; 2]);
        }
        visitor::walk_expr(self, expression);
    }
}
