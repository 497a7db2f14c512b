//! Keys, which are all that the server knows a device by.

use std::fmt;

use rand::TryRng;
use rand::rngs::SysRng;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};

/// 128 random bits from the system, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Key(String);

pub fn random() -> Result<u64> {
    SysRng.try_next_u64().map_err(|error| Error::new(format!("The system gives no random numbers: {error}.")))
}

impl Key {
    pub fn new() -> Result<Self> {
        Ok(Self(format!("{:016x}{:016x}", random()?, random()?)))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
