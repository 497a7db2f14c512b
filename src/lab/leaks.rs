//! The law of secrets, as a check that knows no game.
//!
//! Play a position and a determinisation of it for some seat, with the same chance and the same visible answers.
//! All that the seat is shown must be the same in both, until something disclosed to it differs.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};
use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::bots::{BotKind, Bots, Match, Players};
use crate::deduce;
use crate::error::Result;
use crate::game::{Contract, Ending, Game, Prompt, Setup, View};
use crate::state::{Audience, Observer, State, Viewer};
use crate::view::{LogReader, Scene, barred};

/// How many answers a pair of worlds is played on for.
const PAIR_LENGTH: usize = 10;
/// The pairs for each team at a lead, each as its length and whether the cards stay as they lie. If the cards
/// differed, one would often be shown in the same answer, which ends the comparison. A long pair finds a secret that is
/// stored and told later.
const PAIRS_AT_A_LEAD: [(usize, bool); 4] = [(1, true), (1, false), (1, false), (30, true)];

/// A close look at a game stops here. Few games are longer, and each answer costs more as the log grows.
pub(crate) const MOST_ANSWERS_EXAMINED: usize = 1_000;

/// What a search of one game found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Secrecy {
    /// How many pairs of worlds were compared that really differed in something hidden. If there were none,
    /// the search has shown nothing.
    pub differing_pairs: usize,
    /// The first leak.
    pub leak: Option<Leak>,
}

/// Something that a seat was shown, and that depends on what it must not know.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Leak {
    /// The seat that learnt too much.
    pub seat: String,
    /// Where in its output the two worlds differed, such as `view.log[12]`.
    pub part: String,
    /// What it showed there in each world.
    pub shown: [String; 2],
    /// The contract's own rules that had just read that secret, each with its file and line.
    pub suspects: Vec<String>,
    /// The answers that lead to it.
    pub(crate) answers: Vec<String>,
}

impl fmt::Display for Leak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seat, part, shown: [one, other], suspects, .. } = self;
        write!(f, "A secret leaks to {seat} in {part}: it shows {one}, and with other secrets {other}.")?;
        if suspects.is_empty() { Ok(()) } else { write!(f, " Look at {}.", suspects.join(" or ")) }
    }
}

/// Where to start pairs in a game that has been played.
#[derive(Default)]
pub(crate) struct Plan {
    /// At random positions all through the game, about so many pairs' lengths apart.
    pub sweep_spacing: Option<usize>,
    /// Before the answers, by their number, after which a rule read a secret. Each has those who do not know it.
    pub leads: Vec<(usize, Audience)>,
}

/// Plays one random game, and checks the law of secrets along the way for every seat.
pub fn check_secrecy(contract: &Contract, setup: &Setup) -> Result<Secrecy> {
    let contract = Contract::watched(&contract.rulebook)?;
    let mut players = Players::new(&Match { setup: setup.clone(), bots: Bots::all(BotKind::Random) });
    players.play(&contract, || false)?;
    search_for_leaks(&contract, setup, &players.answers, &Plan { sweep_spacing: Some(1), leads: Vec::new() })
}

/// Plays a game again by the positions of its answers, and compares pairs of worlds where the plan says.
pub(super) fn search_for_leaks(
    contract: &Contract,
    setup: &Setup,
    positions: &[usize],
    plan: &Plan,
) -> Result<Secrecy> {
    let mut game = Game::new(contract, setup)?;
    let random = Xoshiro256PlusPlus::seed_from_u64(!setup.seed);
    let mut search = Search { random, differing_pairs: 0, true_outputs: VecDeque::new() };
    let swept = if plan.sweep_spacing.is_some() { MOST_ANSWERS_EXAMINED } else { 0 };
    let last = plan.leads.iter().map(|(nth, _)| nth + 1).fold(swept, usize::max);
    let mut answers = Vec::new();
    for (nth, position) in positions.iter().enumerate().take(last) {
        let spacing = plan.sweep_spacing.filter(|_| nth < swept);
        let mut pairs = Vec::from_iter(spacing.and_then(|spacing| search.sweep(&game, spacing)));
        for (_, unknown_to) in plan.leads.iter().filter(|(at, _)| *at == nth) {
            let seats = search.one_of_each_team(&game, *unknown_to);
            pairs.extend(seats.into_iter().flat_map(|seat| PAIRS_AT_A_LEAD.map(|pair| (seat, pair))));
        }
        for (seat, (length, keeps_cards)) in pairs {
            if let Some(mut leak) =
                search.pair(&game, seat, keeps_cards, positions[nth..].iter().take(length))?
            {
                leak.answers.splice(..0, answers);
                return Ok(Secrecy { differing_pairs: search.differing_pairs, leak: Some(leak) });
            }
        }
        answers.push(answer_with_id(&mut game, *position)?);
        search.true_outputs.pop_front();
    }
    Ok(Secrecy { differing_pairs: search.differing_pairs, leak: None })
}

