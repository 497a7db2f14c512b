//! Runs scenario tests, which are written in Lua with the words of `stdlib/testing`.

use std::path::Path;

use mlua::Table;

use crate::host::Access;
use crate::library::Address;
use crate::{Error, Library, Result, syntax};

/// How one scenario test went.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestOutcome {
    /// The test's name.
    pub name: String,
    /// Why it failed, if it did.
    pub failure: Option<Error>,
    /// The log of its game.
    pub log: Vec<String>,
}

impl Library {
    /// Runs the tests in a file. `NAME.test.lua` tests `NAME.lua`, unless a line `testing "CONTRACT"` names
    /// another. A line `with "FILE"` adds house rules.
    /// A file that does not load, or has no tests, counts as one test that failed.
    #[doc(hidden)]
    pub fn run_tests(&self, path: &Path) -> Vec<TestOutcome> {
        self.load_and_run_tests(path).unwrap_or_else(|error| {
            vec![TestOutcome { name: path.display().to_string(), failure: Some(error), log: Vec::new() }]
        })
    }

    fn load_and_run_tests(&self, path: &Path) -> Result<Vec<TestOutcome>> {
        let address = Address::Disk(path.to_owned());
        let source = self.read(&address)?;
        let beside = |name: &str| path.with_file_name(name);
        let contract = match syntax::texts_after(&source.text, "testing").first() {
            Some(file) if file.ends_with(".lua") => beside(file).display().to_string(),
            Some(id) => id.to_owned(),
            None => {
                source.name.strip_suffix(".test.lua").map(|stem| format!("{stem}.lua")).ok_or_else(|| {
                    Error::new(format!(
                        "{} does not say what it tests. Begin it with: testing \"CONTRACT\"",
                        source.name
                    ))
                })?
            }
        };
        let house_rules: Vec<_> =
            syntax::texts_after(&source.text, "with").iter().map(|file| beside(file)).collect();
        let host = self.load_with(&contract, &house_rules)?.host;

        let (environment, suite): (Table, Table) =
            host.call("test_suite", host.prepare_for_tests(&address)?)?;
        let names: Vec<String> =
            host.call("collect_tests", (&suite, host.compile(&address, Some(environment))?))?;
        if names.is_empty() {
            return Err(Error::new(format!("{} has no tests.", source.name)));
        }
        let outcomes = names.into_iter().enumerate().map(|(index, name)| {
            let mut run = Box::default();
            let failure =
                host.with(&mut run, Access::Play, || host.call::<()>("run_test", (&suite, index + 1))).err();
            let log =
                run.state.lines_for(None, 0).into_iter().map(|(_, line)| run.state.sentence(line)).collect();
            TestOutcome { name, failure, log }
        });
        Ok(outcomes.collect())
    }
}
