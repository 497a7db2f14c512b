//! One call from a script into the core: its stack, and its right to read or write.

pub(super) use super::arguments::Argument;
use super::raw::Stack;
pub(super) use super::results::{List, Push};
use super::run::Run;
use super::world::{Access, World};
use crate::state::State;

/// Writes and values written, in one game: a hundred times what a long one takes. It bounds the state's memory.
const MOST_STORED: usize = 1_500_000;
const BYTES_PER_VALUE: usize = 16;
const TOO_MUCH_STORED: &str = "The scripts keep adding to the game without end, so they were stopped.";

/// How many results a native has pushed, or a message for the script's author.
pub(super) type Reply = Result<usize, String>;

pub(super) struct Call<'a> {
    pub stack: Stack<'a>,
    pub world: &'a mut World,
}

impl Call<'_> {
    #[inline(always)]
    pub fn arg<T: Argument>(&mut self, index: i32) -> Result<T, String> {
        T::read(&mut self.stack, &self.world.run.state, index)
    }

    #[inline]
    pub fn reply(&mut self, result: impl Push) -> Reply {
        result.push(&mut self.stack);
        Ok(1)
    }

    #[inline]
    pub fn read(&self) -> Result<&State, String> {
        match self.world.access {
            Access::Loading | Access::Settings => Err(NO_GAME_YET.into()),
            Access::Play | Access::Look(_) => Ok(&self.world.run.state),
        }
    }

    #[inline]
    pub fn run(&mut self) -> Result<&mut Run, String> {
        match self.world.access {
            Access::Play if self.world.pure == 0 => {
                let run = &mut self.world.run;
                let text = std::mem::take(&mut self.stack.copied_text);
                run.monitor.stored += 1 + std::mem::take(&mut self.stack.copied) + text / BYTES_PER_VALUE;
                if run.monitor.stored > MOST_STORED { Err(TOO_MUCH_STORED.into()) } else { Ok(run) }
            }
            Access::Loading => Err(NO_GAME_YET.into()),
            _ => Err("This changes the game, but it is in a function that may only look at it.".into()),
        }
    }

    #[inline]
    pub fn write(&mut self) -> Result<&mut State, String> {
        Ok(&mut self.run()?.state)
    }
}

const NO_GAME_YET: &str = "There is no game yet while a script loads. Put this inside a rule's function.";
