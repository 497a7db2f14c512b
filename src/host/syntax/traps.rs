//! Valid Lua that silently does the wrong thing: with a phrase, `a or b` drops `b` and `if a then` is always
//! true. A phrase on a line of its own does nothing, an extra argument is dropped, a nil ends a list, and a loop over a table may go
//! in any order.
//!
//! What a value is shows only when the script runs, so each such spot is wrapped in a call to
//! the stdlib's guard. No line moves.

use std::collections::HashSet;

use full_moon::ast::{
    BinOp, Call, ElseIf, Expression, Field, FunctionArgs, FunctionCall, GenericFor, If, Parameter, Prefix,
    Repeat, Stmt, Suffix, TableConstructor, UnOp, Var, VarExpression, While,
};
use full_moon::node::Node;
use full_moon::visitors::Visitor;

use crate::error::{Error, Result};
use crate::library::Source;

/// Which spots of a file are guarded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Guards {
    #[default]
    None,
    /// For a game's own files, which handle phrases on purpose.
    Loops,
    OfEditionOne,
    All,
}

/// These take any number of arguments, or are worth calling directly.
const LUAS_OWN: [&str; 7] = ["ipairs", "math", "pairs", "require", "string", "table", "type"];

/// A piece of a script, and what to put before and after it.
struct Wrap {
    start: usize,
    end: usize,
    opening: String,
}

#[derive(Default)]
struct Finder {
    guards: Guards,
    /// Of two with the same extent, the first is the outer one.
    wraps: Vec<Wrap>,
    /// What to add at which byte, once all that ends there is closed.
    additions: Vec<(usize, String)>,
    /// `given or default` is sound for a function's parameter.
    parameters: HashSet<String>,
    /// The first slip that shows without running anything, with its line.
    slip: Option<(String, usize)>,
}

/// Trailing brackets are not always part of a node's range, but they are among its tokens.
fn end_of(node: &impl Node) -> Option<usize> {
    node.tokens().filter_map(|token| token.end_position()).map(|position| position.bytes()).max()
}

impl Finder {
    fn wrap(&mut self, node: &impl Node, spot: &str) {
        if self.guards != Guards::Loops {
            self.wrap_between(node, end_of(node), format!(" __guard('{spot}', "));
        }
    }

    fn wrap_between(&mut self, first: &impl Node, end: Option<usize>, opening: String) {
        let extent = first.start_position().zip(end);
        self.wraps.extend(extent.map(|(start, end)| Wrap { start: start.bytes(), end, opening }));
    }

    /// Wraps a call in the guard that counts its arguments.
    fn guard_calls<'a>(&mut self, prefix: &Prefix, suffixes: impl Iterator<Item = &'a Suffix>) {
        let name = if let Prefix::Name(name) = prefix { name.token().to_string() } else { String::new() };
        if name == "next" && self.guards != Guards::OfEditionOne {
            return self.wrap_between(prefix, end_of(prefix), " __loop(".into());
        }
        let (mut end, mut is_luas_own) = (end_of(prefix), LUAS_OWN.contains(&name.as_str()));
        for suffix in suffixes.filter(|_| self.guards == Guards::All).collect::<Vec<_>>() {
            let callee_end = std::mem::replace(&mut end, end_of(suffix));
            let (method, arguments) = match suffix {
                Suffix::Call(Call::AnonymousCall(arguments)) => (None, &**arguments),
                Suffix::Call(Call::MethodCall(call)) => (Some(call.name()), call.args()),
                _ => continue,
            };
            let count = match arguments {
                FunctionArgs::Parentheses { arguments, .. } => arguments.len(),
                _ => 1,
            };
            if name == "announce" {
                self.check_values_are_shown(arguments);
            }
            // The bracket must stand on the line of what is called.
            if let (FunctionArgs::TableConstructor(table), Some(start), Some(end)) =
                (arguments, method.map_or(callee_end, end_of), end)
                && let Some(opening) = self.list_guard(table)
            {
                self.wraps.extend(["(".into(), opening].map(|opening| Wrap { start, end, opening }));
            }
            if !std::mem::take(&mut is_luas_own) && count > 0 {
                let method = method.map_or("nil".into(), |name| format!("'{}'", name.token()));
                self.wrap_between(prefix, callee_end, format!(" __call({count}, {method}, "));
            }
        }
    }

    /// What to wrap a list in, if an item before its last may be nil.
    fn list_guard(&self, table: &TableConstructor) -> Option<String> {
        let items = table.fields().iter().filter_map(|field| match field {
            Field::NoKey(item) => Some(item),
            _ => None,
        });
        let items: Vec<_> = items.collect();
        let may_be_nil = |item: &&Expression| {
            !matches!(item, Expression::Number(_) | Expression::String(_) | Expression::TableConstructor(_))
        };
        let is_checked = self.guards == Guards::All && items.split_last()?.1.iter().any(may_be_nil);
        is_checked.then(|| format!(" __list({}, ", items.len()))
    }

    fn check_values_are_shown(&mut self, arguments: &FunctionArgs) {
        let FunctionArgs::Parentheses { arguments, .. } = arguments else { return };
        let Some(Expression::String(line)) = arguments.iter().next() else { return };
        let unshown = (1..arguments.len()).find(|nth| !line.to_string().contains(&format!("{{{nth}}}")));
        self.slip = self.slip.take().or(unshown.map(|nth| {
            let message = format!("This line has no {{{nth}}} in it, so its value {nth} would not be shown.");
            (message, line.token().start_position().line())
        }));
    }

    /// The referee may use a contract's locals, and only the script itself can hand them over.
    fn keep_locals(&mut self, statement: &Stmt) {
        let names = match statement {
            Stmt::LocalAssignment(locals) => locals.names().iter().collect(),
            Stmt::LocalFunction(function) => vec![function.name()],
            _ => Vec::new(),
        };
        let calls = names.iter().map(|name| format!(" __guard('local', '{0}', {0})", name.token()));
        self.additions.extend(end_of(statement).map(|end| (end, calls.collect())));
    }

    fn test(&mut self, tested: &Expression, spot: &str) {
        match tested {
            Expression::Parentheses { expression, .. } => self.test(expression, spot),
            Expression::Var(Var::Name(name)) if self.parameters.contains(&name.token().to_string()) => {}
            Expression::Var(_) | Expression::FunctionCall(_) => self.wrap(tested, spot),
            // In `if a and b then`, `b` is tested too. In `a and b or c`, it is only chosen.
            Expression::BinaryOperator { binop: BinOp::And(_) | BinOp::Or(_), rhs, .. } if spot != "or" => {
                self.test(rhs, spot)
            }
            _ => {}
        }
    }
}

