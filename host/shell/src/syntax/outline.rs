//! As much of Bash's grammar, which zsh shares, as shows where a text's commands and background jobs are.
//!
//! It runs in the host, on a stranger's text. So it takes linear time and little stack, and gives
//! up on the rare forms that it does not know.

use std::ops::Range;

const MAX_DEPTH: usize = 64;

/// What the shell itself, and no subshell, does with a text.
#[derive(Debug, Default)]
pub(crate) struct Outline<'a> {
    /// The words of each command, as they are written. A definition counts as `function`.
    pub commands: Vec<Vec<&'a str>>,
    pub jobs: Vec<Job>,
}

#[derive(Debug)]
pub(crate) struct Job {
    /// With its `&`.
    pub span: Range<usize>,
    /// A block around it reads from a file, and so the job does.
    pub has_input: bool,
}

impl<'a> Outline<'a> {
    /// `None` if the text is unfinished or malformed.
    pub fn of(text: &'a str) -> Option<Self> {
        Reader { text, at: 0, depth: 0, documents: Vec::new() }.commands()
    }
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
    depth: usize,
    /// Those that start on the next line.
    documents: Vec<Document>,
}

/// A here-document.
struct Document {
    /// The line that ends it.
    last: String,
    is_quoted: bool,
    may_be_indented: bool,
}

/// What the next word is.
#[derive(Clone, Copy, PartialEq, Default)]
enum Next {
    #[default]
    Command,
    /// A command, which `&&`, `||` or `|` has promised.
    Operand,
    Argument,
    FunctionName,
    /// Of `for` or `select`, up to `in` or `do`.
    LoopHead,
    /// Up to `in`.
    CaseHead,
    Pattern,
    /// Up to `]]`.
    Test,
}

impl Next {
    /// The operators that mean something else here, and nothing to the outline.
    fn punctuation(self) -> &'static [&'static str] {
        match self {
            Self::Test => &["&", "|", "(", ")", "<", ">"],
            Self::Pattern => &["(", "|"],
            _ => &[],
        }
    }
}

/// A list of commands that is being read.
#[derive(Default)]
struct List<'a> {
    outline: Outline<'a>,
    next: Next,
    /// Where what `&` would put in the background starts.
    start: Option<usize>,
    is_piped: bool,
    /// For each open block: `start` and `is_piped` outside it, and how many jobs came before it.
    blocks: Vec<(Option<usize>, bool, usize)>,
    /// The jobs of the block that has just been closed.
    closed_jobs: Range<usize>,
}

