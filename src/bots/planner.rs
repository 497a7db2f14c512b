//! Finds lines of play for a team in one world, as if its opponents sat their turns out.
//!
//! It knows no game. It grows a tree of the team's answers, best first, and takes turns among three ideas of "best":
//! the line that departs least from the scripts' advice, the position that stands best, and the best position that has
//! some rarely explored fact. The last is what finds a step that gains nothing by itself, such as picking up a key.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::rc::Rc;

use rand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::budget::Budget;
use super::greedy::{best, with_noise};
use super::heuristic::{Heuristic, VICTORY};
use super::line::{Move, asked_team};
use crate::error::Result;
use crate::game::Game;
use crate::state::{Audience, Facts, Observer, State};

const LONGEST_LINE: usize = 150;
/// The share of a gain that is left after an opponent's turn.
const PATIENCE: f64 = 0.85;

pub(super) fn knob(name: &str, usual: f64) -> f64 {
    std::env::var(name).ok().and_then(|it| it.parse().ok()).unwrap_or(usual)
}

type Answers = SmallVec<[usize; 8]>;

/// What the prompts of one step share.
struct Step {
    /// None for the step in which the world stands.
    start: Option<State>,
    /// The topics of its facts, each with how new the position is among those of that topic.
    topics: Vec<(u64, f64)>,
    novelty: f64,
    /// Which of the yardsticks measures it.
    yardstick: usize,
    /// How much better the team stands than at the root.
    gain: f64,
}

/// A study, and the standing under it that counts as no gain. A line that reaches a goal needs a new one.
struct Yardstick {
    heuristic: Heuristic,
    zero: f64,
    /// The yardsticks that have followed it, by the scripts' key for them.
    next: FxHashMap<u64, usize>,
}

/// A prompt at which the team has a choice.
struct Node {
    parent: Option<usize>,
    /// Everyone's answers since the parent.
    way: Answers,
    step: Rc<Step>,
    answers_in_step: Answers,
    depth: usize,
    /// How far the whole line departs from the scripts' advice, and how far within this step.
    doubt: f64,
    doubt_in_step: f64,
    /// The turns that opponents have sat out.
    idle_turns: i32,
    is_past_its_turn: bool,
    /// The first node of the line that the team could not foresee, such as the one after a draw.
    surprise: Option<usize>,
    is_ruled_out: bool,
}

struct Edge {
    node: usize,
    option: usize,
    doubt: f64,
    is_taken: bool,
}

/// An edge in a queue. Of equals, the newest comes first, so that a line is followed to its end.
#[derive(PartialEq)]
struct Queued(f64, usize);

impl Eq for Queued {}

impl Ord for Queued {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.total_cmp(&other.0).then(self.1.cmp(&other.1))
    }
}

impl PartialOrd for Queued {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

type Queue = BinaryHeap<Queued>;

#[derive(Default)]
struct Topic {
    queue: Queue,
    /// How many positions have a fact about it.
    positions: u32,
}

/// Where a line ends, and what it has gained by then.
#[derive(Clone)]
pub(super) struct Find {
    node: usize,
    way: Answers,
    pub gain: f64,
}

pub(super) struct Planner<'a> {
    world: &'a Game,
    yardsticks: Vec<Yardstick>,
    budget: &'a Budget<'a>,
    seat: Observer,
    team: Audience,
    root: State,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    seen: FxHashSet<u64>,
    by_doubt: Queue,
    by_gain: Queue,
    by_topic: FxHashMap<u64, Topic>,
    pairs: FxHashSet<u64>,
    picks: usize,
    /// For each first option, the best way to finish the turn.
    best_turns: Vec<Option<Find>>,
    best_later: Option<Find>,
    knobs: [f64; 9],
}