impl Visitor for Finder {
    fn visit_parameter(&mut self, parameter: &Parameter) {
        if let Parameter::Name(name) = parameter {
            self.parameters.insert(name.token().to_string());
        }
    }

    fn visit_expression(&mut self, expression: &Expression) {
        match expression {
            // `a or nil` loses nothing.
            Expression::BinaryOperator { binop: BinOp::Or(_), rhs, .. }
                if rhs.to_string().trim() == "nil" => {}
            Expression::BinaryOperator { lhs, binop: BinOp::Or(_), .. } => self.test(lhs, "or"),
            Expression::BinaryOperator { lhs, binop: BinOp::And(_), .. } => self.test(lhs, "and"),
            Expression::UnaryOperator { unop: UnOp::Not(_), expression } => self.test(expression, "not"),
            Expression::TableConstructor(table) if let Some(opening) = self.list_guard(table) => {
                self.wrap_between(table, end_of(table), opening);
            }
            Expression::IfExpression(choice) if self.guards == Guards::All => {
                let others = choice.else_if_expressions().into_iter().flatten().map(|it| it.condition());
                std::iter::once(choice.condition()).chain(others).for_each(|tested| self.test(tested, "if"));
            }
            _ => {}
        }
    }

    fn visit_function_call(&mut self, call: &FunctionCall) {
        self.guard_calls(call.prefix(), call.suffixes());
    }

    fn visit_var_expression(&mut self, chain: &VarExpression) {
        self.guard_calls(chain.prefix(), chain.suffixes());
    }

    fn visit_generic_for(&mut self, node: &GenericFor) {
        let over = node.expressions();
        let is_plain = over.to_string().trim_start().starts_with("ipairs");
        if !is_plain && self.guards != Guards::OfEditionOne {
            self.wrap_between(over, end_of(over), " __loop(".into());
        }
    }

    fn visit_repeat(&mut self, node: &Repeat) {
        if self.guards == Guards::All {
            self.test(node.until(), "if");
        }
    }

    fn visit_if(&mut self, node: &If) {
        self.test(node.condition(), "if");
    }

    fn visit_else_if(&mut self, node: &ElseIf) {
        self.test(node.condition(), "if");
    }

    fn visit_while(&mut self, node: &While) {
        self.test(node.condition(), "if");
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        // Functions that check something return their argument, so dropping the result is no slip.
        if let Stmt::FunctionCall(call) = statement
            && call.prefix().tokens().next().is_none_or(|name| name.token().to_string() != "checks")
        {
            self.wrap(call, "unused");
        }
    }

    fn visit_table_constructor(&mut self, table: &TableConstructor) {
        let mut keys = HashSet::new();
        for field in table.fields() {
            if let Field::NameKey { key, .. } = field
                && !keys.insert(key.token().to_string())
            {
                let (key, line) = (key.token(), key.token().start_position().line());
                let message =
                    format!("`{key}` is written twice between these braces, and only the last would count.");
                self.slip.get_or_insert((message, line));
            }
        }
    }
}

/// The script's text with its guards. A slip that shows in the text itself is an error.
pub(crate) fn guard(source: &Source, guards: Guards) -> Result<String> {
    let found = super::with_tree(&source.text, |tree| {
        let mut finder = Finder { guards, ..Finder::default() };
        finder.visit_ast(tree);
        tree.nodes().stmts().filter(|_| guards != Guards::Loops).for_each(|it| finder.keep_locals(it));
        finder
    });
    let Finder { mut wraps, additions, slip, .. } = found.unwrap_or_default();
    if let Some((message, line)) = slip {
        return Err(Error::new(message).at(Some(source.line(line))));
    }
    wraps.sort_by_key(|wrap| std::cmp::Reverse(wrap.end));
    let closings = wraps.iter().map(|wrap| (wrap.end, ")".to_owned()));
    let openings = wraps.iter().map(|wrap| (wrap.start, wrap.opening.clone()));
    let mut insertions: Vec<_> = closings.chain(additions).chain(openings).collect();
    insertions.sort_by_key(|(at, _)| *at);
    let (mut guarded, mut copied) = (String::new(), 0);
    for (at, text) in insertions {
        guarded.extend([&source.text[copied..at], &text]);
        copied = at;
    }
    Ok(guarded + &source.text[copied..])
}
