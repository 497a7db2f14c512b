//! Tools for a contract's author: checks, the leak search, simulations, scenario tests, the reference and new files.

mod check;
mod fault;
mod leaks;
mod reference;
mod scaffold;
mod scenario;
mod simulation;
mod workers;

pub use self::check::{Findings, check};
pub use self::fault::{Fault, FaultKind};
pub use self::leaks::{Leak, Secrecy, check_secrecy};
pub use self::reference::{Reference, Word, reference};
pub use self::scaffold::{export, scaffold};
pub use self::scenario::{TestOutcome, run_tests};
pub use self::simulation::{Difference, EndingCount, Progress, Rate, Simulation, Totals};
pub use self::workers::STACK_SIZE;