impl<'a> Reader<'a> {
    /// Reads to the end of the text, or when nested through the closing parenthesis.
    fn commands(&mut self) -> Option<Outline<'a>> {
        let mut list = List::default();
        loop {
            self.skip_blanks();
            let at = self.at;
            let is_closed = list.blocks.is_empty() && list.next != Next::Operand;
            if self.rest().is_empty() {
                let is_whole = is_closed && list.next != Next::Test && self.documents.is_empty();
                return (is_whole && self.depth == 0).then_some(list.outline);
            } else if self.eat("\n") {
                self.skip_documents()?;
                list.end_line();
            } else if self.eat_any(list.next.punctuation()) {
                continue;
            } else if list.next == Next::Pattern && self.eat(")") {
                list.end_command(Next::Command);
            } else if self.eat(")") {
                return (is_closed && self.depth > 0).then_some(list.outline);
            } else if self.eat_any(&[";;&", ";;", ";&"]) {
                list.end_command(Next::Pattern);
            } else if self.eat(";") {
                list.end_line();
            } else if self.eat_any(&["&&", "||"]) {
                (list.next, list.is_piped, list.closed_jobs) = (Next::Operand, false, 0..0);
            } else if self.eat_any(&["|&", "|"]) {
                (list.next, list.is_piped, list.closed_jobs) = (Next::Operand, true, 0..0);
            } else if let Some(reads) = self.redirection()? {
                list.start.get_or_insert(at);
                list.note_input(reads);
            } else if self.eat("&") {
                let start = list.start?;
                list.forget_jobs_from(start);
                list.outline.jobs.push(Job { span: start..self.at, has_input: false });
                list.end_command(Next::Command);
            } else if self.eat("(") {
                list.start.get_or_insert(at);
                self.parentheses(&mut list)?;
            } else {
                list.take_word(self.word()?, at)?;
            }
        }
    }

    /// Reads the rest of a subshell, of arithmetic, or of the `()` in a function's definition.
    fn parentheses(&mut self, list: &mut List<'a>) -> Option<()> {
        if list.next == Next::Argument {
            list.outline.commands.push(vec!["function"]);
        }
        if list.next != Next::LoopHead {
            list.next = Next::Command;
        }
        self.subshell()
    }

    /// Reads from an opening parenthesis through its partner.
    fn subshell(&mut self) -> Option<()> {
        if self.rest().starts_with('(') {
            return self.until(")");
        }
        self.nested(|reader| reader.commands().map(drop))
    }

    /// If a redirection is next, reads it and tells whether it is one of input.
    fn redirection(&mut self) -> Option<Option<bool>> {
        let start = self.at;
        self.at += self.rest().bytes().take(9).take_while(u8::is_ascii_digit).count();
        let operator = ["<<<", "<<-", "<<", "<&", "<>", "<", "&>>", "&>", ">>", ">&", ">|", ">"]
            .into_iter()
            .find(|operator| self.rest().starts_with(operator));
        let is_word = self.rest().starts_with("<(") || self.rest().starts_with(">(");
        let Some(operator) = operator.filter(|_| !is_word) else {
            self.at = start;
            return Some(None);
        };
        self.at += operator.len();
        self.skip_blanks();
        let target = self.word()?;
        if matches!(operator, "<<" | "<<-") {
            let last = target.replace(['\'', '"', '\\'], "");
            let (is_quoted, may_be_indented) = (last != target, operator == "<<-");
            self.documents.push(Document { last, is_quoted, may_be_indented });
        }
        Some(Some(operator.starts_with('<')))
    }

    fn word(&mut self) -> Option<&'a str> {
        let start = self.at;
        loop {
            let is_joined = self.text[start..self.at].ends_with(['=', '?', '*', '+', '@', '!']);
            if self.eat_any(&["<(", ">("]) {
                self.subshell()?;
            } else if is_joined && self.eat("(") {
                // An array, or an extended pattern.
                self.until(")")?;
            } else if self.rest().chars().next().is_none_or(|it| " \t\n;&|()<>".contains(it)) {
                // The index of an array may hold operators.
                let word = &self.text[start..self.at];
                let is_name =
                    |it: &str| it.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_');
                let has_open_index = (word.split_once('[')).is_some_and(|(name, rest)| {
                    !name.is_empty() && is_name(name) && !rest.contains(']')
                });
                return Some(word).filter(|_| !word.is_empty() && !has_open_index);
            } else {
                self.piece(false)?;
            }
        }
    }

    /// Reads one character, or one quotation or expansion.
    fn piece(&mut self, is_quoted: bool) -> Option<()> {
        if self.eat("$(") {
            self.subshell()
        } else if self.eat("${") {
            self.until("}")
        } else if self.eat("$[") {
            self.until("]")
        } else if self.eat("`") {
            self.escaped_until("`")
        } else if !is_quoted && self.eat("\"") {
            self.until("\"")
        } else if !is_quoted && self.eat("$'") {
            self.escaped_until("'")
        } else if !is_quoted && self.eat("'") {
            self.at += self.rest().find('\'')? + 1;
            Some(())
        } else if self.eat("$$") {
            Some(())
        } else {
            self.character()
        }
    }

    fn until(&mut self, end: &str) -> Option<()> {
        self.nested(|reader| {
            while !reader.eat(end) {
                if end == ")" && reader.eat("(") {
                    reader.until(end)?;
                } else if end == ")" && reader.eat_any(&[" ", "\t", "\n"]) {
                    reader.skip_blanks();
                } else {
                    reader.piece(end == "\"")?;
                }
            }
            Some(())
        })
    }

    fn escaped_until(&mut self, end: &str) -> Option<()> {
        while !self.eat(end) {
            self.character()?;
        }
        Some(())
    }

    fn character(&mut self) -> Option<()> {
        self.eat("\\");
        self.at += self.rest().chars().next()?.len_utf8();
        Some(())
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        self.depth += 1;
        let outcome = (self.depth <= MAX_DEPTH).then(|| read(self))?;
        self.depth -= 1;
        outcome
    }

    fn skip_blanks(&mut self) {
        while self.eat_any(&[" ", "\t", "\\\n"]) {}
        if self.rest().starts_with('#') {
            self.at += self.rest().find('\n').unwrap_or(self.rest().len());
        }
    }

    fn skip_documents(&mut self) -> Option<()> {
        for Document { last, is_quoted, may_be_indented } in std::mem::take(&mut self.documents) {
            let mut is_joined = false;
            loop {
                let line = self.rest().split_inclusive('\n').next()?;
                self.at += line.len();
                let line = if may_be_indented { line.trim_start_matches('\t') } else { line };
                let line = line.trim_end_matches('\n');
                if line == last && !is_joined {
                    break;
                }
                is_joined =
                    !is_quoted && line.bytes().rev().take_while(|&it| it == b'\\').count() % 2 == 1;
            }
        }
        Some(())
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn eat(&mut self, token: &str) -> bool {
        let is_next = self.rest().starts_with(token);
        self.at += if is_next { token.len() } else { 0 };
        is_next
    }

    fn eat_any(&mut self, tokens: &[&str]) -> bool {
        tokens.iter().any(|token| self.eat(token))
    }
}

