//! What `why` and `trace` print.

use huntmaster::unstable::{Line, Reason, Traced, Why};

use crate::draw::{self, Row};

fn cause(reason: &Reason) -> String {
    let rule = reason.rule.as_ref().map(|rule| format!("the rule “{rule}”"));
    [rule, reason.defined_at.as_ref().map(|place| format!("at {place}"))]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn why(why: &Why, width: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for (title, reasons) in
        [("Not allowed now", &why.forbidden), ("Numbers that rules changed", &why.numbers)]
    {
        rows.extend((!reasons.is_empty()).then(|| Row::styled(title, draw::HEADING)));
        rows.extend(
            reasons
                .iter()
                .flat_map(|it| draw::entry(&it.what, draw::BOLD, &format!("← {}", cause(it)), width)),
        );
    }
    rows.extend((!why.goals.is_empty()).then(|| Row::styled("Goals", draw::HEADING)));
    let goals = why.goals.iter().map(|goal| {
        (format!("{} {}, {}:", if goal.met { "✓" } else { "·" }, goal.side, goal.prize), &goal.progress)
    });
    rows.extend(goals.flat_map(|(lead, progress)| draw::entry(&lead, draw::BOLD, progress, width)));
    if rows.is_empty() {
        draw::paragraph(
            "No rule has had a say in that lately. 'why' alone shows all that has.",
            draw::PLAIN,
            width,
        )
    } else {
        rows
    }
}

pub fn trace(lines: &[Traced]) -> Vec<Row> {
    let row = |line: &Traced| {
        let (what, start) = (&line.reason.what, Row::styled(&"  ".repeat(line.depth), draw::PLAIN));
        let words = match line.kind.as_str() {
            "step" => return start.and(what, draw::BOLD),
            "answer" => format!("> {what}"),
            "bar" => format!("not allowed: {what} "),
            "rule" => String::new(),
            _ => format!("{what} "),
        };
        start.and(&words, draw::PLAIN).and(&cause(&line.reason), draw::DIM)
    };
    lines.iter().map(row).collect()
}

pub fn report(lines: &[Line], width: usize) -> Vec<Row> {
    lines.iter().flat_map(|line| draw::entry(&line.lead, draw::BOLD, &line.text, width)).collect()
}