impl<'a> Planner<'a> {
    pub fn new(
        world: &'a Game,
        seat: Observer,
        scores: &[f64],
        heuristic: &'a Heuristic,
        budget: &'a Budget<'a>,
    ) -> Result<Self> {
        let mut planner = Self {
            world,
            yardsticks: vec![Yardstick { heuristic: heuristic.clone(), zero: heuristic.standing(world, seat)?, next: FxHashMap::default() }],
            budget,
            seat,
            team: asked_team(world),
            root: world.read(State::clone),
            nodes: Vec::new(),
            edges: Vec::new(),
            seen: FxHashSet::default(),
            by_doubt: Queue::new(),
            by_gain: Queue::new(),
            by_topic: FxHashMap::default(),
            pairs: FxHashSet::default(),
            picks: 0,
            best_turns: vec![None; scores.len()],
            best_later: None,
            knobs: [knob("K0", 10.0), knob("K1", 2.0), knob("K2", 0.0), knob("K3", 7.0), knob("K4", 10.0), knob("K5", 0.0), knob("K6", 1.0), knob("K7", 0.0), knob("K8", 0.0)],
        };
        let root = Node {
            parent: None,
            way: Answers::new(),
            step: Rc::new(Step { start: None, topics: Vec::new(), novelty: 0.0, yardstick: 0, gain: 0.0 }),
            answers_in_step: Answers::new(),
            depth: 0,
            doubt: 0.0,
            doubt_in_step: 0.0,
            idle_turns: 0,
            is_past_its_turn: false,
            surprise: None,
            is_ruled_out: false,
        };
        planner.add(root, scores);
        Ok(planner)
    }

    /// Grows the tree until it holds a new win, or so much of the budget is spent.
    pub fn next_win(&mut self, until: f64, random: &mut impl Rng) -> Option<Find> {
        while self.budget.share_spent() < until {
            let mut edge = self.pick()?;
            let Ok(mut game) = self.game_at(self.edges[edge].node) else { continue };
            // A script that fails in a made-up world only ends that line.
            while let Ok(reached) = self.follow(edge, &mut game, random) {
                match reached {
                    Reached::Win(find) => return Some(find),
                    Reached::Choice(advised) => {
                        let node = &self.nodes[self.edges[advised].node];
                        let parent = &self.nodes[node.parent.unwrap()];
                        if self.knobs[5] > 0.0 && !Rc::ptr_eq(&node.step, &parent.step) && (self.knobs[5] == 1.0 || node.step.gain < parent.step.gain - 0.5) && (self.picks % 3 != 1 || self.knobs[7] > 0.0) { break; }
                        edge = advised
                    }
                    Reached::Nothing => break,
                }
            }
        }
        None
    }

    /// Drops the lines that hang on the same luck as this one. Returns false if it hangs on none.
    pub fn rule_out(&mut self, find: &Find) -> bool {
        let surprise = self.nodes[find.node].surprise;
        surprise.inspect(|node| self.nodes[*node].is_ruled_out = true).is_some()
    }

    /// The best way to finish the turn after each first option, and the best longer line.
    pub fn finds(&self) -> impl Iterator<Item = &Find> {
        self.best_turns.iter().chain([&self.best_later]).flatten()
    }

    /// The team's moves on the way to a find.
    pub fn line(&self, find: &Find) -> Result<Vec<Move>> {
        let mut ways = vec![&find.way];
        ways.extend(self.ancestors(find.node).map(|node| &node.way));
        let (mut game, mut line) = (self.world.branch()?, Vec::new());
        for answer in ways.into_iter().rev().flatten() {
            if game.asked().is_some_and(|asked| self.team.includes(asked)) {
                line.push(Move::at(&game, *answer)?);
            }
            game.answer(*answer)?;
        }
        Ok(line)
    }

    fn ancestors(&self, node: usize) -> impl Iterator<Item = &Node> {
        std::iter::successors(Some(&self.nodes[node]), |node| Some(&self.nodes[node.parent?]))
    }

    /// Adds a node with its edges. Returns the edge that the scripts advise.
    fn add(&mut self, node: Node, scores: &[f64]) -> usize {
        let (advised, first) = (best(scores), self.edges.len());
        for (option, score) in scores.iter().enumerate() {
            let gap = (scores[advised] - score).min(2.0 * self.knobs[0]) / self.knobs[0];
            let (edge, doubt) = (self.edges.len(), if option == advised { 0.0 } else { 1.0 + gap });
            self.edges.push(Edge { node: self.nodes.len(), option, doubt, is_taken: false });
            let promise = node.step.gain - self.knobs[1] * (node.doubt_in_step + doubt) - self.knobs[2] * node.doubt;
            self.by_doubt.push(Queued(-(node.doubt + doubt) - 0.01 * node.depth as f64, edge));
            self.by_gain.push(Queued(promise + node.step.novelty, edge));
            for (topic, bonus) in &node.step.topics {
                let promise = node.step.gain * self.knobs[6] - self.knobs[1] * (node.doubt_in_step + doubt) - self.knobs[2] * node.doubt;
                self.by_topic.entry(*topic).or_default().queue.push(Queued(promise + bonus, edge));
            }
        }
        self.nodes.push(node);
        first + advised
    }