impl<'a> List<'a> {
    fn take_word(&mut self, word: &'a str, at: usize) -> Option<()> {
        let is_first = matches!(self.next, Next::Command | Next::Operand);
        if is_first {
            self.start.get_or_insert(at);
            self.outline
                .commands
                .extend((!["{", "}", "!", "[["].contains(&word)).then(|| vec![word]));
        } else if let (Next::Argument, Some(words)) = (self.next, self.outline.commands.last_mut())
        {
            words.push(word);
        }
        match (self.next, word) {
            (Next::Test, "]]") | (Next::FunctionName, _) => self.next = Next::Command,
            (Next::CaseHead, "in") => self.next = Next::Pattern,
            (Next::LoopHead, "in") => self.next = Next::Argument,
            (Next::LoopHead, "{") => return None,
            (Next::LoopHead, "do") => self.end_command(Next::Command),
            (Next::Pattern, "esac") => self.close_block()?,
            _ if !is_first => {}
            (_, "if" | "while" | "until" | "{") => self.open_block(Next::Command),
            (_, "for" | "select") => self.open_block(Next::LoopHead),
            (_, "case") => self.open_block(Next::CaseHead),
            (_, "then" | "else" | "elif" | "do") => self.end_command(Next::Command),
            (_, "fi" | "done" | "esac" | "}") => self.close_block()?,
            (_, "!" | "time") => self.next = Next::Command,
            (_, "function") => self.next = Next::FunctionName,
            (_, "[[") => self.next = Next::Test,
            _ => self.next = Next::Argument,
        }
        Some(())
    }

    fn open_block(&mut self, next: Next) {
        self.blocks.push((self.start, self.is_piped, self.outline.jobs.len()));
        self.end_command(next);
    }

