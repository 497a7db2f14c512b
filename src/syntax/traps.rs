//! Valid Lua that silently does the wrong thing with a phrase: `a or b` drops `b`, `if a then` is always
//! true, and a phrase on a line of its own does nothing.
//!
//! Whether a value is a phrase shows only when the script runs, so each such spot is wrapped in a call to
//! the stdlib's guard. No line moves.

use std::collections::HashSet;

use full_moon::ast::{
    BinOp, ElseIf, Expression, Field, If, Parameter, Stmt, TableConstructor, UnOp, Var, While,
};
use full_moon::node::Node;
use full_moon::visitors::Visitor;

use crate::library::Source;
use crate::{Error, Result};

#[derive(Default)]
struct Finder {
    /// What to insert at which byte.
    insertions: Vec<(usize, String)>,
    /// `given or default` is sound for a function's parameter.
    parameters: HashSet<String>,
    repeated_key: Option<(String, usize)>,
}

/// Trailing brackets are not always part of a node's range, but they are among its tokens.
fn end_of(node: &impl Node) -> Option<usize> {
    node.tokens().filter_map(|token| token.end_position()).map(|position| position.bytes()).max()
}

impl Finder {
    fn wrap(&mut self, node: &impl Node, spot: &str) {
        if let Some((start, end)) = node.start_position().zip(end_of(node)) {
            self.insertions.push((start.bytes(), format!(" __guard('{spot}', ")));
            self.insertions.push((end, ")".into()));
        }
    }

    /// The referee may use a contract's locals, and only the script itself can hand them over.
    fn keep_locals(&mut self, statement: &Stmt) {
        let names = match statement {
            Stmt::LocalAssignment(locals) => locals.names().iter().collect(),
            Stmt::LocalFunction(function) => vec![function.name()],
            _ => Vec::new(),
        };
        let calls = names.iter().map(|name| format!(" __guard('local', '{0}', {0})", name.token()));
        self.insertions.extend(end_of(statement).map(|end| (end, calls.collect())));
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
            _ => {}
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
        // A check hands its value back, but is of use without that.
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
                self.repeated_key
                    .get_or_insert((key.token().to_string(), key.token().start_position().line()));
            }
        }
    }
}

/// The script's text with its guards. A key that is written twice is an error.
pub(crate) fn guard(source: &Source) -> Result<String> {
    let found = super::with_tree(&source.text, |tree| {
        let mut finder = Finder::default();
        finder.visit_ast(tree);
        tree.nodes().stmts().for_each(|statement| finder.keep_locals(statement));
        (finder.insertions, finder.repeated_key)
    });
    let (mut insertions, repeated_key) = found.unwrap_or_default();
    if let Some((key, line)) = repeated_key {
        let message =
            format!("`{key}` is written twice between these braces, and only the last would count.");
        return Err(Error::new(message).at(Some(source.line(line))));
    }
    insertions.sort_by_key(|(at, text)| (*at, text != ")"));
    let (mut guarded, mut copied) = (String::new(), 0);
    for (at, text) in insertions {
        guarded.extend([&source.text[copied..at], &text]);
        copied = at;
    }
    Ok(guarded + &source.text[copied..])
}