    fn topics_of(&mut self, facts: &Facts) -> (Vec<(u64, f64)>, f64) {
        let mut topics: Vec<(u64, f64)> = Vec::new();
        let (mut any_pair, mut any_fact) = (false, false);
        for fact in facts {
            any_fact |= self.pairs.insert(fact.whole);
            let new = facts.iter().filter(|other| self.pairs.insert(fact.whole.rotate_left(7) ^ other.whole)).count();
            any_pair |= new > 0;
            let bonus = self.knobs[4] * f64::from(new > 0);
            match topics.iter_mut().find(|(topic, _)| *topic == fact.topic) {
                Some((_, known)) => *known = known.max(bonus),
                None => {
                    self.by_topic.entry(fact.topic).or_default().positions += 1;
                    topics.push((fact.topic, bonus));
                }
            }
        }
        (topics, self.knobs[8] * (f64::from(any_pair) + f64::from(any_fact)))
    }

    fn pick(&mut self) -> Option<usize> {
        let is_open = |Queued(_, edge): &Queued| {
            let edge = &self.edges[*edge];
            !edge.is_taken && self.nodes[edge.node].surprise.is_none_or(|node| !self.nodes[node].is_ruled_out)
        };
        let next = |queue: &mut Queue| std::iter::from_fn(|| queue.pop()).find(is_open).map(|it| it.1);
        loop {
        self.picks += 1;
        if self.knobs[3] as usize >> (self.picks % 3) & 1 == 1 { break; }
        }
        let picked = match self.picks % 3 {
            0 => next(&mut self.by_gain),
            1 => None,
            _ => std::iter::from_fn(|| {
                let open = self.by_topic.iter_mut().filter(|(_, topic)| !topic.queue.is_empty());
                let (_, rarest) = open.min_by_key(|(name, topic)| (topic.positions, **name))?;
                rarest.positions += 1;
                Some(next(&mut rarest.queue))
            })
            .find_map(|edge| edge),
        };
        picked.or_else(|| next(&mut self.by_doubt))
    }

    fn game_at(&self, node: usize) -> Result<Game> {
        let Node { step, answers_in_step, .. } = &self.nodes[node];
        self.budget.charge_for_a_game();
        let Some(start) = &step.start else {
            let mut game = self.world.branch()?;
            game.keep_open_steps();
            return answers_in_step.iter().try_for_each(|answer| game.answer(*answer)).map(|()| game);
        };
        Game::branch_at(self.world.contract(), start, answers_in_step)
    }

