//! Choosing where to look for leaks: at each different way in which one of the user's own rules used a secret.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::bots::Match;
use crate::host::Glimpse;
use crate::lab::leaks::Plan;
use crate::state::Audience;

/// How many games are kept for each way.
const GAMES_PER_WAY: usize = 4;
/// Later rounds, and more changes than these, all count as the same way of using a secret.
const LAST_ROUND: u64 = 12;
const MOST_WRITES: usize = 16;
const LEADS_PER_GAME_PLAYED: u64 = 2;
const FEWEST_LEADS: u64 = 12;
const MOST_SWEPT: usize = 1_000;
const WIDEST_SWEEP_SPACING: u64 = 4;

pub(super) struct Played {
    pub number: u64,
    pub cast: Match,
    /// The position of each option taken.
    pub answers: Vec<usize>,
}

/// Whether the rule held, how much it changed, the round, and whether the options were varied.
type Way = (bool, usize, u64, bool);

struct Lead {
    game: Arc<Played>,
    answer: usize,
    unknown_to: Audience,
}

#[derive(Default)]
pub(super) struct Leads {
    /// By the rule's place, the earliest games first.
    by_rule: BTreeMap<String, BTreeMap<Way, Vec<Lead>>>,
    swept: Vec<Arc<Played>>,
}

impl Leads {
    /// Each glimpse comes with the number of the answer that led to it.
    pub fn add(&mut self, game: Played, is_swept: bool, is_varied: bool, glimpses: &[(usize, Glimpse)]) {
        let game = Arc::new(game);
        self.swept.extend((is_swept && self.swept.len() < MOST_SWEPT).then(|| game.clone()));
        for (answer, glimpse) in glimpses {
            let way =
                (glimpse.held, glimpse.writes.min(MOST_WRITES), glimpse.round.min(LAST_ROUND), is_varied);
            let leads = self.by_rule.entry(glimpse.place.to_string()).or_default().entry(way).or_default();
            if leads.len() < GAMES_PER_WAY && leads.last().is_none_or(|lead| lead.game.number != game.number)
            {
                leads.push(Lead { game: game.clone(), answer: *answer, unknown_to: glimpse.unknown_to });
            }
        }
    }

    /// The result does not depend on how the games were shared.
    pub fn merged(shares: impl Iterator<Item = Self>) -> Self {
        let mut all = Self::default();
        for share in shares {
            all.swept.extend(share.swept);
            for (rule, ways) in share.by_rule {
                for (way, leads) in ways {
                    let kept = all.by_rule.entry(rule.clone()).or_default().entry(way).or_default();
                    kept.extend(leads);
                    kept.sort_by_key(|lead| lead.game.number);
                    kept.truncate(GAMES_PER_WAY);
                }
            }
        }
        all.swept.sort_by_key(|game| game.number);
        all.swept.truncate(MOST_SWEPT);
        all
    }

    /// Every way gets one lead before any gets a second, and the rules take turns. A rule's ways in which it held,
    /// or changed the most, go first.
    pub fn plans(&self, games: u64) -> Vec<(Arc<Played>, Plan)> {
        let mut ranked = Vec::new();
        for ways in self.by_rule.values() {
            for (turn, leads) in ways.values().rev().enumerate() {
                ranked.extend(leads.iter().enumerate().map(|(copy, lead)| ((copy, turn), lead)));
            }
        }
        ranked.sort_by_key(|(rank, _)| *rank);
        // A full sweep would be most of the cost of a check of a few games.
        let sweep_spacing =
            Some((super::GAMES_PER_CLOSE_LOOK / games.max(1)).clamp(1, WIDEST_SWEEP_SPACING) as usize);
        let sweep =
            |game: &Arc<Played>| (game.number, (game.clone(), Plan { sweep_spacing, leads: Vec::new() }));
        let mut plans: BTreeMap<_, _> = self.swept.iter().map(sweep).collect();
        for (_, lead) in ranked.into_iter().take((games * LEADS_PER_GAME_PLAYED).max(FEWEST_LEADS) as usize) {
            let (_, plan) =
                plans.entry(lead.game.number).or_insert_with(|| (lead.game.clone(), Plan::default()));
            if !plan.leads.contains(&(lead.answer, lead.unknown_to)) {
                plan.leads.push((lead.answer, lead.unknown_to));
            }
        }
        plans.into_values().collect()
    }
}
