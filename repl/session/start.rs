//! Beginning a session: a new game or a saved one.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::Result;
use huntmaster::{Game, Library};
use rand::TryRng;
use rand::rngs::SysRng;

use super::{Role, Seating, Session};
use crate::cli::{Casting, Play, Sitting};
use crate::saves;

impl Session {
    pub fn start(library: Library, play: &Play, as_json: bool) -> Result<Self> {
        let mut setup = play.table.setup(SysRng.try_next_u64()?);
        setup.at_table = play.at_table;
        setup.bots = play.casting.over(&setup.bots)?;
        let game = Game::new(&play.rules.load(&library)?, &setup)?;
        setup.bots.check(&game.seats())?;
        let people: Vec<_> =
            game.seats().into_iter().filter(|seat| !seat.is_scripted).map(|seat| seat.name).collect();
        let usual = if as_json {
            Role::Referee
        } else if people.len() == 1 {
            Role::Player(people)
        } else {
            Role::Shared
        };
        let role = match Role::chosen(&game, &play.sitting)? {
            Some(role) => role,
            None => Role::beside(&game, &play.casting)?.unwrap_or(usual),
        };
        let mut session = Self::of(library, game, role);
        let is_at_a_terminal = !as_json && io::stdin().is_terminal();
        if let Some(path) = &play.save {
            session.save_to(path)?;
            if is_at_a_terminal {
                saves::remember(path);
            }
        } else if is_at_a_terminal {
            let path = saves::new_path("saves", &session.game.contract().about().id);
            if let Err(error) = path.and_then(|path| session.save_to(&path)) {
                session.notices.push(format!("This game is not being saved. {error:#}"));
            }
        }
        Ok(session)
    }

    fn save_to(&mut self, path: &Path) -> Result<()> {
        self.game.save_to(path, &self.role.stored())?;
        self.save = Some(path.into());
        Ok(())
    }

    pub fn resume(
        library: Library,
        path: &Path,
        sitting: &Sitting,
        casting: &Casting,
        as_json: bool,
    ) -> Result<Self> {
        let resumed = Game::resume(path)?;
        let stored_seating = Seating::stored(&resumed.game, &resumed.seats, &resumed.handovers);
        let seating = stored_seating.resumed(&resumed.game, sitting, casting)?;
        // A program needs no hand-overs of the keyboard.
        let role = match &seating.role {
            Role::Shared if as_json => Role::Player(seating.people.clone()),
            role => role.clone(),
        };
        let mut session = Self {
            save: Some(path.into()),
            notices: resumed.notices,
            seating,
            stored_seating,
            ..Self::of(library, resumed.game, role)
        };
        let contract = session.game.latest_contract();
        if !contract.load_again().is_ok_and(|today| today.has_same_files(contract)) {
            session.notices.push(
                "The rules' files have changed. This game keeps its own until you type 'reload'.".into(),
            );
        }
        Ok(session)
    }
}
