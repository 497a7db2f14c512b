//! Choosing among lines of play, for any game.
//!
//! The planner proposes lines, and the scripts their best few options. Each is then played in the same
//! determinisations with the same luck, so that few rounds tell them apart. Off its line each seat plays greedily,
//! knowing only what it would know. So a line that needs a lucky draw, or an opponent who looks on, does not last.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::budget::Budget;
use super::greedy::{best, with_noise};
use super::heuristic::{Heuristic, VICTORY};
use super::line::{Move, Plan, asked_team, is_at_a_waymark};
use super::planner::Planner;
use super::worlds::Worlds;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::state::{Audience, Observer, State};

/// At most so many options get rollouts, and only those whose greedy score is this near the best.
const OPTIONS: usize = 5;
const MARGIN: f64 = 20.0;
const PLANNED_LINES: usize = 3;
/// A line counts as a sure win once it has won in so many worlds.
const PROOFS: usize = 6;
/// After so many wins that were not sure, only those that hang on no luck are tried.
const MOST_FLUKES: usize = 8;
/// A turn that only gathers a clue is tried in so many worlds, each with this share of the budget.
const PROOFS_AFTER_A_CLUE: usize = 3;
const CLUE_SHARE: f64 = 0.2;
/// That is tried when these shares of the planning are spent.
const STAGES: [f64; 3] = [0.1, 0.35, 1.0];
/// A planned line must show a little more than the greedy choice, since it was picked as the best of many.
const PLANNED_PRIOR: f64 = -2.0;
/// The greedy score counts for at least so many rollouts, so that one lucky rollout does not overturn it.
const TRUST: f64 = 2.0;
/// About how far a greedy score is off. The more the rollouts scatter beyond that, the less each one counts.
const GREEDY_ERROR: f64 = 5.0;
/// About how far the rollouts of one line scatter.
const SPREAD: f64 = 20.0;
const LONGEST_ROLLOUT: usize = 150;

struct Candidate {
    line: Vec<Move>,
    /// What it is expected to gain over the greedy choice.
    prior: f64,
    visits: u32,
    total: f64,
    squares: f64,
}

impl Candidate {
    fn new(line: Vec<Move>, prior: f64) -> Self {
        Self { line, prior, visits: 0, total: 0.0, squares: 0.0 }
    }

    fn estimate(&self) -> f64 {
        let visits = f64::from(self.visits);
        let scatter = self.squares - self.total * self.total / visits.max(1.0);
        let trust = TRUST + scatter / (visits - 1.0).max(1.0) / (GREEDY_ERROR * GREEDY_ERROR);
        (self.total + trust * self.prior) / (visits + trust)
    }

    fn doubt(&self) -> f64 {
        SPREAD / (f64::from(self.visits) + TRUST).sqrt()
    }

