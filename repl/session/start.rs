//! Beginning a session: a new game or a saved one, and who sits where.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Result, ensure};
use huntmaster::{Game, Library, Seat};

use super::{Role, Session};
use crate::cli::{Casting, Play, Sitting};
use crate::saves;

impl Session {
    pub fn start(library: Library, play: &Play, as_json: bool) -> Result<Self> {
        let mut setup = play.table.setup(RandomState::new().hash_one(()) >> 32);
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
        let bots = casting.over(&resumed.game.setup().bots)?;
        bots.check(&resumed.game.seats())?;
        let as_before =
            if as_json { Role::Referee } else { Role::from_stored(&resumed.game, &resumed.seats) };
        let role = Role::chosen(&resumed.game, sitting)?.unwrap_or(as_before);
        let mut session = Self {
            save: Some(path.into()),
            notices: resumed.notices,
            bots,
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

    /// Naming bots for some seats leaves the others to the player.
    fn beside(game: &Game, casting: &Casting) -> Result<Option<Self>> {
        let (seats, mut taken) = (game.seats(), Vec::new());
        for who in casting.bots.iter().filter_map(|bot| bot.who.as_ref()) {
            taken.extend(seats_named(&seats, who)?);
        }
        let free = seats.into_iter().filter(|seat| !seat.is_scripted && !taken.contains(&seat.name));
        let own: Vec<_> = free.map(|seat| seat.name).collect();
        ensure!(
            !own.is_empty() || taken.is_empty(),
            "Every seat has a bot. Take one with --as, or let 'huntmaster sim' play."
        );
        Ok((!taken.is_empty()).then_some(Self::Player(own)))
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
    Ok(Seat::named(seats, who)?.into_iter().map(|seat| seat.name.clone()).collect())
}
