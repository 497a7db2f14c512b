//! Choosing among lines of play, for any game.
//!
//! The planner proposes lines, and the scripts their best few options. Each is then played in the same
//! determinisations with the same luck, so that few rounds tell them apart. Off its line each seat plays greedily,
//! knowing only what it would know. So a line that needs a lucky draw, or an opponent who looks on, does not last.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::budget::Budget;
use super::greedy::{best, ranked, with_noise};
use super::heuristic::{Heuristic, VICTORY};
use super::line::{LONGEST_LINE, Move, Plan, asked_team, is_at_a_waymark, next_of, play_along};
use super::planner::Planner;
use super::race::Race;
use super::worlds::Worlds;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::state::{Audience, Observer, State};

/// At most so many other options get rollouts, and only those whose greedy score is this near the best.
const RIVALS: usize = 4;
const MARGIN: f64 = 16.0;
/// Scores overstate how much worse an option is, so only this share of the gap counts against it.
const SCORE_SHARE: f64 = 0.4;
const LEAST_HANDICAP: f64 = 0.1;
const PLANNED_LINES: usize = 3;
/// A line counts as a sure win once it has won in so many worlds.
const PROOFS: usize = 6;
/// After so many wins that were not sure, only those that hang on no luck are tried.
const MOST_FLUKES: usize = 8;
const MOST_FORESEEABLE_FLUKES: usize = 32;
/// A turn that only gathers a clue is tried in so many worlds, each with this share of the planning.
const PROOFS_AFTER_A_CLUE: usize = 3;
const CLUE_SHARE: f64 = 0.25;
/// That is tried when these shares of the planning are spent.
const STAGES: [f64; 4] = [0.1, 0.3, 0.6, 1.0];
/// A planned line must show a little more than the greedy choice, since it was picked as the best of many.
const PLANNED_HANDICAP: f64 = 2.0;

/// One seat's thinking at one prompt.
pub(super) struct Search<'a> {
    game: &'a Game,
    heuristic: &'a Heuristic,
    budget: &'a Budget<'a>,
    seat: Observer,
    team: Audience,
    standing: f64,
    worlds: Worlds<'a>,
    random: Xoshiro256PlusPlus,
}

impl<'a> Search<'a> {
    /// The game must have its history.
    pub fn new(game: &'a Game, heuristic: &'a Heuristic, budget: &'a Budget<'a>, seed: u64) -> Result<Self> {
        let seat = game.asked().ok_or_else(|| Error::new("The game is over."))?;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let worlds = Worlds::new(game, seat, heuristic, &mut random)?;
        let (team, standing) = (asked_team(game), heuristic.standing(game, seat)?);
        Ok(Self { game, heuristic, budget, seat, team, standing, worlds, random })
    }

    /// The best line that it can find, spending this share of the budget on the planner. `earlier` is the rest of a
    /// line that was a sure win.
    pub fn best_plan(&mut self, scores: &[f64], planning: f64, earlier: Option<&[Move]>) -> Result<Plan> {
        if let Some(line) = earlier.filter(|line| self.always_wins(line)) {
            return Ok(Plan { line: line.into(), wins: true });
        }
        let mut race = self.advised(scores)?;
        if let Some(world) = self.next_world() {
            let mut planner = Planner::new(&world, self.seat, scores, self.heuristic, self.budget)?;
            if let Some(line) = self.sure_win(&mut planner, planning, &mut race)? {
                return Ok(Plan { line, wins: true });
            }
            let mut finds: Vec<_> = planner.finds().collect();
            finds.sort_by(|one, other| other.gain.total_cmp(&one.gain));
            for find in finds.into_iter().take(PLANNED_LINES) {
                race.enter(planner.line(find)?, PLANNED_HANDICAP);
            }
        }
        Ok(Plan { line: self.race(race), wins: false })
    }

    /// Has the planner look for one. The first few wins that took luck join the race.
    fn sure_win(
        &mut self,
        planner: &mut Planner<'_>,
        planning: f64,
        race: &mut Race,
    ) -> Result<Option<Vec<Move>>> {
        let (mut flukes, mut last_look) = (0, Vec::new());
        for stage in STAGES {
            while let Some(win) = planner.next_win(stage * planning, &mut self.random) {
                planner.rule_out(&win);
                flukes += 1;
                if flukes > if planner.is_foreseeable(&win) { MOST_FORESEEABLE_FLUKES } else { MOST_FLUKES } {
                    continue;
                }
                let line = planner.line(&win)?;
                if self.always_wins(&line) {
                    return Ok(Some(line));
                }
                if flukes <= PLANNED_LINES {
                    race.enter(line, PLANNED_HANDICAP);
                }
            }
            // Where a win takes luck, a clue may take the luck's place.
            let Some(look) = planner.most_telling() else { continue };
            let look = planner.line(look)?;
            if look != last_look && self.wins_after(&look, planning) == Ok(true) {
                return Ok(Some(look));
            }
            last_look = look;
        }
        Ok(None)
    }

