//! What a simulation counts. Every count is a sum, so the order of the games makes no difference.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::{Difference, Rate};
use crate::bots::BotKind;
use crate::game::Game;
use crate::lab::Fault;
use crate::state::{Handle, Name, Value};

/// Scripts choose the labels, so there is a limit to keep a long run's memory flat.
const MOST_LABELS: usize = 500;

/// The totals of a [`Simulation`](super::Simulation).
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Totals {
    /// The contract's id.
    pub contract: String,
    /// How many played.
    pub players: usize,
    /// The options that were set.
    pub options: BTreeMap<String, String>,
    /// The seats of each team.
    pub teams: BTreeMap<String, Vec<String>>,
    /// The bot in each seat. A seat that the rules answer for has none.
    pub bots: BTreeMap<String, BotKind>,
    /// Games played, whatever became of them.
    pub games: u64,
    /// Games won, by team.
    pub wins: BTreeMap<String, u64>,
    /// Games that no seat won.
    pub draws: u64,
    /// Games stopped because they ran on too long.
    pub unfinished: u64,
    /// Games stopped by an error in a script.
    pub errors: u64,
    /// Answered prompts that had two or more options.
    pub decisions: u64,
    /// Time on the clock, loading and any versions played beside it included.
    pub seconds: f64,
    /// Wins out of games played, by team and then by character.
    pub characters: BTreeMap<String, BTreeMap<String, Rate>>,
    /// How the games ended, the commonest first.
    pub endings: Vec<EndingCount>,
    /// What the game calls a round, such as "day".
    pub round_name: String,
    /// What else the game counts, such as rewards earned, by title and then by row.
    pub rates: BTreeMap<String, BTreeMap<String, Rate>>,
    /// How often something happened on each place, by title and then by the place's number.
    pub heat: BTreeMap<String, BTreeMap<u32, u64>>,
    /// The contract's own rules that did nothing in any game.
    pub never_fired: Vec<String>,
    /// The contract's endings that no game came to.
    pub never_reached: Vec<String>,
    /// Those of its endings that a side can work towards.
    #[serde(skip)]
    pub goals: Vec<String>,
    /// The first few games that failed or did not end.
    pub faults: Vec<Fault>,
    /// Against the first of several versions, by team.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub differences: BTreeMap<String, Difference>,
}

/// One way in which games ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct EndingCount {
    /// The teams that won. There are none in a draw.
    pub winners: Vec<String>,
    /// The ending, in words.
    pub ending: String,
    /// How many games ended so, by round.
    pub rounds: BTreeMap<u64, u64>,
}

impl EndingCount {
    /// The ending with its winners.
    pub fn label(&self) -> String {
        let winners = if self.winners.is_empty() {
            "a draw".into()
        } else {
            format!("won by {}", self.winners.join(" and "))
        };
        format!("{} ({winners})", self.ending.trim_end_matches('.'))
    }

    /// How many games ended so, in all.
    pub fn games(&self) -> u64 {
        self.rounds.values().sum()
    }
}

/// The entry for a label. Once there are too many, the last in the alphabet makes room.
fn entry<'a, T: Default>(map: &'a mut BTreeMap<String, T>, label: &str) -> &'a mut T {
    if map.len() > MOST_LABELS && !map.contains_key(label) {
        map.pop_last();
    }
    map.entry(label.into()).or_default()
}

fn add_rates(
    to: &mut BTreeMap<String, BTreeMap<String, Rate>>,
    more: BTreeMap<String, BTreeMap<String, Rate>>,
) {
    for (title, rows) in more {
        let known = entry(to, &title);
        rows.into_iter().for_each(|(row, rate)| entry(known, &row).add(rate));
    }
}

impl Totals {
    /// A team's wins, out of all games.
    pub fn win_rate(&self, team: &str) -> Rate {
        Rate::new(self.wins.get(team).copied().unwrap_or(0), self.games)
    }

    /// The teams that have a bot which does not play at random.
    pub(super) fn teams_that_think(&self) -> impl Iterator<Item = &String> {
        let thinks = |seat: &String| self.bots.get(seat).is_some_and(|kind| *kind != BotKind::Random);
        self.teams.iter().filter(move |(_, seats)| seats.iter().any(thinks)).map(|(team, _)| team)
    }