struct Search {
    random: Xoshiro256PlusPlus,
    differing_pairs: usize,
    /// What each seat is shown of the true game, now and after each further answer. Pairs overlap, and so share these.
    true_outputs: VecDeque<BTreeMap<usize, Output>>,
}

impl Search {
    fn true_output(&mut self, game: &Game, observer: Observer, answers_on: usize) -> Result<&Output> {
        if self.true_outputs.len() == answers_on {
            self.true_outputs.push_back(BTreeMap::new());
        }
        Ok(match self.true_outputs[answers_on].entry(observer.index()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(Output::of(game, observer.into())?),
        })
    }

    /// Now and then, a seat to start a pair for. Until some pair has differed in a secret, every position is tried.
    fn sweep(&mut self, game: &Game, spacing: usize) -> Option<(Observer, (usize, bool))> {
        let is_due = self.random.random_range(0..PAIR_LENGTH * spacing) == 0;
        game.read(|state| {
            let seats = state.seats.ids().map(Observer::from);
            let seats = seats
                .filter(|seat| is_due || self.differing_pairs == 0 && deduce::hides_something(state, *seat));
            seats.choose(&mut self.random).map(|seat| (seat, (if is_due { PAIR_LENGTH } else { 1 }, false)))
        })
    }

    fn one_of_each_team(&mut self, game: &Game, among: Audience) -> Vec<Observer> {
        let mut seats: Vec<_> =
            game.read(|state| state.seats.iter().map(|(id, it)| (id.into(), it.team.to_string())).collect());
        seats.shuffle(&mut self.random);
        let mut teams = BTreeSet::new();
        seats
            .into_iter()
            .filter(|(seat, team)| among.includes(*seat) && teams.insert(team.clone()))
            .map(|it| it.0)
            .collect()
    }

    /// Plays the game and a determinisation of it side by side, by the answers that the game went on with.
    fn pair<'a>(
        &mut self,
        truth: &Game,
        observer: Observer,
        keeps_cards: bool,
        mut positions: impl Iterator<Item = &'a usize>,
    ) -> Result<Option<Leak>> {
        let seat = truth.seats().swap_remove(observer.index() - 1).name;
        let mut answers = Vec::new();
        let leak = |part: String, shown, worlds: &[&Game], answers| {
            Ok(Some(Leak { seat: seat.clone(), part, shown, suspects: suspects(worlds, observer)?, answers }))
        };
        let Some(mut twin) = truth.twin(observer, keeps_cards, &mut self.random)? else {
            return leak(
                "the open step".into(),
                ["what it does".into(), "something else, always".into()],
                &[truth],
                answers,
            );
        };
        let mut game = truth.fork()?;
        self.differing_pairs += usize::from(game.read(hidden_part) != twin.read(hidden_part));
        game.monitor_mut().take_glimpses();
        twin.monitor_mut().take_glimpses();
        let (viewer, mut log, mut twins_log) = (observer.into(), LogReader::default(), LogReader::default());
        loop {
            let disclosed = |game: &Game| game.read(|state| state.disclosures.to(observer));
            if disclosed(&game) != disclosed(&twin) {
                return Ok(None);
            }
            let (one, other) =
                (self.true_output(&game, observer, answers.len())?, Output::of(&twin, viewer)?);
            let logs = [log.catch_up(&game, &[viewer]), twins_log.catch_up(&twin, &[viewer])];
            let difference =
                first_difference("", one, &other).or_else(|| first_difference("log", &logs[0], &logs[1]));
            if let Some((part, shown)) = difference {
                return leak(part, shown, &[&game, &twin], answers);
            }
            let Some(&choice) = positions.next() else { return Ok(None) };
            let Some(twins_choice) = alike_choice(&game, choice, &twin, observer, &mut self.random)? else {
                return Ok(None);
            };
            answers.push(answer_with_id(&mut game, choice)?);
            twin.script_chance(game.latest_outcomes().into_iter().map(Some));
            twin.answer(twins_choice)?;
        }
    }
}

