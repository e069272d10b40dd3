use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::AnsiColor;
use kavics_rules::{Game, MoveError, SpecError};
use kavics_text::{Lang, Message};
use serde_json::{Value, json};

/// Standard output, in the form and language that were asked for.
pub struct Output {
    pub lang: Lang,
    pub has_colour: bool,
    pub is_json: bool,
    stdout: BufWriter<AutoStream<Stdout>>,
}

impl Output {
    pub fn new(is_json: bool, lang: Lang) -> Output {
        let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        Output { lang, has_colour, is_json, stdout: BufWriter::new(anstream::stdout()) }
    }

    /// One result: `json` for programs, or `text` for people.
    pub fn result<T: Display>(
        &mut self,
        json: Value,
        text: impl FnOnce(&Output) -> T,
    ) -> io::Result<()> {
        if self.is_json {
            return writeln!(self.stdout, "{json}");
        }
        let text = text(self);
        writeln!(self.stdout, "{text}")
    }

    /// A result that people get in another way.
    pub fn json_only(&mut self, json: &Value) -> io::Result<()> {
        if self.is_json { writeln!(self.stdout, "{json}") } else { Ok(()) }
    }

    /// A line that only people need.
    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        if self.is_json { Ok(()) } else { writeln!(self.stdout, "{text}") }
    }

    pub fn say(&mut self, message: &Message) -> io::Result<()> {
        self.line(message.text(self.lang))
    }

    /// The contents of a file.
    pub fn text(&mut self, text: &str) -> io::Result<()> {
        self.stdout.write_all(text.as_bytes())
    }

    /// Says on standard error what is doubtful, though the command goes on.
    pub fn warn(&mut self, warning: &str) {
        let yellow = AnsiColor::Yellow.on_default().bold();
        self.flush().ok();
        writeln!(anstream::stderr(), "{yellow}warning:{yellow:#} {warning}").ok();
    }

    pub fn prompt(&mut self) -> io::Result<()> {
        write!(self.stdout, "> ")?;
        self.flush()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }

    /// An error with all its causes.
    pub fn explain(&self, error: &anyhow::Error) -> String {
        let translate = |cause: &(dyn std::error::Error + 'static)| {
            let message = (cause.downcast_ref().map(MoveError::message))
                .or(cause.downcast_ref().map(SpecError::message))
                .or(cause.downcast_ref::<Message>().cloned());
            message.map_or_else(|| cause.to_string(), |message| message.text(self.lang))
        };
        error.chain().map(translate).collect::<Vec<_>>().join(": ")
    }

    /// Reports an error on standard error, after everything that was printed before it.
    pub fn fail(&mut self, error: &anyhow::Error) {
        let red = AnsiColor::Red.on_default().bold();
        self.flush().ok();
        writeln!(anstream::stderr(), "{red}error:{red:#} {}", self.explain(error)).ok();
    }
}

/// A chance, to the digits that JSON shows.
pub fn rounded(chance: f32) -> f64 {
    (f64::from(chance) * 1000.0).round() / 1000.0
}

/// The keys that `show` and `replay` share: the outcome, and each counter by its name.
pub fn state_json(game: &Game) -> Value {
    let outcome = game.turn().outcome().map(|outcome| {
        json!({"winner": outcome.winner.map(|seat| seat.number()), "reason": outcome.reason.name()})
    });
    let mut json = json!({"spec": game.spec().to_string(), "outcome": outcome});
    let view = game.view();
    for counter in view.players.iter().flat_map(|player| &player.counters) {
        json[counter.name] = view.counts(counter.name).into();
    }
    json
}
