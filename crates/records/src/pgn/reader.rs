use std::iter::Peekable;

use kavics_rules::{Game, Seat, Spec};
use kavics_text::{Arg, Message};

use super::lexer::{Lexer, Token, bare_move};
use super::{dialect, result};
use crate::ReadError;

pub const MAX_TAGS: usize = 200;
pub const MAX_MOVES: usize = 100_000;

/// One game of a file, replayed.
#[derive(Debug)]
pub struct Record {
    /// Where it begins, counted from 1.
    pub line: usize,
    pub tags: Vec<(String, String)>,
    /// The moves. A resignation or agreement that ended the game is only in the result.
    pub game: Game,
    /// As it was written.
    pub result: Option<String>,
}

impl Record {
    pub fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }

    /// Says so if the game ended on the board, and not as its result says.
    pub fn contradiction(&self) -> Option<Message> {
        let recorded = self.result.as_deref().filter(|&recorded| is_result(recorded))?;
        let actual = self.game.turn().outcome().map(|_| result(&self.game))?;
        let contradiction = Message::new("record-contradiction")
            .with("recorded", recorded)
            .with("actual", &*actual);
        (winner(recorded) != winner(&actual)).then_some(contradiction)
    }
}

/// Every game of a text in turn, going on past a bad one. A game that does not name its rules is
/// played by `usual`.
pub fn read<'a>(text: &'a str, usual: &'a Spec) -> impl Iterator<Item = Result<Record, ReadError>> {
    let mut reader = Reader { tokens: Lexer::new(text).peekable(), usual };
    reader.skip_title(text);
    std::iter::from_fn(move || reader.next_game())
}

struct Reader<'a> {
    tokens: Peekable<Lexer<'a>>,
    usual: &'a Spec,
}

fn is_header((_, token): &(usize, Token)) -> bool {
    matches!(token, Token::Tag { .. } | Token::BrokenTag(_))
}

impl Reader<'_> {
    /// Passes over what stands above the first tags, unless it begins as a list of moves does.
    fn skip_title(&mut self, text: &str) {
        let first_move = Lexer::new(text).take_while(|token| !is_header(token)).find_map(
            |(_, token)| match token {
                Token::Word(word) => bare_move(word),
                _ => None,
            },
        );
        let is_move = |text: &str| {
            let rest = text
                .strip_prefix(|c: char| c.is_ascii_alphabetic())
                .map(|rest| rest.trim_start_matches('-'));
            rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
                || self.usual.start().is_ok_and(|game| game.check(text).is_ok())
        };
        if !first_move.is_some_and(is_move) && Lexer::new(text).any(|token| is_header(&token)) {
            self.skip_moves();
        }
    }

    fn skip_moves(&mut self) {
        while self.tokens.next_if(|token| !is_header(token)).is_some() {}
    }

    fn next_game(&mut self) -> Option<Result<Record, ReadError>> {
        let line = self.tokens.peek()?.0;
        let record = self.read_tags().and_then(|tags| {
            let game = start(&tags, self.usual).map_err(|cause| ReadError { line, cause })?;
            let result = find_tag(&tags, "Result").map(str::to_owned);
            self.read_moves(Record { line, tags, game, result })
        });
        Some(record.inspect_err(|_| self.skip_moves()))
    }

    /// A tag that comes again begins the next game, for one may have no moves.
    fn read_tags(&mut self) -> Result<Vec<(String, String)>, ReadError> {
        let (mut tags, mut fault) = (Vec::new(), None);
        while let Some((line, token)) = self.tokens.next_if(|token| match token {
            (_, Token::Tag { name, .. }) => find_tag(&tags, name).is_none(),
            other => is_header(other),
        }) {
            let cause = match token {
                Token::Tag { name, value } if tags.len() < MAX_TAGS => {
                    tags.push((name.to_owned(), value));
                    continue;
                }
                Token::BrokenTag(text) => {
                    Message::new("record-broken-tag").with("text", Arg::quote(text))
                }
                _ => Message::new("record-many-tags").with("most", MAX_TAGS),
            };
            fault.get_or_insert(ReadError { line, cause });
        }
        fault.map_or(Ok(tags), Err)
    }

    fn read_moves(&mut self, mut record: Record) -> Result<Record, ReadError> {
        let mut line_of_play =
            LineOfPlay { swaps: is_yes(record.tag("Player's Swapped?")), ..LineOfPlay::default() };
        // How many variations are open, and where the outermost began.
        let (mut depth, mut variation_line) = (0_usize, 0);
        while let Some((line, token)) = self.tokens.next_if(|token| !is_header(token)) {
            let fail = |cause: Message| ReadError { line, cause };
            match token {
                Token::VariationStart => {
                    variation_line = if depth == 0 { line } else { variation_line };
                    depth += 1;
                }
                Token::VariationEnd => {
                    depth = depth
                        .checked_sub(1)
                        .ok_or_else(|| fail(Message::new("record-stray-bracket")))?
                }
                Token::Word(_) if depth > 0 => {}
                Token::Word(word) if is_result(word) => {
                    let tagged = record.result.get_or_insert_with(|| word.to_owned());
                    if is_result(tagged) && winner(tagged) != winner(word) {
                        return Err(fail(
                            Message::new("record-two-results")
                                .with("tag", &**tagged)
                                .with("text", word),
                        ));
                    }
                    line_of_play.has_ended = true;
                    if record.tags.is_empty() {
                        break;
                    }
                }
                Token::Word(word) => bare_move(word)
                    .map_or(Ok(()), |text| line_of_play.play(&mut record.game, text))
                    .map_err(fail)?,
                _ => return Err(fail(Message::new("record-open-comment"))),
            }
        }
        if depth > 0 {
            return Err(ReadError {
                line: variation_line,
                cause: Message::new("record-open-variation"),
            });
        }
        Ok(record)
    }
}

