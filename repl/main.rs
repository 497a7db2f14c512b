//! The `huntmaster` program.

mod cli;
mod command;
mod draw;
mod jobs;
mod json;
mod saves;
mod session;
mod terminal;
mod watcher;

use std::io::{self, ErrorKind};
use std::panic;
use std::process::ExitCode;
use std::thread::{self, JoinHandle};

use anyhow::Result;
use clap::Parser;
use huntmaster::unstable::STACK_SIZE;

use self::cli::{Cli, Job};
use self::session::Session;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // An older Windows console prints escape codes as text until it is told otherwise.
    anstyle_query::windows::enable_ansi_colors();
    let cli = Cli::parse();
    let program = thread::Builder::new().stack_size(STACK_SIZE).spawn(|| run(cli));
    let finish = |program: JoinHandle<_>| program.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
    match program.map_err(Into::into).and_then(finish) {
        Ok(code) => code,
        // A reader such as `head` has seen enough.
        Err(error)
            if error.downcast_ref().is_some_and(|it: &io::Error| it.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{}", draw::printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<ExitCode> {
    let (library, as_json) = (cli.library()?, cli.json);
    let play = |session| if as_json { json::play(session) } else { terminal::play(session) };
    match cli.job {
        Job::Play(game) => play(Session::start(library, &game, as_json)?),
        Job::Resume { save, sitting, casting } => {
            play(Session::resume(library, &saves::named_or_latest(save)?, &sitting, &casting, as_json)?)
        }
        Job::Replay { save, sitting } => {
            jobs::replay(library, &saves::named_or_latest(save)?, &sitting, as_json)
        }
        Job::List(listing) => jobs::list(&library, &listing, as_json),
        Job::Show { rules } => jobs::show(&rules.load(&library)?, as_json),
        Job::New { name, from, game } => {
            jobs::new(&library, &name, from.as_deref(), game.as_deref(), as_json)
        }
        Job::Export { game, folder } => jobs::export(&library, &game, &folder, as_json),
        Job::Check { batch, games } => jobs::check(&library, &batch, games, as_json),
        Job::Test { paths } => jobs::test(&library, &paths, as_json),
        Job::Sim(sim) => jobs::sim(&library, &sim, as_json),
        Job::Help { word, game } => jobs::help(&library, word.as_deref(), game.as_deref(), as_json),
        Job::Reference { game, toolkit } => jobs::reference(&library, game.as_deref(), toolkit, as_json),
        Job::Completions { shell } => jobs::completions(shell),
    }
}