    /// Whether a sure win can be found at the seat's next turn, in each of a few worlds in which it has played this one.
    fn wins_after(&mut self, turn: &[Move], planning: f64) -> Result<bool> {
        for _ in 0..PROOFS_AFTER_A_CLUE {
            let Some(mut world) = self.next_world() else { return Ok(false) };
            play_along(&mut world, turn, self.heuristic, |_, _| Ok(()))?;
            let heuristic = Heuristic::of(&world)?;
            let mut next = Search::new(&world, &heuristic, self.budget, self.random.next_u64())?;
            if next.seat != self.seat
                || !next.has_a_sure_win(planning.min(self.budget.share_spent() + CLUE_SHARE * planning))?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn has_a_sure_win(&mut self, until: f64) -> Result<bool> {
        let Some(world) = self.next_world() else { return Ok(false) };
        let scores = self.heuristic.rate(self.game)?.scores;
        let mut planner = Planner::new(&world, self.seat, &scores, self.heuristic, self.budget)?;
        let line = planner.next_win(until, &mut self.random).map(|win| planner.line(&win)).transpose()?;
        Ok(line.is_some_and(|line| self.always_wins(&line)))
    }

    fn next_world(&mut self) -> Option<Game> {
        self.budget.charge_for_a_game();
        self.worlds.next(&mut self.random)
    }

    /// The greedy choice, against the other options that are worth a rollout.
    fn advised(&self, scores: &[f64]) -> Result<Race> {
        let favourite = best(scores);
        let mut race = Race::against(Move::at(self.game, favourite)?);
        for option in ranked(scores).into_iter().filter(|option| *option != favourite).take(RIVALS) {
            let behind = scores[favourite] - scores[option];
            if behind < MARGIN {
                race.enter(vec![Move::at(self.game, option)?], SCORE_SHARE * behind + LEAST_HANDICAP);
            }
        }
        Ok(race)
    }

    fn always_wins(&mut self, line: &[Move]) -> bool {
        (0..PROOFS).all(|_| {
            let (world, luck) = (self.next_world(), self.random.next_u64());
            let turns = self.turns_in(line);
            world.is_some_and(|world| {
                self.rollout(&world, line, turns, luck).is_ok_and(|gain| gain >= VICTORY)
            })
        })
    }

    fn turns_in(&self, line: &[Move]) -> usize {
        1 + line
            .iter()
            .skip(1)
            .filter(|it| it.is_at_a_waymark && Observer::from(it.seat) == self.seat)
            .count()
    }

    fn race(&mut self, mut race: Race) -> Vec<Move> {
        while self.budget.share_spent() < 1.0 && !race.is_decided() {
            let Some(world) = self.next_world() else { break };
            let turns = race.lines().map(|line| self.turns_in(line)).max().unwrap_or(1);
            let luck = self.random.next_u64();
            let gains = race.lines().map(|line| self.rollout(&world, line, turns, luck));
            // A world in which a script fails counts for none of them.
            if let Ok(gains) = gains.collect::<Result<Vec<_>>>() {
                race.record(&gains);
            }
        }
        race.winner()
    }

    /// Plays a line and on, until the opponents have answered so many of the seat's turns, or a new round begins.
    fn rollout(&self, world: &Game, mut line: &[Move], mut turns: usize, mut luck: u64) -> Result<f64> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(luck);
        let (mut game, round) = (world.branch()?, world.read(State::round));
        let mut was_opposed = false;
        self.budget.charge_for_a_game();
        for _ in 0..LONGEST_LINE {
            let Some(asked) = game.asked() else { break };
            let is_own = self.team.includes(asked);
            let planned = if is_own { next_of(&mut line, &game)? } else { None };
            let may_begin_a_turn = asked == self.seat && (was_opposed || game.read(State::round) != round);
            let answer = match planned {
                Some(answer) if !may_begin_a_turn || !is_at_a_waymark(&game) => answer,
                Some(answer) => {
                    (turns, was_opposed) = (turns.saturating_sub(1), false);
                    answer
                }
                None if game.option_count() == 1 && !may_begin_a_turn => 0,
                None => {
                    let rating = self.heuristic.rate(&game)?;
                    if may_begin_a_turn && rating.begins_turn {
                        (turns, was_opposed) = (turns.saturating_sub(1), false);
                        if turns == 0 {
                            break;
                        }
                    }
                    if rating.begins_turn {
                        // Lines that come to the same position by other answers then go on alike.
                        luck = luck.wrapping_add(u64::from(!is_own));
                        random = Xoshiro256PlusPlus::seed_from_u64(luck);
                        was_opposed |= !is_own;
                    }
                    best(&with_noise(rating.scores, &mut random))
                }
            };
            game.answer(answer)?;
        }
        self.heuristic.gain(&game, self.seat, self.standing)
    }
}
