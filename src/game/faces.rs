//! What is printed on a card. No position changes it, so a contract works each face out once.

use serde::{Deserialize, Serialize};

use super::Contract;
use crate::error::Result;

/// The face of a card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Face {
    /// The card's name.
    pub name: String,
    /// As named at game-icons.net.
    pub icon: Option<String>,
    /// The name of its colour.
    pub colour: Option<String>,
    /// What it costs to play.
    pub cost: Option<serde_json::Number>,
    /// Its texts. Most cards have one.
    pub halves: Vec<Half>,
}

/// One text of a card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Half {
    /// Its heading.
    pub name: Option<String>,
    /// What it does.
    pub text: String,
    /// One for each of its effects that has an icon.
    pub icons: Vec<String>,
}

impl Contract {
    pub(crate) fn face(&self, card: &str) -> Result<Face> {
        if let Some(face) = self.faces.borrow().get(card) {
            return Ok(face.clone());
        }
        let face: Face = self.host.face(card)?;
        self.faces.borrow_mut().insert(card.into(), face.clone());
        Ok(face)
    }
}
