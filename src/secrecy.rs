//! The law of secrets, as a check that knows no game.
//!
//! Play a position and a sample of it for some seat, with the same chance and the same visible answers.
//! All that the seat is shown must be the same in both, until something disclosed to it differs.

use std::fmt;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};
use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::state::{Observer, State};
use crate::unstable::Screen;
use crate::{Contract, Ending, Game, Prompt, Result, Setup, View, bots};

/// How many answers each pair of worlds is played on for. A new pair starts about as often.
const PAIR_LENGTH: usize = 10;

/// A close look at a game stops here. Few games are longer, and each answer costs more as the log grows.
pub(crate) const MOST_ANSWERS_EXAMINED: usize = 1_000;

/// What a check of one game found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Secrecy {
    /// How many pairs of worlds were compared that really differed in something hidden. If there were none,
    /// the check has shown nothing.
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
    /// The contract's own rules that ran just before.
    pub rules: Vec<String>,
    /// The answers that lead to it.
    pub(crate) answers: Vec<String>,
}

impl fmt::Display for Leak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seat, part, shown: [one, other], rules, .. } = self;
        write!(f, "A secret leaks to {seat} in {part}: it shows {one}, and with other secrets {other}.")?;
        if rules.is_empty() {
            Ok(())
        } else {
            write!(f, " Look at the rule “{}”.", rules.join("” or “"))
        }
    }
}

impl Contract {
    /// Plays one random game, and checks the law of secrets along the way for every seat.
    #[doc(hidden)]
    pub fn check_secrecy(&self, setup: &Setup) -> Result<Secrecy> {
        let mut game = Game::new(self, setup)?;
        let mut whim = Xoshiro256PlusPlus::seed_from_u64(setup.seed);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(!setup.seed);
        let (mut found, mut answers) = (Secrecy::default(), Vec::new());
        while game.option_count() > 0 && answers.len() < MOST_ANSWERS_EXAMINED {
            let seat = game.seats().into_iter().choose(&mut random);
            if let Some(seat) = seat.filter(|_| random.random_range(0..PAIR_LENGTH) == 0) {
                found.leak = match game.try_sample(game.observer(&seat.name)?, &mut random)? {
                    Some(twin) => {
                        found.differing_pairs +=
                            usize::from(game.read(hidden_part) != twin.read(hidden_part));
                        play_pair([game.fork()?, twin], &seat.name, &mut random)?
                    }
                    None => Some(Leak::new(
                        &mut game,
                        &seat.name,
                        "the open step".into(),
                        ["what it does".into(), "something else, always".into()],
                    )),
                };
            }
            if let Some(leak) = &mut found.leak {
                leak.answers.splice(..0, answers);
                break;
            }
            game.take_fired();
            answers.push(game.answer_with_id(bots::below(game.option_count(), &mut whim))?);
        }
        Ok(found)
    }
}

/// Where the cards are, by name, and the hidden walks and values. Not the seed, which always differs.
fn hidden_part(state: &State) -> Json {
    let mut cards: Vec<_> = state.cards.iter().map(|(_, card)| (card.zone, card.name.as_str())).collect();
    cards.sort();
    let walks: Vec<_> =
        state.pieces.iter().filter_map(|(_, piece)| Some(&piece.walk.as_ref()?.steps)).collect();
    let secrets: Vec<_> = state.secrets.iter().map(|(_, secret)| secret.chosen).collect();
    json!([cards, walks, secrets])
}

impl Leak {
    fn new(game: &mut Game, seat: &str, part: String, shown: [String; 2]) -> Self {
        Self { seat: seat.into(), part, shown, rules: game.take_fired(), answers: Vec::new() }
    }
}

impl Game {
    fn answer_with_id(&mut self, index: usize) -> Result<String> {
        let id = self.id_at(index)?;
        self.answer(index).map(|()| id)
    }
}

fn play_pair([mut game, mut twin]: [Game; 2], seat: &str, random: &mut impl Rng) -> Result<Option<Leak>> {
    let (observer, mut answers) = (game.observer(seat)?, Vec::new());
    loop {
        let disclosed = |game: &Game| game.read(|state| state.disclosures.to(observer));
        if disclosed(&game) != disclosed(&twin) {
            return Ok(None);
        }
        let (one, other) =
            (Output::of(&game, seat, answers.is_empty())?, Output::of(&twin, seat, answers.is_empty())?);
        if let Some((part, shown)) =
            (one != other).then(|| first_difference(&json!(one), &json!(other))).flatten()
        {
            let mut leak =
                Leak { answers, ..Leak::new(&mut game, seat, part.trim_start_matches('.').into(), shown) };
            leak.rules.extend(twin.take_fired());
            leak.rules.sort();
            leak.rules.dedup();
            return Ok(Some(leak));
        }
        let choices = alike_choices(&game, &twin, observer, random)?.filter(|_| answers.len() < PAIR_LENGTH);
        let Some([choice, twins_choice]) = choices else { return Ok(None) };
        game.take_fired();
        twin.take_fired();
        answers.push(game.answer_with_id(choice)?);
        twin.script_chance(game.latest_outcomes().into_iter().map(Some));
        twin.answer(twins_choice)?;
    }
}

/// An option in each game, such that the observer cannot tell the two apart. There may be none: taking an
/// option in the open shows that it was possible, which is no leak.
fn alike_choices(
    game: &Game,
    twin: &Game,
    observer: Observer,
    random: &mut impl Rng,
) -> Result<Option<[usize; 2]>> {
    let (Some(menu), Some(twins_menu)) = (game.menu()?, twin.menu()?) else { return Ok(None) };
    let choice = random.random_range(0..menu.options.len());
    let option = &menu.options[choice];
    let twins_choice = if option.seen_by.includes(observer) {
        twins_menu.position(&option.id)
    } else {
        twins_menu.hidden_with_verb(option.verb, observer).choose(random)
    };
    Ok(twins_choice.map(|twins_choice| [choice, twins_choice]))
}

/// Everything that a front end can show to a seat.
#[derive(PartialEq, Serialize)]
struct Output {
    asked: Option<String>,
    prompt: Option<Prompt>,
    view: View,
    /// It is costly, and is drawn from what the view holds, so once for each pair is enough.
    screen: Option<Screen>,
    ending: Option<Ending>,
}

impl Output {
    fn of(game: &Game, seat: &str, with_screen: bool) -> Result<Self> {
        let asked = game.waiting_for();
        let prompt = if asked.as_deref() == Some(seat) { game.prompt()? } else { None };
        let screen = with_screen.then(|| game.screen(Some(seat))).transpose()?;
        Ok(Self { asked, prompt, view: game.view(Some(seat))?, screen, ending: game.ending() })
    }
}

fn first_difference(one: &Json, other: &Json) -> Option<(String, [String; 2])> {
    let under = |step: String, one: Option<&Json>, other: Option<&Json>| {
        let (path, shown) = first_difference(one.unwrap_or(&Json::Null), other.unwrap_or(&Json::Null))?;
        Some((step + &path, shown))
    };
    match (one, other) {
        _ if one == other => None,
        (Json::Array(one), Json::Array(other)) => (0..one.len().max(other.len()))
            .find_map(|nth| under(format!("[{nth}]"), one.get(nth), other.get(nth))),
        (Json::Object(one), Json::Object(other)) => one
            .keys()
            .chain(other.keys())
            .find_map(|key| under(format!(".{key}"), one.get(key), other.get(key))),
        _ => Some((String::new(), [one.to_string(), other.to_string()])),
    }
}