/// The rules that last read something that the observer does not know: since the pair began, or in the open step.
fn suspects(worlds: &[&Game], observer: Observer) -> Result<Vec<String>> {
    let mut suspects = Vec::new();
    for world in worlds {
        let glimpses = world.glimpses_so_far()?;
        let glimpses = glimpses.iter().rev().filter(|it| it.unknown_to.includes(observer));
        suspects.extend(glimpses.map(|it| match it.rule.as_str() {
            "" => it.place.to_string(),
            rule => format!("the rule “{rule}” ({})", it.place),
        }));
    }
    let mut named = BTreeSet::new();
    suspects.retain(|it| named.len() < 3 && named.insert(it.clone()));
    Ok(suspects)
}

/// Where the cards are, by name, and the hidden walks and values. Not the seed, which always differs.
fn hidden_part(state: &State) -> Json {
    let mut cards: Vec<_> = state.cards.iter().map(|(_, card)| (card.pile, card.name.as_str())).collect();
    cards.sort();
    let walks: Vec<_> =
        state.pieces.iter().filter_map(|(_, piece)| Some(&piece.walk.as_ref()?.steps)).collect();
    let secrets: Vec<_> = state.secrets.iter().map(|(_, secret)| secret.chosen).collect();
    let stacked =
        state.piles.iter().flat_map(|(_, pile)| pile.stacked()).map(|it| &state.cards[it.card].name);
    json!([cards, walks, secrets, stacked.collect::<Vec<_>>()])
}

fn answer_with_id(game: &mut Game, index: usize) -> Result<String> {
    let id = game.id_at(index)?;
    game.answer(index).map(|()| id)
}

/// An option of the twin's that the observer cannot tell from the game's. There may be none: taking an option in
/// the open shows that it was possible, which is no leak.
fn alike_choice(
    game: &Game,
    choice: usize,
    twin: &Game,
    observer: Observer,
    random: &mut impl Rng,
) -> Result<Option<usize>> {
    let (Some(menu), Some(twins_menu)) = (game.menu()?, twin.menu()?) else { return Ok(None) };
    let Some(option) = menu.options.get(choice) else { return Ok(None) };
    Ok(if option.seen_by.includes(observer) {
        twins_menu.position(&option.id)
    } else {
        twins_menu.hidden_with_verb(&option.verb, observer).choose(random)
    })
}

/// Everything that a front end can show to a seat, but for the news of its log.
#[derive(PartialEq, Serialize)]
struct Output {
    asked: Option<String>,
    prompt: Option<Prompt>,
    view: View,
    scene: Scene,
    ending: Option<Ending>,
}

impl Output {
    fn of(game: &Game, viewer: Viewer) -> Result<Self> {
        let prompt = if game.asked() == viewer.observer() { game.prompt()? } else { None };
        let mut scene = Scene::of(game, viewer)?;
        scene.barred = barred(game, viewer)?;
        Ok(Self {
            asked: game.waiting_for(),
            prompt,
            view: game.view_as(viewer)?,
            scene,
            ending: game.ending(),
        })
    }
}

/// A path such as `view.log[12]`, and what each output has there.
fn first_difference<T: PartialEq + Serialize>(
    name: &str,
    one: &T,
    other: &T,
) -> Option<(String, [String; 2])> {
    let [one, other] = (one != other).then(|| [json!(one), json!(other)])?;
    let patch = json_patch::diff(&one, &other);
    let pointer = patch.first()?.path();
    let path: String = pointer
        .tokens()
        .map(|token| {
            token.decoded().parse::<usize>().map_or(format!(".{}", token.decoded()), |nth| format!("[{nth}]"))
        })
        .collect();
    let shown =
        [one, other].map(|output| output.pointer(pointer.as_str()).unwrap_or(&Json::Null).to_string());
    Some((format!("{name}{path}").trim_start_matches('.').into(), shown))
}
