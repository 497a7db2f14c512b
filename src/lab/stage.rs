//! Writing a scenario test line by line. Each look runs the lines so far, so what is shown is what the test does.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::game::{Game, Setup};
use crate::host::{Access, Run};
use crate::library::{Address, Library, Source};
use crate::state::Viewer;
use crate::view::{Number, Scene, records};

records! {
    /// Something to do, with the line of Lua that does it. A line may have a blank such as `{place}`.
    Deed {
        label: String,
        line: String,
        place: Option<u32>,
    }

    StagedPiece {
        /// As in the scene.
        id: String,
        put: String,
        removal: Option<String>,
    }

    StagedFigure {
        name: String,
        deal: Option<String>,
        hand: Vec<String>,
        numbers: Vec<StagedNumber>,
    }

    StagedNumber {
        name: String,
        value: Number,
        line: String,
    }

    /// Something that a test can expect. Its expression and its values are Lua.
    Fact {
        words: String,
        expression: String,
        value: String,
        /// Its value in a position that does not list it.
        otherwise: Option<String>,
        /// Few tests are about it.
        #[serde(default)]
        is_minor: bool,
    }

    /// How a test can go on.
    Offers {
        question: Option<String>,
        answers: Vec<Deed>,
        acts: Vec<Deed>,
        pieces: Vec<StagedPiece>,
        kinds: Vec<Deed>,
        figures: Vec<StagedFigure>,
        cards: Vec<Deed>,
        facts: Vec<Fact>,
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Staged {
    /// With the line that starts the game, if none was given.
    lines: Vec<String>,
    offers: Offers,
    scene: Scene,
    log: Vec<String>,
    is_over: bool,
}

/// Runs the first lines of a test of the contract in this file.
pub(crate) fn stage(
    library: &Library,
    contract: &str,
    setup: &Setup,
    mut lines: Vec<String>,
) -> Result<Staged> {
    let name = "the test";
    let address = Address::Disk(Path::new(contract).with_file_name(name));
    let load = |lines: &[String]| {
        let source =
            Source { name: name.into(), text: format!("test('', function() {}\nend)", lines.join("\n")) };
        let contract = library.with_unsaved(address.clone(), source).load(contract)?;
        contract.host.load_tests(&address).map(|suite| (contract, suite, Box::<Run>::default()))
    };
    if lines.is_empty() {
        let (contract, suite, mut run) = load(&lines)?;
        let host = &contract.host;
        lines.push(
            host.with(&mut run, Access::Play, || host.open_stage(&suite, setup.players, &setup.options))?,
        );
    }
    let (contract, suite, mut run) = load(&lines)?;
    let offers = contract.host.with(&mut run, Access::Play, || contract.host.stage(&suite))?;
    let game = Game::picture(&contract, run.state)?;
    Ok(Staged {
        lines,
        offers,
        scene: Scene::with(&game, Viewer::Referee, false)?,
        log: game.log(Viewer::Referee),
        is_over: game.ending().is_some(),
    })
}
