//! Tells whose each folder and file is.

use std::collections::BTreeSet;

use super::Remark;
use super::names::{self, Moodle};
use super::parcel::{Paper, Parcel, columns_of};
use super::roll::Roll;

/// One student's work.
pub struct Pile<'a> {
    pub name: String,
    /// Where it was found, which tells namesakes apart.
    place: String,
    /// The same for work that is surely from one student.
    origin: String,
    pub folders: Vec<&'a Parcel>,
    pub files: Vec<&'a Paper>,
}

impl Pile<'_> {
    fn columns(&self) -> BTreeSet<usize> {
        let loose = columns_of(self.files.iter().copied());
        self.folders.iter().flat_map(|folder| folder.columns()).chain(loose).collect()
    }
}

struct Sorter<'a, 'b> {
    roll: &'b Roll,
    piles: Vec<Pile<'a>>,
    /// Files that are no student's.
    strays: Vec<&'a Paper>,
    remarks: &'b mut Vec<Remark>,
}

/// Each student's pile, and the files that are nobody's.
pub fn sort<'a>(top: &'a Parcel, roll: &Roll, remarks: &mut Vec<Remark>) -> (Vec<Pile<'a>>, Vec<&'a Paper>) {
    let mut sorter = Sorter { roll, piles: Vec::new(), strays: Vec::new(), remarks };
    if top.has_own_work() && top.folders.iter().all(|folder| folder.name == "answers") {
        sorter.student(top, top);
    } else {
        sorter.group(top);
    }
    let Sorter { mut piles, strays, .. } = sorter;
    let all: Vec<_> = piles.iter().map(|pile| pile.name.clone()).collect();
    for pile in piles.iter_mut().filter(|pile| all.iter().filter(|name| **name == pile.name).count() > 1) {
        remarks.push(Remark::Namesakes { student: pile.name.clone() });
        pile.name = format!("{} ({})", pile.name, pile.place);
    }
    (piles, strays)
}

fn labelled_names(folder: &Parcel) -> BTreeSet<&str> {
    let labels = folder.all().into_iter().filter_map(|parcel| parcel.label.as_ref());
    labels.map(|label| label.student.trim()).filter(|name| !name.is_empty()).collect()
}

/// Whether a folder, or the only one in it, has parts that answer the same exercise, as several students' would.
fn has_rivals(folder: &Parcel) -> bool {
    let loose = columns_of(&folder.files);
    let mut columns = folder.folders.iter().flat_map(Parcel::columns).chain(loose);
    let mut seen = BTreeSet::new();
    !folder.has_own_work()
        && (columns.any(|column| !seen.insert(column)) || matches!(&folder.folders[..], [only] if has_rivals(only)))
}

impl<'a> Sorter<'a, '_> {
    /// Whether the names that are in a folder show that it is no single student's.
    fn holds_students(&self, folder: &Parcel) -> bool {
        let is_someones = |inner: &&Parcel| Moodle::parse(&inner.name).is_some();
        let is_listed = |inner: &&Parcel| self.roll.has(&inner.name);
        Moodle::parse(&folder.name).is_none()
            && (folder.all().iter().any(is_someones)
                || !self.roll.has(&folder.name)
                    && (labelled_names(folder).len() > 1 || folder.all().iter().any(is_listed)))
    }

    /// Sorts a folder that holds several students' work.
    fn group(&mut self, group: &'a Parcel) {
        let mut with_work = group.folders.iter().filter(|folder| folder.has_work()).peekable();
        let are_groups = match &group.folders[..] {
            // Zipping a folder puts it inside another of its name.
            [only] => !only.has_own_work() && (only.name == group.name || only.folders.len() > 1 || has_rivals(only)),
            _ => with_work.peek().is_some() && with_work.all(has_rivals),
        };
        for folder in &group.folders {
            let is_named = Moodle::parse(&folder.name).is_some() || self.roll.has(&folder.name);
            if self.holds_students(folder) || are_groups && !is_named && folder.has_work() {
                self.group(folder);
            } else {
                self.student(folder, group);
            }
        }
        for file in &group.files {
            match file.answer().map(|answer| answer.rest.clone()).filter(|name| !name.is_empty()) {
                Some(name) => {
                    let origin = format!("{}/{name}", group.path);
                    self.add(Pile { name, place: file.path.clone(), origin, folders: Vec::new(), files: vec![file] });
                }
                None => self.strays.push(file),
            }
        }
    }

    fn student(&mut self, folder: &'a Parcel, group: &Parcel) {
        let mut pile = Pile {
            name: folder.name.clone(),
            place: folder.path.clone(),
            origin: format!("{}/{}", group.path, folder.name),
            folders: vec![folder],
            files: Vec::new(),
        };
        let labels = labelled_names(folder);
        let moodle = Moodle::parse(&folder.name);
        if let Some(moodle) = &moodle {
            let mut others = group.folders.iter().filter_map(|other| Moodle::parse(&other.name));
            pile.name = moodle.student.to_owned();
            pile.origin = moodle.id.to_owned();
            if others.any(|other| other.student == moodle.student && other.id != moodle.id) {
                self.remarks.push(Remark::Namesakes { student: pile.name.clone() });
                pile.name = format!("{} ({})", moodle.student, moodle.id);
                return self.merge(pile);
            }
        } else if let Some(name) = labels.first().filter(|_| !self.roll.has(&folder.name)) {
            pile.name = (*name).to_owned();
            let owner = folder.all().into_iter().find_map(|parcel| parcel.results.as_ref()?.owner());
            pile.origin = owner.map_or(pile.origin, str::to_owned);
        }
        for name in labels {
            if !names::is_part_of(name, &pile.name)
                && !names::is_part_of(&pile.name, name)
                && !names::is_same(name, &pile.name)
            {
                let (path, student) = (folder.path.clone(), pile.name.clone());
                self.remarks.push(Remark::OtherName { path, student, name: name.to_owned() });
            }
        }
        self.add(pile);
    }

    fn add(&mut self, mut pile: Pile<'a>) {
        pile.name = self.roll.find(&pile.name).map_or(pile.name, str::to_owned);
        self.merge(pile);
    }

    /// Work from two places is one student's if it has one name, unless both answer the same exercise.
    fn merge(&mut self, pile: Pile<'a>) {
        let is_own = |other: &&mut Pile| {
            other.name == pile.name && (other.origin == pile.origin || other.columns().is_disjoint(&pile.columns()))
        };
        match self.piles.iter_mut().find(is_own) {
            Some(own) => {
                own.folders.extend(pile.folders);
                own.files.extend(pile.files);
            }
            None => self.piles.push(pile),
        }
    }
}
