//! Positions that are only looked at.

use super::{Contract, Game, Setup};
use crate::error::Result;
use crate::host::Run;
use crate::state::State;

/// No setup has as many steps and answers.
const LONGEST_SETUP: usize = 2_000;

/// If a game has a step of this name, its setup ends there, before the round is counted.
const ROUND: &str = "Round";

impl Game {
    /// A position that cannot be played on.
    pub(crate) fn picture(contract: &Contract, state: State) -> Result<Self> {
        Self::at(contract, Run { state, ..Run::default() })
    }

    /// The positions when the board has just been laid out, and just before the first round. `pick` chooses among so
    /// many options.
    pub(crate) fn set_up(
        contract: &Contract,
        setup: &Setup,
        mut pick: impl FnMut(usize) -> usize,
    ) -> Result<[Self; 2]> {
        let mut game = Self::before_the_start(contract, setup, None)?;
        let (mut laid_out, mut last) = (None, game.read(State::clone));
        for _ in 0..LONGEST_SETUP {
            let answer = (game.option_count() > 0).then(|| pick(game.option_count()));
            game.run.get_mut().steps_until_pause = Some(usize::from(answer.is_none()));
            game.advance(answer)?;
            if game.read(|state| state.round() > 0 || state.ending.is_some()) {
                break;
            }
            if game.is_paused() {
                last = game.read(State::clone);
                laid_out = laid_out.or_else(|| (last.map.len() > 0).then(|| last.clone()));
            }
            if game.paused_before().as_deref() == Some(ROUND) {
                break;
            }
        }
        Ok([
            Self::picture(contract, laid_out.unwrap_or_else(|| last.clone()))?,
            Self::picture(contract, last)?,
        ])
    }
}