    /// Each team's wins, and then the games that nobody won, if there are any.
    pub fn results(&self) -> Vec<(String, Rate)> {
        let others = [("drawn", self.draws), ("unfinished", self.unfinished), ("failed", self.errors)];
        let others = others.into_iter().filter(|(_, count)| *count > 0);
        let wins = self.wins.keys().map(|team| (team.clone(), self.win_rate(team)));
        wins.chain(others.map(|(what, count)| (what.into(), Rate::new(count, self.games)))).collect()
    }

    /// The wins by character, and whatever else the game counts, each under a title.
    pub fn details(&self) -> Vec<(String, Vec<(String, Rate)>)> {
        let characters = self.characters.iter().map(|(team, rows)| {
            let mut rows = Vec::from_iter(rows.clone());
            rows.sort_by(|(_, one), (_, other)| other.share().total_cmp(&one.share()));
            (format!("Wins of {team}, by character"), rows)
        });
        characters
            .chain(self.rates.iter().map(|(title, rows)| (title.clone(), Vec::from_iter(rows.clone()))))
            .collect()
    }

    /// Counts a game that ran without an error. Returns the teams that won, if it ended.
    pub(super) fn count(&mut self, game: &mut Game) -> Option<BTreeSet<String>> {
        let fired = game.monitor().fired.iter().map(Name::to_string).collect::<Vec<_>>();
        self.never_fired.retain(|rule| !fired.contains(rule));
        let Some(ending) = game.ending() else {
            self.unfinished += 1;
            return None;
        };
        let seats = game.seats();
        let winning = seats.iter().filter(|seat| ending.winners.contains(&seat.name));
        let winners: BTreeSet<_> = winning.map(|seat| seat.team.clone()).collect();
        self.draws += u64::from(winners.is_empty());
        winners.iter().for_each(|team| *self.wins.entry(team.clone()).or_default() += 1);

        let mut endings = BTreeSet::new();
        for statistic in game.monitor_mut().statistics.take().unwrap_or_default() {
            let label = statistic.label.as_str();
            match (statistic.sort.as_str(), statistic.value) {
                ("ending", _) => drop(endings.insert(label.to_owned())),
                ("character", Value::Handle(Handle::Seat(seat))) => {
                    let team = &seats[usize::from(seat)].team;
                    let rate = Rate::new(winners.contains(team).into(), 1);
                    entry(entry(&mut self.characters, team), label).add(rate);
                }
                (title, Value::Bool(happened)) => {
                    entry(entry(&mut self.rates, title), label).add(Rate::new(happened.into(), 1));
                }
                ("heat", Value::Handle(Handle::Place(place))) => {
                    *entry(&mut self.heat, label).entry(place.number()).or_default() += 1;
                }
                _ => {}
            }
        }
        self.never_reached.retain(|ending| !endings.contains(ending.as_str()));
        self.add_ending(EndingCount {
            winners: winners.iter().cloned().collect(),
            ending: if endings.is_empty() { ending.reason } else { Vec::from_iter(endings).join(", and ") },
            rounds: [(game.read(|state| state.round()), 1)].into(),
        });
        Some(winners)
    }

    fn add_ending(&mut self, new: EndingCount) {
        let order = |known: &EndingCount| (&known.ending, &known.winners).cmp(&(&new.ending, &new.winners));
        match self.endings.binary_search_by(order) {
            Ok(nth) => {
                let rounds = &mut self.endings[nth].rounds;
                new.rounds.into_iter().for_each(|(round, games)| *rounds.entry(round).or_default() += games);
            }
            Err(nth) => self.endings.insert(nth, new),
        }
        self.endings.truncate(MOST_LABELS);
    }

    pub(in crate::lab) fn add(&mut self, other: Self) {
        self.games += other.games;
        self.draws += other.draws;
        self.unfinished += other.unfinished;
        self.errors += other.errors;
        self.decisions += other.decisions;
        other.wins.into_iter().for_each(|(team, wins)| *self.wins.entry(team).or_default() += wins);
        add_rates(&mut self.characters, other.characters);
        add_rates(&mut self.rates, other.rates);
        other.endings.into_iter().for_each(|ending| self.add_ending(ending));
        for (title, places) in other.heat {
            let known = entry(&mut self.heat, &title);
            places.into_iter().for_each(|(place, times)| *known.entry(place).or_default() += times);
        }
        self.never_fired.retain(|rule| other.never_fired.contains(rule));
        self.never_reached.retain(|ending| other.never_reached.contains(ending));
        other
            .differences
            .into_iter()
            .for_each(|(team, it)| self.differences.entry(team).or_default().add(it));
    }
}