    fn record(&mut self, advantage: f64) {
        self.visits += 1;
        self.total += advantage;
        self.squares += advantage * advantage;
    }
}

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
        let mut candidates = self.advised(scores)?;
        if let Some(world) = self.next_world() {
            let mut planner = Planner::new(&world, self.seat, scores, self.heuristic, self.budget)?;
            if let Some(line) = self.sure_win(&mut planner, planning, &mut candidates)? {
                return Ok(Plan { line, wins: true });
            }
            let mut finds: Vec<_> = planner.finds().collect();
            finds.sort_by(|one, other| other.gain.total_cmp(&one.gain));
            for find in finds.into_iter().take(PLANNED_LINES) {
                candidates.push(Candidate::new(planner.line(find)?, PLANNED_PRIOR));
            }
        }
        Ok(Plan { line: self.race(candidates), wins: false })
    }

    /// Has the planner look for one. The first few wins that took luck join the candidates.
    fn sure_win(
        &mut self,
        planner: &mut Planner<'_>,
        planning: f64,
        candidates: &mut Vec<Candidate>,
    ) -> Result<Option<Vec<Move>>> {
        let (mut flukes, mut last_look) = (0, Vec::new());
        for stage in STAGES {
            while let Some(win) = planner.next_win(stage * planning, &mut self.random) {
                planner.rule_out(&win);
                flukes += 1;
                if flukes > MOST_FLUKES * if planner.is_foreseeable(&win) { 4 } else { 1 } {
                    continue;
                }
                let line = planner.line(&win)?;
                if self.always_wins(&line) {
                    return Ok(Some(line));
                }
                candidates.extend((flukes <= PLANNED_LINES).then(|| Candidate::new(line, PLANNED_PRIOR)));
            }
            // Where a win takes luck, a clue may take the luck's place.
            let Some(look) = planner.most_telling().filter(|_| flukes > 0) else { continue };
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
            let (Some(mut world), mut line) = (self.next_world(), turn) else { return Ok(false) };
            for _ in 0..LONGEST_ROLLOUT {
                if world.option_count() == 0 || line.is_empty() && world.asked() == Some(self.seat) {
                    break;
                }
                let planned =
                    world.asked().filter(|it| self.team.includes(*it)).map(|_| next_of(&mut line, &world));
                match planned.transpose()?.flatten() {
                    Some(answer) => world.answer(answer)?,
                    None => world.answer(best(&self.heuristic.rate(&world)?.scores))?,
                }
            }
            let heuristic =
                Heuristic::default().caught_up(world.contract(), &world.read(State::clone), "")?;
            let mut next = Search::new(&world, &heuristic, self.budget, self.random.next_u64())?;
            if next.seat != self.seat
                || !next.has_a_sure_win(planning.min(self.budget.share_spent() + CLUE_SHARE))?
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

    /// The options worth a rollout, the greedy choice first.
    fn advised(&self, scores: &[f64]) -> Result<Vec<Candidate>> {
        let mut options: Vec<_> = (0..scores.len()).collect();
        options.sort_by(|one, other| scores[*other].total_cmp(&scores[*one]));
        let behind = |option: usize| scores[option] - scores[best(scores)];
        let near = options.into_iter().enumerate().take_while(|(nth, it)| *nth < 2 || behind(*it) > -MARGIN);
        near.take(OPTIONS)
            .map(|(_, it)| Ok(Candidate::new(vec![Move::at(self.game, it)?], behind(it))))
            .collect()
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

    fn race(&mut self, mut candidates: Vec<Candidate>) -> Vec<Move> {
        let leader =
            |candidates: &[Candidate]| best(&candidates.iter().map(Candidate::estimate).collect::<Vec<_>>());
        let mut steady = 0;
        while self.budget.share_spent() < 1.0 && candidates.len() > 1 && steady < PROOFS {
            let Some(world) = self.next_world() else { break };
            let turns = candidates.iter().map(|it| self.turns_in(&it.line)).max().unwrap_or(1);
            let luck = self.random.next_u64();
            // A world in which a script fails counts for none of them.
            let gains = candidates.iter().map(|it| self.rollout(&world, &it.line, turns, luck));
            let Ok(gains) = gains.collect::<Result<Vec<_>>>() else { continue };
            // Subtract the leader's result in the same world, so that the luck of that world cancels out.
            let leading = leader(&candidates);
            let baseline = gains[leading] - candidates[leading].estimate();
            candidates.iter_mut().zip(&gains).for_each(|(it, gain)| it.record(gain - baseline));
            let floor = candidates.iter().map(|it| it.estimate() - it.doubt()).fold(f64::MIN, f64::max);
            candidates.retain(|it| it.estimate() + it.doubt() >= floor);
            let tells_nothing = gains.iter().all(|gain| (gain - gains[leading]).abs() < 0.01);
            steady =
                if tells_nothing && candidates[0].visits as usize == steady + 1 { steady + 1 } else { 0 };
        }
        let winner = leader(&candidates);
        candidates.swap_remove(winner).line
    }

    /// Plays a line and on, until the opponents have answered so many of the seat's turns, or a new round begins.
    fn rollout(&self, world: &Game, mut line: &[Move], mut turns: usize, luck: u64) -> Result<f64> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(luck);
        let (mut game, round) = (world.branch()?, world.read(State::round));
        let mut was_opposed = false;
        self.budget.charge_for_a_game();
        for _ in 0..LONGEST_ROLLOUT {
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
                    was_opposed |= !is_own && rating.begins_turn;
                    best(&with_noise(rating.scores, &mut random))
                }
            };
            game.answer(answer)?;
        }
        self.heuristic.gain(&game, self.seat, self.standing)
    }
}

/// Takes a line's next move, if it can be made now. One that begins a turn waits for it. Any other ends the line.
fn next_of(line: &mut &[Move], game: &Game) -> Result<Option<usize>> {
    let Some(next) = line.first() else { return Ok(None) };
    let position = next.position_in(game)?;
    if position.is_some() {
        *line = &line[1..];
    } else if !next.is_at_a_waymark || is_at_a_waymark(game) && game.asked_seat() == Some(next.seat) {
        *line = &[];
    }
    Ok(position)
}
