//! A contract, loaded together with its game and ready to play.

use std::path::PathBuf;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::host::Host;
use crate::library::Address;
use crate::{Library, Result, Section};

/// The frozen rules of one scenario. Clones share them, and any number of games can run on them.
#[derive(Clone)]
pub struct Contract {
    pub(crate) host: Rc<Host>,
    about: Rc<About>,
}

/// A contract's entry in a list.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct About {
    /// Such as `GAME/23`, or the path that the contract was loaded from.
    #[serde(default)]
    pub id: String,
    /// The game that it is played with.
    pub game: String,
    /// Its short title.
    pub title: String,
    /// The numbers of players that it allows, smallest first.
    pub players: Vec<usize>,
    /// The board that it is played on, if the game has several.
    pub map: Option<String>,
    /// Who wrote it, where that is known.
    pub author: Option<String>,
}

impl Library {
    /// Loads a contract by its path or its id.
    pub fn load(&self, contract: &str) -> Result<Contract> {
        self.load_with(contract, &[])
    }

    /// Loads a contract and lays files of house rules over it, the last on top.
    pub fn load_with(&self, contract: &str, house_rules: &[PathBuf]) -> Result<Contract> {
        let (id, address) = self.locate(contract)?;
        let house_rules: Vec<_> = house_rules.iter().cloned().map(Address::Disk).collect();
        let host = Host::load(self, &address, &house_rules)?;
        let about = About { id, ..host.fetch("about", ())? };
        Ok(Contract { host: Rc::new(host), about: Rc::new(about) })
    }
}

impl Contract {
    /// Its id, title and player counts.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// The contract's card, worded from the rules that are enforced.
    pub fn card(&self) -> Result<Vec<Section>> {
        self.host.fetch("card", ())
    }

    /// The text of each card, character or other component that the game describes, by name.
    pub fn glossary(&self) -> Result<Vec<Section>> {
        self.host.fetch("glossary", ())
    }
}
