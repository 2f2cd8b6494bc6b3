//! Everything that is printed goes through here: wrapped to the terminal, coloured only on one.

use std::io::{self, IsTerminal, Write};

use annotate_snippets::{AnnotationKind, Origin, Renderer, Snippet};
use anstyle::{AnsiColor, Color, Style};
use comfy_table::{ContentArrangement, Table, presets};
use spacepaper_core::support::{Word, column_letters, printable};
use spacepaper_core::{Finding, Lang, Level, Page, Text};

use crate::cli::language::Reply;
use crate::say;

pub const AT_FAULT: u8 = 1;
pub const BAD_USAGE: u8 = 2;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const NOTICE: Style = AnsiColor::Yellow.on_default();
/// Black on white, whatever the terminal's own colours.
pub const PAPER: Style = AnsiColor::Black.on_default().bg_color(Some(Color::Ansi(AnsiColor::BrightWhite)));

const USUAL_WIDTH: usize = 80;
const NARROWEST: usize = 30;
/// Switches to a cleared alternate screen; clears it and switches back.
const OTHER_SCREEN: (&str, &str) = ("\x1b[?1049h\x1b[2J\x1b[H", "\x1b[2J\x1b[?1049l");
/// Blank lines, which are all that a dumb terminal can hide something with.
const SCROLL_AWAY: usize = 100;

/// It is no place to break a line.
const NARROW_SPACE: char = '\u{202f}';

/// French has a space inside quotes and before some stops, where no line may end.
pub fn unbreakable(text: &str) -> String {
    let spaced = [" :", " ;", " ?", " !", " %", " »", "« "];
    let glued = |pair: &str| pair.replacen(' ', NARROW_SPACE.encode_utf8(&mut [0; 4]), 1);
    spaced.into_iter().fold(text.to_owned(), |text, pair| text.replace(pair, &glued(pair)))
}

pub fn seat_style(seat: usize) -> Style {
    let colours = [
        AnsiColor::Cyan,
        AnsiColor::Red,
        AnsiColor::Green,
        AnsiColor::Magenta,
        AnsiColor::Yellow,
        AnsiColor::Blue,
    ];
    colours[seat % colours.len()].on_default().bold()
}

/// Why a command did not succeed.
pub enum Failure {
    Usage(Text),
    Findings(Vec<Finding>),
    /// The command has already said what is at fault.
    Reported,
    /// A signal stopped it, and it has said what it had by then.
    Stopped,
    Output(io::Error),
}

pub type Done<T = ()> = Result<T, Failure>;

impl From<Finding> for Failure {
    fn from(finding: Finding) -> Self {
        Failure::Findings(vec![finding])
    }
}

impl From<Vec<Finding>> for Failure {
    fn from(findings: Vec<Finding>) -> Self {
        Failure::Findings(findings)
    }
}

impl From<Text> for Failure {
    fn from(message: Text) -> Self {
        Finding::new(message).into()
    }
}

#[derive(Clone, Copy)]
pub struct Console {
    pub lang: Lang,
    /// Whether stdout is kept for one JSON document. Anything else then goes to stderr.
    pub json: bool,
    /// Whether that document is another's, as it is for a command typed within a game.
    is_guest: bool,
}

/// While it lasts, the terminal shows another screen, which leaves no trace in the scrollback.
pub struct Curtain(String);

impl Drop for Curtain {
    fn drop(&mut self) {
        _ = write_now(&self.0);
    }
}

/// Past `anstream`, which would drop these controls along with colour.
fn write_now(controls: &str) -> io::Result<()> {
    io::stdout().write_all(controls.as_bytes()).and_then(|()| io::stdout().flush())
}

/// Prints help, or why a command line is wrong, and gives the exit code.
pub fn reply(reply: &Reply) -> u8 {
    let text = printable(&reply.text);
    _ = if reply.is_error { writeln!(io::stderr(), "{text}") } else { writeln!(io::stdout(), "{text}") };
    if reply.is_error { BAD_USAGE } else { 0 }
}

impl Console {
    pub fn new(lang: Lang, json: bool) -> Self {
        Console { lang, json, is_guest: false }
    }

    /// The console of a command that is typed within a game.
    pub fn for_command(self, lang: Lang, json: bool) -> Self {
        Console { lang, json, is_guest: self.json }
    }