    /// Takes an edge, and plays on to the team's next choice.
    fn follow(&mut self, edge: usize, game: &mut Game, random: &mut impl Rng) -> Result<Reached> {
        self.edges[edge].is_taken = true;
        let Edge { node: from, option, doubt, .. } = self.edges[edge];
        let step_of = |game: &Game| game.read_open_step(|open| open.number);
        let told = |game: &Game, seat| game.read(|state| state.disclosures.to(seat));
        let (step_before, told_before) = (step_of(game), told(game, self.seat));
        let (mut way, mut answer, mut idle_turns) = (Answers::new(), option, 0);
        let mut yardstick = self.nodes[from].step.yardstick;
        let mut is_past_its_turn = self.nodes[from].is_past_its_turn;
        loop {
            way.push(answer);
            game.answer(answer)?;
            let Some(asked) = game.asked() else { return self.ending(game, from, way, idle_turns) };
            if self.nodes[from].depth + way.len() > LONGEST_LINE {
                return Ok(Reached::Nothing);
            }
            let is_own = self.team.includes(asked);
            if !is_own && game.may_idle() && !is_past_its_turn {
                is_past_its_turn = true;
                let gain = self.gain(game, yardstick)?;
                self.note_turn(Find { node: from, way: way.clone(), gain });
            }
            answer = match game.option_count() {
                1 => 0,
                _ if is_own => break,
                options if game.may_idle() => {
                    idle_turns += 1;
                    options
                }
                _ => {
                    best(&self.yardsticks[yardstick].heuristic.rate(game)?.scores)
                }
            };
        }

        let parent = &self.nodes[from];
        let idle_turns = parent.idle_turns + idle_turns;
        let answers_in_step: Answers = game.read_open_step(|open| open.answers[..].into()).unwrap_or_default();
        let is_a_new_step = step_of(game) != step_before;
        let mut step = parent.step.clone();
        if is_a_new_step {
            let Some(start) = game.read_open_step(|open| open.start.clone()) else { return Ok(Reached::Nothing) };
            let facts = start.facts_since(&self.root);
            if !self.seen.insert(start.fingerprint(&facts)) {
                return Ok(Reached::Nothing);
            }
            let (topics, novelty) = self.topics_of(&facts);
            yardstick = self.yardstick_for(game, yardstick)?;
            let gain = self.gain(game, yardstick)?;
            step = Rc::new(Step { start: Some(start), topics, novelty, yardstick, gain: gain.min(gain * PATIENCE.powi(idle_turns)) });
        }
        let rating = self.yardsticks[yardstick].heuristic.rate(game)?;
        if is_a_new_step && rating.begins_turn {
            let find = Find { node: from, way: way.clone(), gain: step.gain };
            if !is_past_its_turn {
                self.note_turn(find);
            } else if self.best_later.as_ref().is_none_or(|best| best.gain < find.gain) {
                self.best_later = Some(find);
            }
            is_past_its_turn = true;
        }
        let parent = &self.nodes[from];
        let is_a_surprise = idle_turns > 0 || told(game, self.seat) != told_before;
        let node = Node {
            parent: Some(from),
            depth: parent.depth + way.len(),
            way,
            step,
            answers_in_step,
            doubt: parent.doubt + doubt,
            doubt_in_step: if is_a_new_step { 0.0 } else { parent.doubt_in_step + doubt },
            idle_turns,
            is_past_its_turn,
            surprise: parent.surprise.or(is_a_surprise.then_some(self.nodes.len())),
            is_ruled_out: false,
        };
        let mut scores = with_noise(rating.scores, random);
        // What the scripts cannot score is as good a guess as their favourite.
        let favourite = scores[best(&scores)];
        rating.to_try.iter().for_each(|option| scores[*option] += favourite.max(0.0));
        Ok(Reached::Choice(self.add(node, &scores)))
    }

    fn gain(&self, game: &Game, yardstick: usize) -> Result<f64> {
        let Yardstick { heuristic, zero, .. } = &self.yardsticks[yardstick];
        heuristic.gain(game, self.seat, *zero)
    }

    fn yardstick_for(&mut self, game: &Game, last: usize) -> Result<usize> {
        let Some(key) = self.yardsticks[last].heuristic.new_key(game)? else { return Ok(last) };
        if let Some(known) = self.yardsticks[last].next.get(&key) {
            return Ok(*known);
        }
        if self.yardsticks.len() > self.budget.answers_spent() as usize / 100 + 4 || knob("KY", 1.0) == 0.0 {
            return Ok(last);
        }
        let heuristic = Heuristic::default().caught_up(game.contract(), &game.read(State::clone), "")?;
        let zero = heuristic.standing(game, self.seat)? - self.gain(game, last)?;
        let new = self.yardsticks.len();
        self.yardsticks.push(Yardstick { heuristic, zero, next: FxHashMap::default() });
        self.yardsticks[last].next.insert(key, new);
        Ok(new)
    }

    /// An ending that follows on an opponent's idling, such as the time running out, says nothing.
    fn ending(&mut self, game: &Game, node: usize, way: Answers, idle_turns: i32) -> Result<Reached> {
        let find = Find { node, way, gain: self.gain(game, self.nodes[node].step.yardstick)? };
        if idle_turns == 0 && find.gain >= VICTORY {
            return Ok(Reached::Win(find));
        }
        if idle_turns == 0 && !self.nodes[node].is_past_its_turn {
            self.note_turn(find);
        }
        Ok(Reached::Nothing)
    }

    fn note_turn(&mut self, find: Find) {
        let below_the_root = self.ancestors(find.node).filter(|node| node.parent.is_some()).last();
        let first = below_the_root.map_or(&find.way, |node| &node.way)[0];
        if self.best_turns[first].as_ref().is_none_or(|best| best.gain < find.gain) {
            self.best_turns[first] = Some(find);
        }
    }
}

enum Reached {
    Win(Find),
    /// A new choice, with the edge that the scripts advise.
    Choice(usize),
    /// A position that is known, or from which no line goes on.
    Nothing,
}
