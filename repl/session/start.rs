//! Beginning a session: a new game or a saved one, and who sits where.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Result, bail};
use huntmaster::{Game, Library, Seat};

use super::{Role, Session};
use crate::cli::{Play, Sitting};
use crate::saves;

impl Session {
    pub fn start(library: Library, play: &Play, as_json: bool) -> Result<Self> {
        let mut setup = play.table.setup(RandomState::new().hash_one(()) >> 32);
        setup.at_table = play.at_table;
        let game = Game::new(&play.rules.load(&library)?, &setup)?;
        let people: Vec<_> =
            game.seats().into_iter().filter(|seat| !seat.is_scripted).map(|seat| seat.name).collect();
        let usual = if as_json {
            Role::Referee
        } else if people.len() == 1 {
            Role::Player(people)
        } else {
            Role::Shared
        };
        let role = Role::chosen(&game, &play.sitting)?.unwrap_or(usual);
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

    pub fn resume(library: Library, path: &Path, sitting: &Sitting, as_json: bool) -> Result<Self> {
        let resumed = Game::resume(path)?;
        let as_before =
            if as_json { Role::Referee } else { Role::from_stored(&resumed.game, &resumed.seats) };
        let role = Role::chosen(&resumed.game, sitting)?.unwrap_or(as_before);
        let mut session = Self {
            save: Some(path.into()),
            notices: resumed.notices,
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

/// A save stores the player's seats, none for a referee, or this for a shared keyboard.
const SHARED: &str = "*";

impl Role {
    /// What the command line asks for, if anything.
    pub fn chosen(game: &Game, sitting: &Sitting) -> Result<Option<Self>> {
        let own = sitting
            .own
            .iter()
            .map(|who| seats_named(&game.seats(), who))
            .collect::<Result<Vec<_>>>()?
            .concat();
        Ok(if sitting.referee { Some(Self::Referee) } else { (!own.is_empty()).then_some(Self::Player(own)) })
    }

    fn stored(&self) -> Vec<String> {
        match self {
            Self::Player(own) => own.clone(),
            Self::Referee => Vec::new(),
            Self::Shared => vec![SHARED.into()],
        }
    }

    pub fn from_stored(game: &Game, stored: &[String]) -> Self {
        let own: Vec<_> =
            game.seats().into_iter().map(|seat| seat.name).filter(|seat| stored.contains(seat)).collect();
        match (stored.is_empty(), own.is_empty()) {
            (true, _) => Self::Referee,
            (_, true) => Self::Shared,
            _ => Self::Player(own),
        }
    }
}

pub fn seats_named(seats: &[Seat], who: &str) -> Result<Vec<String>> {
    let is_meant = |seat: &&Seat| seat.name.eq_ignore_ascii_case(who) || seat.team.eq_ignore_ascii_case(who);
    let named: Vec<_> = seats.iter().filter(is_meant).map(|seat| seat.name.clone()).collect();
    if named.is_empty() {
        let mut known: Vec<_> =
            seats.iter().flat_map(|seat| [seat.name.as_str(), seat.team.as_str()]).collect();
        known.sort_unstable();
        known.dedup();
        bail!("There is no seat or team '{who}' in this game. The choices are: {}.", known.join(", "));
    }
    Ok(named)
}