    pub fn width(self) -> usize {
        let columns = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| usize::from(width.0));
        columns.unwrap_or(USUAL_WIDTH).max(NARROWEST)
    }

    pub fn is_interactive(self) -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal() && !self.json
    }

    /// Whether the terminal understands control sequences.
    pub fn is_editable(self) -> bool {
        self.is_interactive() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    }

    pub fn curtain(self) -> Done<Curtain> {
        if !self.is_editable() {
            return Ok(Curtain("\n".repeat(if self.is_interactive() { SCROLL_AWAY } else { 0 })));
        }
        write_now(OTHER_SCREEN.0).map_err(Failure::Output)?;
        Ok(Curtain(OTHER_SCREEN.1.into()))
    }

    /// Prints text that is already safe and laid out.
    pub fn raw(self, text: &str) -> Done {
        let written = if self.json || self.is_guest {
            writeln!(anstream::stderr(), "{text}")
        } else {
            writeln!(anstream::stdout(), "{text}")
        };
        written.map_err(Failure::Output)
    }

    pub fn line(self, style: Style, text: impl Word) -> Done {
        self.raw(&self.wrapped(style, &text.word(self.lang)))
    }

    fn wrapped(self, style: Style, text: &str) -> String {
        let text = unbreakable(&printable(text));
        let lines = text.split('\n').flat_map(|line| {
            let indent = " ".repeat(line.len() - line.trim_start().len() + 2);
            let options =
                textwrap::Options::new(self.width()).word_splitter(textwrap::WordSplitter::NoHyphenation);
            textwrap::wrap(line, options.subsequent_indent(&indent))
                .iter()
                .map(|part| format!("{style}{}{style:#}", part.replace(NARROW_SPACE, " ")))
                .collect::<Vec<_>>()
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    pub fn document(self, document: &serde_json::Value) -> Done {
        let written = if self.is_guest {
            writeln!(io::stderr(), "{document:#}")
        } else {
            writeln!(io::stdout(), "{document:#}")
        };
        written.map_err(Failure::Output)
    }

    /// A document on one line, for a program that must read it while this one goes on.
    pub fn line_of_json(self, document: &serde_json::Value) -> Done {
        writeln!(io::stdout(), "{document}").map_err(Failure::Output)
    }

    pub fn table(self, header: &[String], rows: &[Vec<String>]) -> Done {
        let mut table = Table::new();
        table.load_preset(presets::NOTHING).set_content_arrangement(ContentArrangement::Dynamic);
        table.set_width(u16::try_from(self.width()).unwrap_or(u16::MAX));
        let cells = |row: &[String]| row.iter().map(|cell| unbreakable(&printable(cell))).collect::<Vec<_>>();
        if !header.is_empty() {
            table.set_header(cells(header));
        }
        table.add_rows(rows.iter().map(|row| cells(row)));
        table.column_iter_mut().for_each(|column| _ = column.set_padding((2, 0)));
        for (index, line) in table.lines().enumerate() {
            let style = if index == 0 && !header.is_empty() { FAINT } else { PLAIN };
            self.raw(&format!("{style}{}{style:#}", line.trim_end().replace(NARROW_SPACE, " ")))?;
        }
        Ok(())
    }

    pub fn page(self, page: &Page) -> Done {
        self.line(STRONG, &page.title)?;
        page.lines.iter().try_for_each(|line| self.line(PLAIN, format!("  {line}")))?;
        match (page.rows.is_empty(), page.lines.is_empty()) {
            (false, _) => self.table(&page.header, &page.rows),
            (true, true) => self.line(FAINT, say::nothing_here()),
            (true, false) => Ok(()),
        }
    }

    /// A finding, with the line that it is about.
    pub fn rendered(self, finding: &Finding) -> String {
        let level = match finding.level {
            Level::Error => {
                annotate_snippets::Level::ERROR.with_name(say::error_before_colon().word(self.lang))
            }
            Level::Warning => {
                annotate_snippets::Level::WARNING.with_name(say::warning_before_colon().word(self.lang))
            }
        };
        let quoted = finding.at.as_ref().filter(|at| at.line > 0);
        let title = if quoted.is_some() { finding.message.clone() } else { finding.summary() };
        let mut group = annotate_snippets::Group::with_title(level.primary_title(title.word(self.lang)));
        if let Some(at) = quoted.filter(|at| at.is_in_spreadsheet()) {
            let sheet = at.sheet().map(say::in_sheet);
            let column = (at.column > 0).then(|| say::in_column(column_letters(at.column)));
            let place =
                [Some(Text::same(&at.file)), sheet, Some(say::in_row(at.line)), column].into_iter().flatten();
            group = group.element(Origin::path(Text::join(place, ", ").word(self.lang)));
        } else if let Some(at) = quoted {
            let start = at
                .quote
                .char_indices()
                .nth(at.column.saturating_sub(1))
                .map_or(at.quote.len(), |(byte, _)| byte);
            let word = at.quote[start..]
                .find(|c: char| !c.is_alphanumeric() && c != '_')
                .unwrap_or(at.quote.len() - start);
            let marked = AnnotationKind::Primary.span(start..start + word);
            group = group
                .element(Snippet::source(&at.quote).line_start(at.line).path(&at.file).annotation(marked));
        }
        Renderer::styled().term_width(self.width()).render(&[group])
    }

    /// Tells the user of something on stderr. If even that fails, there is nobody left to tell.
    pub fn aside(self, message: &Text) {
        _ = writeln!(anstream::stderr(), "{}", self.wrapped(NOTICE, message.get(self.lang)));
    }

    /// The same for a line that is to be copied, so is not wrapped.
    pub fn verbatim_aside(self, line: &str) {
        _ = writeln!(anstream::stderr(), "{}", printable(line));
    }

    pub fn findings(self, findings: &[Finding]) {
        for finding in findings {
            _ = writeln!(anstream::stderr(), "{}", self.rendered(finding));
        }
    }

    /// Tells of a failure that ends nothing. One that points at no file is a mere aside.
    pub fn explain(self, failure: &Failure) {
        match failure {
            Failure::Findings(findings) if findings.iter().all(|finding| finding.at.is_none()) => {
                findings.iter().for_each(|finding| self.aside(&finding.message));
            }
            failure => drop(self.report(failure)),
        }
    }

    /// Explains a failure, and gives the exit code.
    pub fn report(self, failure: &Failure) -> u8 {
        match failure {
            Failure::Usage(message) => {
                self.findings(&[Finding::new(message.clone())]);
                return BAD_USAGE;
            }
            Failure::Findings(findings) => self.findings(findings),
            Failure::Reported => {}
            Failure::Stopped => return crate::interrupt::STOPPED,
            // Whoever closed the pipe has read all that they wanted.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Failure::Output(error) => self.findings(&[Finding::new(say::cannot_print(error))]),
        }
        AT_FAULT
    }
}
