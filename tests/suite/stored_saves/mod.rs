//! What users have stored with a release, in `tests/saves`. Those files never change.

mod every_contract;
mod formats;
