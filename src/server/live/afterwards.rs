//! After the end: the replay, and a rematch.

use super::Live;
use super::letters::{Outcome, only};
use crate::error::{Error, Result};
use crate::game::Setup;
use crate::save::Replay;
use crate::server::keys::{self, Key};
use crate::server::opening::{self, Plan};
use crate::server::roster::{Entry, Holder, Role};
use crate::server::wire::{Frame, Reply, forbidden};
use crate::state::Viewer;
use crate::view::{LogReader, Scene};

const LINES_OF_A_FRAME: usize = 40;

impl Live {
    pub(super) fn frame(&mut self, position: usize) -> Outcome {
        if self.table.game().ending().is_none() {
            return Err(forbidden("The replay shows every secret, so it opens when the game is over."));
        }
        let replay = match &mut self.replay {
            Some(replay) => replay,
            none => none.insert(Replay::of(&self.save, self.table.game())?),
        };
        let (first, last) = replay.positions().into_inner();
        let game = replay.game_at(position)?;
        let mut log = LogReader::default().catch_up(&game, &[Viewer::Referee]).lines;
        log.drain(..log.len().saturating_sub(LINES_OF_A_FRAME));
        let mut scene = Scene::of(&game, Viewer::Referee)?;
        scene.options.clear();
        let frame = Frame { position: position.clamp(first, last), first, last, scene, log };
        only(Reply { replay: Some(Box::new(frame)), ..Reply::done() })
    }

    /// Everyone keeps their seat and name, and is told their new key.
    pub(super) fn rematch(&mut self, nth: usize) -> Outcome {
        self.check_host(nth)?;
        if self.table.game().ending().is_none() {
            return Err(Error::new("The game is not over yet.").into());
        }
        if self.roster.successor_of(&self.screens[nth].key).is_none() {
            let successors = self.open_the_next_table()?;
            self.roster.record(vec![Entry::Rematch(successors)])?;
        }
        only(Reply { key: self.roster.successor_of(&self.screens[nth].key).cloned(), ..Reply::done() })
    }

    fn open_the_next_table(&self) -> Result<Vec<(Key, Key)>> {
        let (game, seating) = (self.table.game(), self.table.seating());
        let plan = Plan {
            setup: Setup { seed: keys::random()?, ..game.setup().clone() },
            for_bots: game
                .seats()
                .into_iter()
                .map(|it| it.name)
                .filter(|it| !seating.people.contains(it))
                .collect(),
            bots: seating.bots.clone(),
            ..Plan::default()
        };
        let (save, mut next) = opening::new_table(&self.hall, game.latest_contract(), &plan)?;
        let mut successors = Vec::new();
        for (key, role) in self.roster.passes() {
            let successor = match role {
                Role::Referee => None,
                Role::Player(holder) => {
                    let (successor, holder) = (Key::new()?, Holder { ticket: None, ..holder.clone() });
                    next.record(vec![Entry::Pass(successor.clone(), Role::Player(holder))])?;
                    Some(successor)
                }
                role => next.key_of(role).cloned(),
            };
            successors.extend(successor.map(|successor| (key.clone(), successor)));
        }
        self.hall.learn(&save, &next);
        Ok(successors)
    }
}
