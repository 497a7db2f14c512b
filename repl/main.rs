//! The `huntmaster` program.

mod cli;
mod command;
mod draw;
mod json;
mod reports;
mod session;
mod terminal;
mod testing;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use self::cli::{Cli, Job};
use self::session::Session;

fn main() -> ExitCode {
    match run(Cli::parse()) {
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
    let library = cli.library()?;
    match cli.job {
        Job::List { game } => reports::list(&library, game.as_deref(), cli.json),
        Job::Show { rules } => reports::show(&rules.load(&library)?, cli.json),
        Job::Sim(sim) => reports::sim(&library, &sim, cli.json),
        Job::Test { paths } => testing::test(&library, &paths, cli.json),
        Job::Play(play) => {
            let session = Session::start(&library, &play, cli.json)?;
            if cli.json { json::play(session) } else { terminal::play(session) }
        }
    }
}
