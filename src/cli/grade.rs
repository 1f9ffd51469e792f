//! `grade`.

use std::path::PathBuf;

use clap::Args;

use super::{Success, complain, ensure_whole, say, with_progress};
use crate::class::{Class, Separator, Source};
use crate::course::Course;
use crate::{disk, export};

#[derive(Args)]
pub struct Options {
    /// A folder or a zip file that holds the students' work
    dir: PathBuf,
    /// Write a mark for each student and exercise
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write each student's totals, hints and solutions used, as CSV
    #[arg(long, value_name = "FILE")]
    totals: Option<PathBuf>,
    /// What parts the cells of both: comma, semicolon or tab
    #[arg(long, default_value = "comma")]
    separator: Separator,
    /// The names of all who should have handed in
    #[arg(long, value_name = "FILE")]
    class_list: Option<PathBuf>,
    /// Write a page for the teacher, with wrong answers grouped by how they fail
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Write a page for each student into this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
}

pub fn grade(course: &Course, options: Options) -> Success {
    ensure_whole(course)?;
    let Options { dir, csv, totals, separator, class_list, report, feedback } = options;
    let ignored = [&csv, &totals, &report, &feedback].into_iter().flatten().cloned().collect();
    let source = Source { work: dir, list: class_list, ignored };
    let class = with_progress(|watch| Class::grade(course, &source, watch))?;
    for remark in &class.remarks {
        // A file's name must not steer the terminal.
        complain(&remark.to_string().replace(char::is_control, "\u{fffd}"));
    }
    if let Some(file) = csv {
        disk::write(&file, &class.marks_csv(separator)?)?;
    }
    if let Some(file) = totals {
        disk::write(&file, &class.totals_csv(separator)?)?;
    }
    if let Some(file) = report {
        disk::write(&file, export::report(&class).as_bytes())?;
    }
    if let Some(folder) = feedback {
        for (file, html) in export::feedback(&class) {
            disk::write(&folder.join(file), html.as_bytes())?;
        }
    }
    say(class.summary())?;
    Ok(true)
}