/// What has to be remembered from one move of a record to the next.
#[derive(Default)]
struct LineOfPlay {
    /// What to say at a choice of colour that the record leaves out, as pente.org's do.
    swaps: bool,
    has_ended: bool,
    /// The letter that the record uses for the ninth column.
    ninth_column: Option<char>,
}

impl LineOfPlay {
    fn play(&mut self, game: &mut Game, text: &str) -> Result<(), Message> {
        let (word, seat) = text.split_once(':').unwrap_or((text, ""));
        if word.eq_ignore_ascii_case("resign") || word.eq_ignore_ascii_case("forfeit") {
            match seat.parse().ok().and_then(|number| Seat::numbered(number, game.seats())) {
                Some(seat) => game.resign(seat),
                None if seat.is_empty() => self.has_ended = true,
                None => return Err(Message::new("record-no-seat").with("text", Arg::quote(text))),
            }
            return Ok(());
        }
        if self.has_ended {
            return Err(Message::new("record-after-result").with("text", Arg::quote(text)));
        }
        if game.plies() == MAX_MOVES {
            return Err(Message::new("record-many-moves").with("most", MAX_MOVES));
        }
        if let Err(refusal) = game.play(text) {
            game.play(if self.swaps { "swap" } else { "keep" }).map_err(|_| refusal.message())?;
            game.play(text).map_err(|refusal| refusal.message())?;
        }
        self.check_lettering(game, text)
    }

    /// Where I stands for J, a record with both must have lettered its columns some third way.
    fn check_lettering(&mut self, game: &Game, text: &str) -> Result<(), Message> {
        let letter = text.chars().next().map(|letter| letter.to_ascii_uppercase());
        let Some(letter) = letter.filter(|letter| "IJ".contains(*letter)) else { return Ok(()) };
        let is_mixed = *self.ninth_column.get_or_insert(letter) != letter;
        if is_mixed && !game.board().points.iter().any(|spot| spot.name.starts_with(['i', 'I'])) {
            return Err(Message::new("record-mixed-columns"));
        }
        Ok(())
    }
}

fn start(tags: &[(String, String)], usual: &Spec) -> Result<Game, Message> {
    let tag = |name: &str| find_tag(tags, name);
    let spec = match (tag("Rules"), tag("Game")) {
        (Some(spec), _) => spec.parse::<Spec>().map_err(|error| error.message())?,
        (None, Some(name)) => dialect::spec(name, is_yes(tag("Rated")))?,
        (None, None) => usual.clone(),
    };
    spec.start_from(tag("Position")).map_err(|error| error.message())
}

fn find_tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
}

fn is_yes(value: Option<&str>) -> bool {
    value.is_some_and(|value| value.starts_with(['y', 'Y']))
}

fn winner(result: &str) -> Option<usize> {
    result.split(['-', '–']).position(|points| points == "1")
}

/// A win such as `1-0` or `0-0-1`, or a draw.
fn is_result(word: &str) -> bool {
    let mut points = word.split(['-', '–']);
    points.clone().all(|points| ["0", "1", "1/2", "½"].contains(&points)) && points.nth(1).is_some()
}
