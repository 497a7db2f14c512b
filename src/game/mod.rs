//! A game in play: its open question, and what a seat can see of it.

mod branch;
mod overrule;
mod question;
mod reload;
mod rewind;
mod sample;
mod stepping;
mod undo;

use std::cell::RefCell;
use std::collections::BTreeSet;

use mlua::Thread;
use serde::{Deserialize, Serialize};

pub use self::overrule::{GameCommand, Report};
pub(crate) use self::question::Menu;
use self::question::Question;
pub use self::question::{Choice, Prompt, Timer};
pub use self::reload::{Misfit, Reload};
use self::undo::Abandoned;
pub use self::undo::Undo;
use crate::host::{Access, Glimpse, History, Host, Note, OpenStep, Outcome, Run, Statistic};
use crate::save::{Entry, Save};
use crate::state::{Name, Observer, State, Value};
use crate::unstable::Bots;
use crate::{Contract, Error, Result, spelling};

/// How a game starts.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// By default, the most that the contract allows.
    pub players: Option<usize>,
    /// Fixes every draw and roll.
    pub seed: u64,
    /// Values for options that the game or the contract declares.
    #[doc(hidden)]
    pub options: Vec<(String, String)>,
    /// The cards and dice are real ones, so each draw and roll is asked of a seat that sees it.
    #[serde(default)]
    #[doc(hidden)]
    pub at_table: bool,
    /// The bots for the seats that no person takes. The game only carries this for whoever runs them.
    #[serde(default)]
    #[doc(hidden)]
    pub bots: Bots,
}

impl Setup {
    /// The default setup with this seed.
    pub fn seeded(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// The same setup for this many players.
    #[must_use]
    pub fn players(self, players: usize) -> Self {
        Self { players: Some(players), ..self }
    }

    /// The same setup with an option set, as by `--set NAME=VALUE`.
    #[must_use]
    pub fn option(mut self, name: &str, value: &str) -> Self {
        self.options.push((name.into(), value.into()));
        self
    }
}

/// One player's chair.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Seat {
    /// The name by which prompts and views know it.
    pub name: String,
    /// The side that it plays for.
    pub team: String,
    /// The rules answer for it, so it is never asked.
    pub is_scripted: bool,
}

impl Seat {
    /// Those of these seats that have this name, or play for this team. It fails if there are none.
    #[doc(hidden)]
    pub fn named<'a>(seats: &'a [Self], who: &str) -> Result<Vec<&'a Self>> {
        let is_meant =
            |seat: &&Self| seat.name.eq_ignore_ascii_case(who) || seat.team.eq_ignore_ascii_case(who);
        let named: Vec<_> = seats.iter().filter(is_meant).collect();
        if !named.is_empty() {
            return Ok(named);
        }
        let known: BTreeSet<_> =
            seats.iter().flat_map(|seat| [seat.name.as_str(), seat.team.as_str()]).collect();
        let known = Vec::from_iter(known).join(", ");
        Err(Error::new(format!("There is no seat or team '{who}' in this game. The choices are: {known}.")))
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Ending {
    /// The seats that won. There are none in a draw.
    pub winners: Vec<String>,
    /// Why, as a sentence.
    pub reason: String,
}

/// A game of one contract. It waits at a [`Prompt`] until it has an [`Ending`].
pub struct Game {
    contract: Contract,
    /// In a cell because even looking lends it to the scripts.
    run: RefCell<Box<Run>>,
    player: Thread,
    question: Option<Question>,
    /// The answers taken back, the next to redo last.
    undone: Vec<Name>,
    /// Lines that no undo removes, each with the length of the log before it.
    notes: Vec<(usize, String)>,
    setup: Setup,
    abandoned: Vec<Abandoned>,
    /// Rules that hold once the open step ends.
    waiting: Option<Contract>,
    pub(crate) reloads: usize,
    /// How many reloads came before the rules in force.
    pub(crate) rules: usize,
    pub(crate) save: Option<Save>,
    pub(crate) has_changed: bool,
    is_stepping: bool,
}

impl Game {
    /// Stands for a seat's name where someone is to see only what is public.
    #[doc(hidden)]
    pub const ONLOOKER: &str = "an onlooker";

