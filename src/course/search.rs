//! Finds pages and exercises by the words in them.

use super::{Course, Prose};
use crate::protocol::Program;
use crate::text::{self, Query};

const EXCERPT: usize = 90;

pub struct Hit {
    pub id: String,
    pub title: String,
    pub excerpt: String,
}

impl Course {
    /// Whatever contains every word of the query; matches in a title come first.
    pub fn search(&self, query: &str) -> Vec<Hit> {
        let query = Query::new(query);
        let has_all = |text: &str| !query.is_empty() && query.finds(text);
        let hit = |id: &String, title: &String, prose: &Prose, code: &str| {
            let blocks: Vec<_> =
                prose.blocks.iter().map(super::Block::text).chain(code.lines().map(str::to_owned)).collect();
            let best = || blocks.iter().flat_map(|block| text::sentences(block)).find(|sentence| has_all(sentence));
            has_all(&format!("{title} {}", blocks.join(" "))).then(|| {
                let excerpt = best().or(blocks.first().map(String::as_str)).unwrap_or_default();
                Hit { id: id.clone(), title: title.clone(), excerpt: text::shorten(excerpt.trim(), EXCERPT) }
            })
        };
        let pages = self.pages().filter_map(|page| {
            hit(&page.id, &page.title, &page.prose, page.program.as_ref().map_or("", Program::text))
        });
        let exercises = self.exercises().filter_map(|exercise| hit(&exercise.id, &exercise.title, &exercise.task, ""));
        let mut hits: Vec<_> = pages.chain(exercises).collect();
        hits.sort_by_key(|hit| !has_all(&hit.title));
        hits
    }
}
