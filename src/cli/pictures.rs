//! `picture` and `table`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;

use super::Success;
use super::run::{self, Options};
use crate::check::Sheet;
use crate::progress::ThemeName;
use crate::recording::Column;
use crate::views::theme::Theme;
use crate::views::{self, Studio, Tile, View};
use crate::{disk, text};

#[derive(Args)]
pub struct PictureOptions {
    #[command(flatten)]
    run: Options,
    /// Draw the state at this step; the first is 0 [default: the end]
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    /// Where to write the pictures
    #[arg(long, value_name = "FILE.svg")]
    out: PathBuf,
    /// Use the dark theme
    #[arg(long)]
    dark: bool,
}

#[derive(Args)]
pub struct TableOptions {
    #[command(flatten)]
    run: Options,
    /// A variable, a condition as it is written, or `output` [default: all that say something]
    #[arg(long, value_name = "NAME")]
    column: Vec<String>,
}

pub fn picture(options: &PictureOptions) -> Success {
    let is_svg = options.out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    ensure!(is_svg, "{} does not end in .svg", options.out.display());
    let run = run::record(&options.run, None)?;
    let recording = &run.read();
    let has_finished = run::has_finished(recording);
    if recording.calls.is_empty() {
        return Ok(false);
    }
    let step = options.at.or(recording.failure().and_then(|failure| failure.step)).unwrap_or(recording.end());
    ensure!(step <= recording.end(), "there is no step {step}: the run has {}", text::count(recording.end(), "step"));
    let (mut studio, state) = (Studio::of(recording), recording.state_at(step));
    let mut tiles = studio.chosen(&state);
    tiles.push(Tile::of(View::new(&views::VARIABLES, "")));
    let theme = Theme::named(if options.dark { ThemeName::Dark } else { ThemeName::Light });
    disk::write(&options.out, views::svg(&mut studio, &state, &tiles, theme).as_bytes())?;
    Ok(has_finished)
}

pub fn table(options: &TableOptions) -> Success {
    let run = run::record(&options.run, None)?;
    let recording = &run.read();
    let has_finished = run::has_finished(recording);
    let all = recording.columns();
    let named = |name: &String| {
        let names: Vec<_> = all.iter().map(Column::name).collect();
        Column::named(name, &all)
            .with_context(|| format!("there is no column `{name}`; this run has: {}", names.join(", ")))
    };
    let columns: Vec<_> = options.column.iter().map(named).collect::<Result<_, _>>()?;
    let sheet = Sheet::of(recording, if columns.is_empty() { recording.usual_columns() } else { columns });
    std::io::stdout().write_all(sheet.to_csv().as_bytes())?;
    Ok(has_finished)
}