    /// Sets a game up and plays to its first question.
    pub fn new(contract: &Contract, setup: &Setup) -> Result<Self> {
        let mut game = Self::before_the_start(contract, setup, Some(History::default()))?;
        game.advance(None).map(|()| game)
    }

    /// A game for bots alone, which keeps statistics but no history. It is faster, but cannot undo or recover
    /// from an error.
    pub(crate) fn playout(contract: &Contract, setup: &Setup) -> Result<Self> {
        let mut game = Self::before_the_start(contract, setup, None)?;
        let run = game.run.get_mut();
        run.open_step = (!setup.bots.are_all_random()).then(OpenStep::default);
        run.watch.statistics = Some(Vec::new());
        game.advance(None).map(|()| game)
    }

    /// Whether a contract allows these players and options.
    pub(crate) fn check_setup(contract: &Contract, setup: &Setup) -> Result<()> {
        Self::before_the_start(contract, setup, None).map(drop)
    }

    pub(crate) fn before_the_start(
        contract: &Contract,
        setup: &Setup,
        history: Option<History>,
    ) -> Result<Self> {
        let state = State { seed: setup.seed, ..State::default() };
        let mut game = Self::at(contract, Run { state, history, ..Run::default() })?;
        // A restart must keep the seats, whatever the contract's default has become.
        game.setup =
            Setup { players: setup.players.or(contract.about().players.last().copied()), ..setup.clone() };
        let options = setup.options.iter().map(|(name, value)| [name.as_str(), value.as_str()]);
        let arguments = (setup.players, options.collect::<Vec<_>>(), setup.at_table);
        let host = &contract.host;
        let refusal: Option<String> =
            host.with(game.run.get_mut(), Access::Play, || host.call("begin", arguments))?;
        refusal.map_or(Ok(game), |refusal| Err(Error::new(refusal)))
    }

    /// A game about to begin the next step on its agenda.
    fn at(contract: &Contract, run: Run) -> Result<Self> {
        Ok(Self {
            contract: contract.clone(),
            run: RefCell::new(Box::new(run)),
            player: contract.host.new_player()?,
            question: None,
            undone: Vec::new(),
            notes: Vec::new(),
            setup: Setup::default(),
            abandoned: Vec::new(),
            waiting: None,
            reloads: 0,
            rules: 0,
            save: None,
            has_changed: false,
            is_stepping: false,
        })
    }

    /// Gives a restored position what belongs to its game as a whole.
    pub(crate) fn take_up(&mut self, setup: &Setup, rules: usize, notes: &[(usize, String)]) {
        (self.setup, self.notes) = (setup.clone(), notes.to_vec());
        (self.rules, self.reloads, self.has_changed) = (rules, rules, true);
    }

    /// How it was set up. The seed tells what every deck will give, so it is not for the players' eyes.
    #[doc(hidden)]
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The user's own rules that have done something since this was last asked.
    pub(crate) fn take_fired(&mut self) -> Vec<String> {
        self.run.get_mut().watch.fired.drain().map(|name| name.to_string()).collect()
    }

    /// The secrets that the user's own rules have read since this was last asked. The first call begins the watch.
    pub(crate) fn take_glimpses(&mut self) -> Vec<Glimpse> {
        self.run.get_mut().watch.glimpses.replace(Vec::new()).unwrap_or_default()
    }

    pub(crate) fn has_hidden_something(&self) -> bool {
        self.run.borrow().watch.has_hidden
    }

    pub(crate) fn take_statistics(&mut self) -> Vec<Statistic> {
        self.run.get_mut().watch.statistics.take().unwrap_or_default()
    }

    fn advance(&mut self, choice: Option<usize>) -> Result<()> {
        self.question = None;
        self.run.get_mut().watch.note_answer();
        let host = &self.contract.host;
        let reply = choice.map(|index| index + 1);
        let asked = host.with(self.run.get_mut(), Access::Play, || host.resume(&self.player, reply))?;
        self.take_question(asked);
        Ok(())
    }

    fn take_question(&mut self, asked: Option<(mlua::Table, Observer, usize)>) {
        self.question = asked.map(|(table, seat, options)| Question::new(table, seat, options));
    }

