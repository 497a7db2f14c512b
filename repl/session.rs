//! A game, and who answers for each of its seats.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, bail, ensure};
use huntmaster::{Bot, Game, Library, Seat, Section, Undo, nearest};

use crate::cli::Play;

/// Who is at the keyboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Referee,
    /// One person with these seats. Bots have the others.
    Player(Vec<String>),
    /// A person in every seat.
    Shared,
}

pub struct Session {
    pub game: Game,
    pub role: Role,
    pub seed: u64,
    /// The seat through whose eyes the game is shown. None for the referee.
    pub viewer: Option<String>,
    /// How many answers stand. It seeds the bots, so an undo cannot make one choose anew.
    answers: u64,
    /// How many answers each undo took back, the latest last.
    undos: Vec<usize>,
    /// The log as each reader last saw it.
    read: HashMap<String, Vec<String>>,
}

impl Session {
    pub fn start(library: &Library, play: &Play, as_json: bool) -> Result<Self> {
        let setup = play.table.setup(RandomState::new().hash_one(()) >> 32);
        let game = Game::new(&play.rules.load(library)?, &setup)?;
        let own =
            play.own.iter().map(|who| seats_named(&game.seats(), who)).collect::<Result<Vec<_>>>()?.concat();
        let (role, viewer) = match own.first().cloned() {
            Some(first) => (Role::Player(own), Some(first)),
            None if play.referee || as_json => (Role::Referee, None),
            None => (Role::Shared, game.waiting_for().or_else(|| Some(game.seats().first()?.name.clone()))),
        };
        Ok(Self { game, role, seed: setup.seed, viewer, answers: 0, undos: Vec::new(), read: HashMap::new() })
    }

    /// Whether the open question is for whoever is at the keyboard now.
    pub fn is_asked(&self) -> bool {
        self.game.waiting_for().is_some_and(|seat| self.viewer.as_ref().is_none_or(|viewer| *viewer == seat))
    }

    pub fn choose(&mut self, id: &str) -> huntmaster::Result<()> {
        self.game.choose(id)?;
        self.answers += 1;
        self.undos.clear();
        Ok(())
    }

    /// Has the bots answer until a person must.
    pub fn let_bots_play(&mut self) -> huntmaster::Result<()> {
        let Role::Player(own) = self.role.clone() else { return Ok(()) };
        while let Some(seat) = self.game.waiting_for() {
            if own.contains(&seat) {
                self.viewer = Some(seat);
                break;
            }
            let id = Bot::random(self.seed ^ self.answers.rotate_right(24)).pick(&self.game)?;
            self.choose(&id)?;
        }
        Ok(())
    }

    /// The way back to the last answer given at this keyboard.
    pub fn plan_undo(&self, decisions_only: bool) -> Result<Undo> {
        let seats = match &self.role {
            Role::Referee => self.game.seats().into_iter().map(|seat| seat.name).collect(),
            Role::Player(own) => own.clone(),
            Role::Shared => self.viewer.iter().cloned().collect(),
        };
        let Some(mut undo) = self.game.plan_undo(&seats, decisions_only)? else {
            bail!("There is nothing to undo.")
        };
        undo.crosses_news &= self.role != Role::Referee;
        Ok(undo)
    }

    pub fn undo(&mut self, undo: Undo) -> Result<()> {
        for _ in 0..undo.answers {
            self.game.undo()?;
            self.answers -= 1;
        }
        self.undos.push(undo.answers);
        if let Some(seat) = self.viewer.as_ref().filter(|_| undo.crosses_news) {
            self.game.note(&format!("The seat {seat} takes back a choice after seeing what came of it."));
        }
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        let Some(answers) = self.undos.pop() else { bail!("There is nothing to redo.") };
        for _ in 0..answers {
            self.game.redo()?;
            self.answers += 1;
        }
        Ok(())
    }

    /// Whose view the command `view` shows. Only the referee may name a seat that is not their own.
    pub fn eyes(&self, seat: Option<String>) -> Result<Option<String>> {
        let is_allowed = match (&self.role, &seat) {
            (Role::Referee, _) | (_, None) => true,
            (Role::Player(own), Some(seat)) => own.contains(seat),
            (Role::Shared, _) => seat == self.viewer,
        };
        ensure!(is_allowed, "Only the referee may look through the eyes of another seat.");
        Ok(seat.or_else(|| self.viewer.clone()))
    }

    /// The glossary's entry with this name, or the only one that begins so.
    pub fn look_up(&self, name: &str) -> Result<Section> {
        let (glossary, wanted) = (self.game.contract().glossary()?, name.to_lowercase().replace('’', "'"));
        let begin_so: Vec<_> =
            glossary.iter().filter(|entry| entry.title.to_lowercase().starts_with(&wanted)).collect();
        let exact = begin_so.iter().find(|entry| entry.title.to_lowercase() == wanted);
        if let Some(entry) = exact.or(begin_so.first().filter(|_| begin_so.len() == 1)) {
            return Ok((*entry).clone());
        }
        let near = nearest(name, glossary.iter().map(|entry| entry.title.as_str()));
        bail!(
            "There is no card '{name}'.{}",
            near.map(|near| format!(" Did you mean '{near}'?")).unwrap_or_default()
        )
    }

    pub fn team_of(&self, seat: &str) -> String {
        self.game.seats().into_iter().find(|it| it.name == seat).map(|it| it.team).unwrap_or_default()
    }

    /// The viewer's log, and how many of its last lines they have not been shown yet.
    pub fn read_log(&mut self) -> Result<(Vec<String>, usize)> {
        let log = self.game.log(self.viewer.as_deref())?;
        let reader = match (&self.role, &self.viewer) {
            (Role::Player(_), Some(seat)) => self.team_of(seat),
            (_, viewer) => viewer.clone().unwrap_or_default(),
        };
        let before = self.read.insert(reader, log.clone()).unwrap_or_default();
        let unread = log.len() - log.iter().zip(&before).take_while(|(now, then)| now == then).count();
        Ok((log, unread))
    }
}

fn seats_named(seats: &[Seat], who: &str) -> Result<Vec<String>> {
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
