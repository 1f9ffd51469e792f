//! How often each statement ran, and roughly when, so that a search can pass over the rest of a run.

use super::{CallId, Recording, SiteId, StepKind};

/// Steps are indexed in blocks of this many.
const BLOCK: usize = 4096;

#[derive(Clone, Default)]
pub(super) struct Runs {
    /// Forgotten steps count too.
    pub count: usize,
    blocks: Vec<u32>,
}

impl Runs {
    #[inline(always)]
    pub fn add(&mut self, step: usize) {
        self.count += 1;
        if self.blocks.last() != Some(&((step / BLOCK) as u32)) {
            self.blocks.push((step / BLOCK) as u32);
        }
    }

    pub fn forget_before(&mut self, step: usize) {
        self.blocks.drain(..self.blocks.partition_point(|&block| (block as usize) < step / BLOCK));
    }

    /// The last step of the latest block that it ran in, up to the block of `step`.
    fn latest(&self, step: usize) -> Option<usize> {
        let count = self.blocks.partition_point(|&block| block as usize <= step / BLOCK);
        Some((*self.blocks[..count].last()? as usize + 1) * BLOCK - 1)
    }
}

impl Recording {
    /// How often a statement has run, or a function has been entered.
    pub fn runs(&self, site: SiteId) -> usize {
        self.runs[site as usize].count
    }

    /// The last step before `before` at which one of these ran, in one call if that is given.
    pub fn last_run(&self, sites: &[SiteId], mut before: usize, call: Option<CallId>) -> Option<usize> {
        let first = call.map_or(0, |call| self.calls[call as usize].steps.start);
        let mut block = before / BLOCK;
        loop {
            let mut step = before.min(self.end()).checked_sub(1).filter(|_| !sites.is_empty())?;
            if step / BLOCK != block {
                step = step.min(sites.iter().filter_map(|&site| self.runs[site as usize].latest(step)).max()?);
                block = step / BLOCK;
            }
            let found = self.step(step).filter(|_| step >= first)?;
            before = match call {
                Some(call) if call != found.call => self.calls[found.call as usize].steps.start.min(step),
                _ if sites.contains(&found.site) && self.kind(step).is_some_and(StepKind::is_run) => return Some(step),
                _ => step,
            };
        }
    }
}
