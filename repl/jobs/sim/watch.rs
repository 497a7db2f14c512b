//! What cuts a simulation short: Ctrl-C, or under `--watch` a saved file.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{cell::Cell, process, thread};

use anyhow::{Result, ensure};
use huntmaster::Library;

use super::INTERRUPTED;
use crate::cli::Sim;
use crate::draw;
use huntmaster::unstable::{Change, Interest, Simulation, Watcher};

/// How often the wait for a save looks for Ctrl-C.
const PAUSE: Duration = Duration::from_millis(100);

pub struct Signals {
    interrupt: Arc<AtomicBool>,
    files: Option<(Watcher, Receiver<Vec<Change>>)>,
    interest: Interest,
    are_rules_broken: bool,
    has_a_save: Cell<bool>,
}

impl Signals {
    pub fn new() -> Result<Self> {
        let interrupt = Arc::new(AtomicBool::new(false));
        let raised = interrupt.clone();
        ctrlc::set_handler(move || {
            // Whoever presses it twice does not want to wait for a report.
            if raised.swap(true, Ordering::Relaxed) {
                process::exit(INTERRUPTED.into());
            }
        })?;
        Ok(Self {
            interrupt,
            files: None,
            interest: Interest::default(),
            are_rules_broken: false,
            has_a_save: Cell::new(false),
        })
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupt.load(Ordering::Relaxed)
    }

    pub fn watch(&mut self, library: &Library, sim: &Sim) -> Result<()> {
        let mut files = sim.batch.house_rules.clone();
        self.are_rules_broken = false;
        let mut played = Vec::new();
        for contract in sim.batch.contracts(library)? {
            let mut simulation = Simulation::new(&contract, 0);
            simulation.house_rules.clone_from(&sim.batch.house_rules);
            played.push(simulation.clone());
            played.extend(sim.other.iter().map(|other| {
                simulation.vary(library, other);
                simulation.clone()
            }));
        }
        for Simulation { contract, house_rules, .. } in &played {
            match library.load_with(contract, house_rules) {
                Ok(loaded) => files.extend(loaded.files()),
                Err(error) => {
                    let known = error.file().into_iter().chain([contract.as_str()]).map(Path::new);
                    files.extend(known.filter(|file| file.exists()).flat_map(std::path::absolute));
                    ensure!(self.files.is_some() || !files.is_empty(), error);
                    self.are_rules_broken = true;
                }
            }
        }
        let (watcher, _) = match &mut self.files {
            Some(files) => files,
            none => {
                ensure!(
                    !files.is_empty(),
                    "A built-in contract has no file to watch. 'huntmaster new NAME --from CONTRACT' makes one."
                );
                let (sender, events) = mpsc::channel();
                none.insert((Watcher::new(move |changes| drop(sender.send(changes)))?, events))
            }
        };
        self.interest.add(&files);
        Ok(watcher.watch(&files)?)
    }

    pub fn has_a_save(&self) -> bool {
        if let Some((_, events)) = &self.files {
            let saves = events
                .try_iter()
                .flatten()
                .filter(|change| self.interest.concerns(change, self.are_rules_broken));
            self.has_a_save.set(saves.count() > 0 || self.has_a_save.get());
        }
        self.has_a_save.get()
    }

    pub fn wait_for_a_save(&self) {
        if !self.has_a_save() && !self.is_interrupted() {
            draw::warn("Waiting for a file to be saved. Ctrl-C ends this.");
        }
        while !self.has_a_save() && !self.is_interrupted() {
            thread::sleep(PAUSE);
        }
        self.has_a_save.set(false);
    }
}