    pub(crate) fn take_notes(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.run.get_mut().watch.notes)
    }

    /// The rules that it is played by.
    #[doc(hidden)]
    pub fn contract(&self) -> &Contract {
        &self.contract
    }

    /// Its seats, in order.
    pub fn seats(&self) -> Vec<Seat> {
        let seat = |seat: &crate::state::Seat| Seat {
            name: seat.name.to_string(),
            team: seat.team.to_string(),
            is_scripted: seat.fields.get("scripted".into()).is_some_and(Value::is_truthy),
        };
        self.read(|state| state.seats.iter().map(|(_, it)| seat(it)).collect())
    }

    /// Answers the prompt. If the id is not on the menu, or a script fails, the game stays as it was.
    pub fn choose(&mut self, id: &str) -> Result<()> {
        self.run_on()?;
        let menu = self.menu()?.ok_or_else(|| Error::new("The game is over."))?;
        let Some(index) = menu.position(id) else {
            let hint = spelling::hint(id, menu.options.iter().map(|option| option.id.as_str()));
            return Err(Error::new(format!("'{id}' is not one of the options.{hint}")));
        };
        self.run.get_mut().steps_until_pause = (self.is_stepping && self.waiting.is_none()).then_some(0);
        let answered = match self.waiting.clone() {
            Some(contract) => self.answer_and_change_rules(index, &contract),
            None => self.answer(index),
        };
        self.run.get_mut().steps_until_pause = None;
        if let Err(error) = answered.and_then(|()| self.contract.host.call::<()>("check_frozen", false)) {
            self.take_back()?;
            return Err(error);
        }
        if self.undone.pop().is_some_and(|next| next != id) {
            self.undone.clear();
        }
        self.record(Entry::Answer(id.to_owned()));
        Ok(())
    }

    pub(crate) fn check_scripts_kept_nothing(&self) -> Result<()> {
        self.contract.host.call("check_frozen", true)
    }

    /// How it ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.read(|state| {
            let ending = state.ending.as_ref()?;
            let winners = ending.winners.iter().map(|seat| state.seats[*seat].name.to_string()).collect();
            Some(Ending { winners, reason: ending.reason.to_string() })
        })
    }

    /// A fingerprint of the position, secrets included. Equal games give equal digests on any machine.
    #[doc(hidden)]
    pub fn digest(&self) -> String {
        let run = self.run.borrow();
        let open = run.history.as_ref().map(|history| &history.open);
        let answers: Vec<_> = open.iter().flat_map(|open| &open.answers).map(|answer| answer.id).collect();
        let position = serde_json::to_vec(&(open.map_or(&run.state, |open| &open.start), answers));
        format!("{:08x}", xxhash_rust::xxh3::xxh3_64(&position.unwrap_or_default()) >> 32)
    }

    pub(crate) fn read<R>(&self, read: impl FnOnce(&State) -> R) -> R {
        read(&self.run.borrow().state)
    }

    /// Lets the scripts see the game as a viewer does. No viewer means the referee.
    pub(crate) fn look<R>(&self, viewer: Option<Observer>, look: impl FnOnce(&Host) -> R) -> R {
        let host = &self.contract.host;
        host.with(&mut self.run.borrow_mut(), Access::Look(viewer), || look(host))
    }

    pub(crate) fn observer(&self, name: &str) -> Result<Observer> {
        self.read(|state| {
            let seat = state.seats.find(|seat| seat.name == name).map(Observer::from);
            seat.or((name == Self::ONLOOKER).then_some(Observer::ONLOOKER)).ok_or_else(|| {
                let hint = spelling::hint(name, state.seats.iter().map(|(_, seat)| seat.name.as_str()));
                Error::new(format!("There is no seat '{name}'.{hint}"))
            })
        })
    }

    pub(crate) fn notes(&self) -> &[(usize, String)] {
        &self.notes
    }

    /// The draws and rolls that followed the last answer.
    pub(crate) fn latest_outcomes(&self) -> Vec<Outcome> {
        self.run.borrow().history.as_ref().map(|history| history.latest_outcomes.clone()).unwrap_or_default()
    }

    /// Has the coming draws and rolls give these outcomes, where they can.
    pub(crate) fn script_chance(&mut self, outcomes: impl IntoIterator<Item = Option<Outcome>>) {
        self.run.get_mut().scripted = outcomes.into_iter().collect();
    }
}
