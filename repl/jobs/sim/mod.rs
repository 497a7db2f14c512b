//! The command `sim`.

mod findings;
mod html;
mod text;
mod versions;
mod watch;

use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result};
use huntmaster::Library;
use huntmaster::unstable::{Finding, Progress, STACK_SIZE, Simulation, Totals, Trials};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use self::versions::Version;
use self::watch::Signals;
use super::faults::SavedFault;
use crate::cli::Sim;
use crate::draw::{self, Page, printable};

const REDRAW: Duration = Duration::from_millis(50);
/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

/// One version's results.
struct Played {
    version: Version,
    totals: Totals,
    trials: Trials,
    faults: Vec<SavedFault>,
}

impl Played {
    fn finding(&self) -> Option<Finding> {
        (self.totals.games > 0).then(|| Finding::of(&self.totals, &self.trials))
    }

    fn was_stopped(&self) -> bool {
        self.totals.games < self.version.simulation.games
    }
}

pub fn sim(library: &Library, sim: &Sim, as_json: bool) -> Result<ExitCode> {
    sim.html.as_deref().map_or(Ok(()), html::check_destination)?;
    let mut signals = Signals::new()?;
    if !sim.watch {
        let is_sound = run(library, sim, &signals, as_json)?;
        return Ok(ExitCode::from(if signals.is_interrupted() { INTERRUPTED } else { u8::from(!is_sound) }));
    }
    while !signals.is_interrupted() {
        signals.watch(library, sim)?;
        if let Err(error) = run(library, sim, &signals, as_json) {
            draw::warn(&format!("{error:#}"));
        }
        signals.wait_for_a_save();
    }
    Ok(ExitCode::SUCCESS)
}

/// Plays and reports each contract. Returns false if any could not be played, or had a game fail.
fn run(library: &Library, sim: &Sim, signals: &Signals, as_json: bool) -> Result<bool> {
    let (page, mut is_sound, mut reports) = (Page::of_stdout(), true, Vec::new());
    for contract in sim.batch.contracts(library)? {
        let tries_the_bots = !sim.no_trials && !sim.batch.all;
        let report = match play(library, versions::of(library, &contract, sim)?, tries_the_bots, signals) {
            _ if signals.has_a_save() => return Ok(is_sound),
            Ok(report) => report,
            Err(error) => {
                let about = if sim.batch.all { format!("{contract}: ") } else { String::new() };
                draw::warn(&format!("{about}{error}"));
                is_sound = false;
                continue;
            }
        };
        is_sound &= report.iter().all(|played| played.totals.errors == 0);
        let printed = if as_json {
            report.iter().try_for_each(|played| draw::print_json(&json_line(played)))
        } else if sim.batch.all {
            page.print(&text::table_rows(&report, reports.is_empty()))
        } else {
            page.print(&text::report(&report, page.width.min(100)))
        };
        if !draw::was_read(printed)? && sim.batch.all {
            return Ok(false);
        }
        reports.push(report);
        if signals.is_interrupted() {
            break;
        }
    }
    if sim.batch.all && !as_json {
        draw::was_read(page.print(&text::table_end(&reports, page.width)))?;
    }
    if let Some(path) = sim.html.as_ref().filter(|_| !reports.is_empty()) {
        html::check_destination(path)?;
        let written = fs::write(path, html::page(library, &reports));
        written.with_context(|| format!("{} cannot be written", path.display()))?;
        draw::warn(&format!("The report is in {}.", path.display()));
    }
    Ok(is_sound)
}

fn json_line(played: &Played) -> serde_json::Value {
    let mut line = json!(played.totals);
    let rate = |team: &String| (team.clone(), json!(played.totals.win_rate(team).interval()));
    line["intervals"] = played.totals.wins.keys().map(rate).collect();
    line["faults"] = played.faults.iter().map(SavedFault::json).collect();
    line["verdict"] = json!(played.finding());
    line["trials"] = json!(played.trials);
    line["stopped"] = played.was_stopped().into();
    line
}

/// A comparison of versions is a trial of its own, so only a lone version has its bots tried.
fn play(
    library: &Library,
    versions: Vec<Version>,
    tries_the_bots: bool,
    signals: &Signals,
) -> Result<Vec<Played>> {
    let simulations: Vec<Simulation> = versions.iter().map(|it| it.simulation.clone()).collect();
    let (first, others) = simulations.split_first().context("There is nothing to play.")?;
    let bar = ProgressBar::new(first.games.saturating_mul(simulations.len() as u64));
    bar.set_style(ProgressStyle::with_template("{msg} {bar:24} {human_pos}/{human_len} games, {eta} left")?);
    bar.set_message(printable(&first.contract));
    let totals = in_the_background(&bar, signals, |progress| first.compare(others, library, progress))?;
    let mut trials = Trials::default();
    if tries_the_bots && others.is_empty() && totals[0].games == first.games {
        let bar = ProgressBar::no_length();
        bar.set_style(ProgressStyle::with_template(
            "Trying the bots themselves: {human_pos} games. Ctrl-C skips this.",
        )?);
        trials = in_the_background(&bar, signals, |progress| first.trials(&totals[0], library, progress))?;
    }
    let played = |(version, totals): (Version, Totals)| {
        let faults = SavedFault::all(&totals.faults, &totals.contract);
        Played { version, totals, trials: trials.clone(), faults }
    };
    Ok(versions.into_iter().zip(totals).map(played).collect())
}

/// Works on another thread, while this one draws the bar and listens for signals.
fn in_the_background<R: Send>(
    bar: &ProgressBar,
    signals: &Signals,
    work: impl FnOnce(&Progress) -> huntmaster::Result<R> + Send,
) -> Result<R> {
    let (progress, (sender, outcome)) = (&Progress::default(), mpsc::channel());
    let result = thread::scope(|scope| {
        let player = thread::Builder::new().stack_size(STACK_SIZE);
        // If no thread starts, the sender is dropped, and that is reported below.
        drop(player.spawn_scoped(scope, move || sender.send(work(progress))));
        loop {
            match outcome.recv_timeout(REDRAW) {
                Err(RecvTimeoutError::Timeout) => bar.set_position(progress.games()),
                outcome => break outcome,
            }
            if signals.is_interrupted() || signals.has_a_save() {
                progress.stop();
            }
        }
    });
    bar.finish_and_clear();
    Ok(result??)
}
