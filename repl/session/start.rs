//! Beginning a session: a new game or a saved one.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Result;
use huntmaster::unstable::{Bots, Chair, DataFolder, Habits, Resumed, Save, Seating, Settings, Table};
use huntmaster::{Game, Library};
use rand::TryRng;
use rand::rngs::SysRng;

use super::Session;
use super::seating::{self, chair_beside_bots, chosen_chair, seats_to_store};
use crate::cli::{Casting, Play, Sitting};
use crate::interrupt;

/// No client outlives this process, so its tokens need not be stored.
fn settings() -> Settings {
    Settings { is_called_off: interrupt::is_raised, stores_tokens: false, ..Settings::default() }
}

/// A program is shown every question.
fn habits(sitting: &Sitting, as_json: bool) -> Habits {
    Habits {
        is_host: true,
        skips_lone_options: !as_json,
        scenery: sitting.scenery(as_json),
        ..Habits::default()
    }
}

impl Session {
    pub fn start(library: Library, play: &Play, as_json: bool) -> Result<Self> {
        let mut setup = play.seeded.setup(SysRng.try_next_u64()?);
        setup.at_table = play.board.at_table;
        let bots = play.casting.over(&Bots::default())?;
        let mut game = Game::new(&play.board.contract(play.rules.load(&library)?)?, &setup)?;
        bots.check(&game.seats())?;
        let everyone = Seating::of_people(&game).people;
        let usual = match everyone.len() {
            _ if as_json => Chair::Referee,
            0 => Chair::Referee,
            1 => Chair::Player(everyone.clone()),
            _ => Chair::Shared(everyone.clone()),
        };
        let chair = match chosen_chair(&game, &play.sitting)? {
            Some(chair) => chair,
            None => chair_beside_bots(&game, &play.casting)?.unwrap_or(usual),
        };
        let people = if let Chair::Player(own) = &chair { own.clone() } else { everyone };
        let seating = Seating::new(people, bots.clone());
        seating.check(&game)?;

        let (id, is_at_a_terminal) =
            (game.contract().about().id.clone(), !as_json && io::stdin().is_terminal());
        let mut create = |path: PathBuf| {
            anyhow::Ok((Save::create(&path, &mut game, &bots, &seats_to_store(&chair))?, path))
        };
        let saved = match &play.save {
            Some(path) => Some(Ok(create(path.clone())?)),
            None => is_at_a_terminal.then(|| create(DataFolder::find()?.new_path("saves", &id)?)),
        };
        if let (Some(path), Ok(folder), true) = (&play.save, DataFolder::find(), is_at_a_terminal) {
            folder.remember(path);
        }

        let table = Table::new(game, seating, settings());
        let mut session = Self::at(table, chair, habits(&play.sitting, as_json), library)?;
        match saved.transpose() {
            Ok(saved) => (session.save, session.save_path) = saved.unzip(),
            Err(error) => session.notices.push(format!("This game is not being saved. {error:#}")),
        }
        Ok(session)
    }

    pub fn resume(
        library: Library,
        path: &Path,
        sitting: &Sitting,
        casting: &Casting,
        as_json: bool,
    ) -> Result<Self> {
        let Resumed { game, save, stored, .. } = Save::resume(path)?;
        let (chair, seating) = seating::resumed(&game, &stored, sitting, casting)?;
        // A program needs no hand-overs of the keyboard.
        let chair = match chair {
            Chair::Shared(seats) if as_json => Chair::Player(seats),
            chair => chair,
        };
        let mut session = Self::at(
            Table::resume(game, &stored, seating, settings()),
            chair,
            habits(sitting, as_json),
            library,
        )?;
        (session.save, session.save_path) = (Some(save), Some(path.into()));
        session.notices.splice(..0, stored.notices);
        let contract = session.contract();
        if !contract.load_again().is_ok_and(|today| today.has_same_files(contract)) {
            session.notices.push(
                "The rules' files have changed. This game keeps its own until you type 'reload'.".into(),
            );
        }
        Ok(session)
    }
}