    fn close_block(&mut self) -> Option<()> {
        let (start, is_piped, jobs_before) = self.blocks.pop()?;
        (self.start, self.next) = (start, Next::Command);
        if is_piped {
            self.outline.jobs.truncate(jobs_before);
        }
        self.closed_jobs = jobs_before..self.outline.jobs.len();
        (self.blocks.len() < MAX_DEPTH).then_some(())
    }

    /// With `has_input`, the block that has just been closed reads from something else.
    fn note_input(&mut self, has_input: bool) {
        if has_input {
            let jobs = std::mem::take(&mut self.closed_jobs);
            self.outline.jobs[jobs].iter_mut().for_each(|job| job.has_input = true);
        }
        if self.next == Next::Operand {
            self.next = Next::Command;
        }
    }

    /// What is put in the background runs in a subshell, whose jobs are its own.
    fn forget_jobs_from(&mut self, start: usize) {
        while self.outline.jobs.pop_if(|job| job.span.start >= start).is_some() {}
    }

    fn end_line(&mut self) {
        if matches!(self.next, Next::Command | Next::Argument | Next::LoopHead) {
            self.end_command(Next::Command);
        }
    }

    fn end_command(&mut self, next: Next) {
        (self.start, self.next, self.is_piped, self.closed_jobs) = (None, next, false, 0..0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The text has `«` and `»` around each job, or `›` after one that has an input.
    #[track_caller]
    fn check(marked: &str) {
        let text = marked.replace(['«', '»', '›'], "");
        let jobs = Outline::of(&text).expect("it is whole").jobs;
        let end = |job: &Job| if job.has_input { '›' } else { '»' };
        let mut marks = Vec::from_iter(
            jobs.iter().flat_map(|it| [(it.span.start, '«'), (it.span.end, end(it))]),
        );
        marks.sort_by_key(|&(at, _)| at);
        let mut found = text;
        marks.into_iter().rev().for_each(|(at, mark)| found.insert(at, mark));
        assert_eq!(found, marked);
    }

    #[test]
    fn a_job_is_all_that_its_ampersand_covers() {
        check("cd x; «A=1 npm run dev >log 2>&1 &» echo $!");
        check("«a &»«b |&\n c && ! d &»\n«>x e &»");
        check("for n in do done; do «f $n &» done; «while :; do g & done &»");
        check("if [[ a && (b || $c =~ (x|y)) ]]; then «(a; b &) &» else «((1 & 2)) &» fi");
        check("case $x in (a|b) «c &» ;; d) «e &» ;;& *) esac; for ((;;)) do «f &» done");
        check("f() { «a &» }; function g { «b &» }; function h() { «c &» }");
        check("«cat <<-'A' <<B &» d\n\tx & '\n\tA\n$(\nB\n«e &»");
        check("while read l; do «a &› done <x; b | { c & }; { «d &» } | e <x");
    }

    #[test]
    fn other_ampersands_start_none() {
        check("a && b &>x >&2 <&0; echo '&' \"& $(c \"&\" &) ${d:-'&'}\" \\& `e &` $'\\'&' # &");
        check("x=(a '&' b) y=$((1 & 2)); diff <(a &) @(b|c); echo a#b $$'&'");
        check("x=(a # it's\n b); echo $[1&3] [ a[1]; cat <<A\nb \\\nA\nc &\nA");
        check("git commit -m \"$(cat <<'END'\nIt's R & D)\nEND\n)\"");
    }

    #[test]
    fn an_unfinished_or_endless_text_has_no_outline() {
        let endless = ["(", "$(", "\"${", "{ "].map(|it| it.repeat(100_000));
        let texts = [
            "a 'b",
            "a |",
            "a &&\n",
            "if a; then b",
            "cat <<A\nb",
            "a \\",
            "a )",
            "&",
            "fi",
            "a[1&3]=5",
            "for ((;;)) { a & }",
        ];
        for text in texts.into_iter().chain(endless.iter().map(String::as_str)) {
            assert!(Outline::of(text).is_none(), "{text:.20}");
        }
    }
}
