//! Reading the `---` comments of a script, which lua-language-server also checks.

/// A statement at the margin, and the `---` lines above it. A class or an alias has no statement.
pub(super) struct Block<'a> {
    /// The path of its file.
    pub path: &'a str,
    /// Its first line and any that are indented below it.
    pub code: Vec<&'a str>,
    comments: Vec<&'a str>,
}

pub(super) fn blocks<'a>(path: &'a str, text: &'a str) -> Vec<Block<'a>> {
    let (mut found, mut comments) = (Vec::<Block<'a>>::new(), Vec::new());
    for line in text.lines().chain([""]) {
        match line.strip_prefix("---") {
            Some(comment) => comments.push(comment),
            None if line.starts_with(' ') => found.last_mut().into_iter().for_each(|it| it.code.push(line)),
            // A plain comment may head a group of fields.
            None if line.starts_with("--") || line.is_empty() && comments.is_empty() => {}
            None => found.push(Block { path, code: vec![line], comments: std::mem::take(&mut comments) }),
        }
    }
    found
}

/// The comment that opens a file.
pub(super) fn heading(text: &str) -> String {
    let lines = text.lines().skip_while(|line| *line == "---@meta");
    lines.map_while(|line| line.strip_prefix("-- ")).collect::<Vec<_>>().join(" ")
}

/// "name type text" as "name: type text".
pub(super) fn detail(annotation: &str) -> String {
    annotation.strip_prefix("public ").unwrap_or(annotation).replacen(' ', ": ", 1)
}

impl Block<'_> {
    pub fn text(&self) -> String {
        self.comments.iter().take_while(|line| !line.starts_with('@')).copied().collect::<Vec<_>>().join(" ")
    }

    /// What follows each such tag, with the lines that continue it.
    pub fn tagged(&self, tag: &str) -> Vec<String> {
        let annotations = self.comments.chunk_by(|_, next| !next.starts_with('@')).map(|it| it.join(" "));
        annotations.filter_map(|it| Some(it.strip_prefix(tag)?.strip_prefix(' ')?.to_owned())).collect()
    }

    pub fn is_private(&self) -> bool {
        self.comments.first().is_some_and(|line| line.starts_with("Private"))
            || self.comments.contains(&"@package")
    }

    /// The name that it defines, such as `move`, `lists.map` or `Filter:at`, and for a function its brackets.
    pub fn defines(&self) -> Option<(&str, &str)> {
        let first = self.code[0];
        let defined = match first.strip_prefix("function ") {
            Some(head) => head[..=head.find(')')?].split_at(head.find('(')?),
            None => (first.split_once(" =")?.0, ""),
        };
        (!defined.0.contains([' ', '[']) && !self.is_private()).then_some(defined)
    }

    /// The fields of the event, question or class that it declares, as "name: sort".
    pub fn declared_fields(&self) -> Vec<String> {
        let annotated = self.tagged("@field");
        if !annotated.is_empty() {
            return annotated.iter().map(|field| detail(field)).collect();
        }
        let code = self.code.join(" ");
        let fields = code.split_once("fields = {").and_then(|(_, rest)| rest.split_once('}'));
        let fields = fields.filter(|_| !self.code[0].starts_with("function ")).map_or("", |it| it.0);
        let field = |field: &str| Some(field.trim().replace('"', "").replace(" = ", ": "));
        fields.split(',').filter(|field| field.contains('=')).filter_map(field).collect()
    }
}
