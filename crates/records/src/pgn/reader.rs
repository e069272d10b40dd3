use std::iter::Peekable;

use kavics_rules::{Game, Spec};
use kavics_text::{Arg, Message};

use super::lexer::{Lexer, Token, bare_move, glyph_of, is_first_number, is_like_a_move};
use super::{dialect, rings};
use crate::grower::Grower;
use crate::{MAX_NESTING, MAX_TAGS, ReadError, Record, Score, Tags};

/// How far ahead a title is looked for.
const MOST_TITLE_LINES: usize = 20;

/// As [`read`](crate::read), for a text that is not SGF.
pub fn read<'a>(text: &'a str, usual: &'a Spec) -> impl Iterator<Item = Result<Record, ReadError>> {
    let mut reader = Reader { tokens: Lexer::new(text).peekable(), usual };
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
    /// Passes over lines of prose above a game, and tells whether there were any. Prose has at most
    /// one word that looks like a move, has more that do not, and does not begin with a legal move.
    fn skip_title(&mut self) -> bool {
        let (mut ahead, mut is_title) = (self.tokens.clone(), false);
        for _ in 0..MOST_TITLE_LINES {
            let Some(&(line, _)) = ahead.peek().filter(|token| !is_header(token)) else { break };
            let tokens =
                std::iter::from_fn(|| ahead.next_if(|token| token.0 == line && !is_header(token)));
            let mut words = tokens.filter_map(|(_, token)| {
                if let Token::Word(word) = token { bare_move(word) } else { None }
            });
            let Some(first) = words.next() else { continue };
            let (mut moves, mut others) = (0, 0);
            for word in [first].into_iter().chain(words) {
                *if is_like_a_move(word) { &mut moves } else { &mut others } += 1;
                if moves > 1 {
                    return is_title;
                }
            }
            let is_legal = || self.usual.start().is_ok_and(|game| game.check(first).is_ok());
            if others <= moves || is_legal() || ahead.peek().is_none() {
                break;
            }
            (self.tokens, is_title) = (ahead.clone(), true);
        }
        is_title
    }

    /// Comments above a game's tags belong to no move.
    fn skip_preamble(&mut self) {
        let mut ahead = self.tokens.clone();
        while ahead.next_if(|(_, token)| matches!(token, Token::Comment(_))).is_some() {}
        if ahead.peek().is_some_and(is_header) {
            self.tokens = ahead;
        }
    }

    fn skip_moves(&mut self) {
        while self.tokens.next_if(|token| !is_header(token)).is_some() {}
    }

    /// What is left of a bad game without tags.
    fn skip_bare_moves(&mut self) {
        let is_word = |token: &Token, test: fn(&str) -> bool| matches!(token, Token::Word(word) if test(word));
        while let Some((_, token)) =
            self.tokens.next_if(|it| !is_header(it) && !is_word(&it.1, is_first_number))
            && !is_word(&token, |word| Score::read(word).is_some())
        {}
    }

    fn next_game(&mut self) -> Option<Result<Record, ReadError>> {
        self.skip_title();
        self.skip_preamble();
        let (line, mut is_bare) = (self.tokens.peek()?.0, false);
        let record = self.read_tags().and_then(|tags| {
            let start = start(&tags, self.usual).map_err(|cause| ReadError { line, cause })?;
            let grower = Grower::new(start, tags.is_yes(dialect::SWAPPED));
            is_bare = tags.0.is_empty();
            let Moves { grower, tags, .. } =
                self.read_moves(Moves { grower, tags, forks: Vec::new(), has_ended: false })?;
            let (tree, game) = grower.finish();
            Ok(Record { line, tags, tree, game })
        });
        Some(
            record
                .inspect_err(|_| if is_bare { self.skip_bare_moves() } else { self.skip_moves() }),
        )
    }

    /// A tag that comes again begins the next game, for one may have no moves.
    fn read_tags(&mut self) -> Result<Tags, ReadError> {
        let (mut tags, mut fault) = (Tags::default(), None);
        while let Some((line, token)) = self.tokens.next_if(|token| match token {
            (_, Token::Tag { name, .. }) => tags.get(name).is_none(),
            other => is_header(other),
        }) {
            let cause = match token {
                Token::Tag { name, value } if tags.0.len() < MAX_TAGS => {
                    tags.0.push((name, value));
                    continue;
                }
                Token::BrokenTag(text) => {
                    Message::new("record-broken-tag").with("text", Arg::quote(text))
                }
                _ => Message::new("record-many-tags").with("most", MAX_TAGS),
            };
            fault.get_or_insert(ReadError { line, cause });
        }
        tags.standardise();
        fault.map_or(Ok(tags), Err)
    }

    /// Without tags, a result or a new move 1 sets one game off from the next.
    fn read_moves(&mut self, mut moves: Moves) -> Result<Moves, ReadError> {
        let is_untagged = moves.tags.0.is_empty();
        let is_next_game = |moves: &Moves, token: &(usize, Token)| {
            is_header(token)
                || (is_untagged
                    && matches!(token.1, Token::Word(word) if moves.is_renumbered(word)))
        };
        while let Some((line, token)) = self.tokens.next_if(|token| !is_next_game(&moves, token)) {
            let next = self.tokens.peek();
            let (is_last, ends_line) =
                (next.is_none_or(|it| is_next_game(&moves, it)), next.is_none_or(|it| it.0 > line));
            let is_result = matches!(token, Token::Word(word) if Score::read(word).is_some());
            let may_be_end =
                moves.forks.is_empty() && (is_result || matches!(token, Token::Word("?" | "*")));
            let is_end = may_be_end
                && (is_last || (is_untagged && is_result) || (ends_line && self.skip_title()));
            // In the place of the result, a question mark says that there is none.
            if is_result || !is_end {
                moves.read(line, token).map_err(|cause| ReadError { line, cause })?;
            }
            if is_end {
                break;
            }
        }
        match moves.forks.first() {
            Some(fork) => {
                Err(ReadError { line: fork.line, cause: Message::new("record-open-variation") })
            }
            None => Ok(moves),
        }
    }
}

/// A game whose moves are being read.
struct Moves {
    grower: Grower,
    tags: Tags,
    /// The variations that are open.
    forks: Vec<Fork>,
    has_ended: bool,
}

struct Fork {
    line: usize,
    /// The moves before the variation, and the one that it stands in for.
    plies: usize,
    replaced: Vec<usize>,
}

impl Moves {
    fn read(&mut self, line: usize, token: Token) -> Result<(), Message> {
        match token {
            Token::VariationStart if self.forks.len() == MAX_NESTING => {
                return Err(Message::new("record-deep").with("most", MAX_NESTING));
            }
            Token::VariationStart => {
                let plies =
                    self.grower.game().plies().checked_sub(1).filter(|_| !self.grower.is_at_fork());
                let plies = plies.ok_or(Message::new("record-empty-variation"))?;
                self.forks.push(Fork { line, plies, replaced: self.grower.back_to(plies) });
                self.grower.fork();
            }
            Token::VariationEnd => {
                let fork = self.forks.pop().ok_or(Message::new("record-stray-bracket"))?;
                self.grower.back_to(fork.plies);
                self.grower.resume(fork.replaced);
            }
            Token::Comment(text) => match rings::take(text).filter(|_| !self.grower.is_at_fork()) {
                Some((text, rings)) => {
                    self.grower.node().rings.extend(rings);
                    self.grower.comment(&text);
                }
                None => self.grower.comment(text),
            },
            Token::Word(word) => return self.read_word(word),
            Token::DoubtfulComment => return Err(Message::new("record-semicolon")),
            _ => return Err(Message::new("record-open-comment")),
        }
        Ok(())
    }

    /// Whether `word` numbers a first move, though that has been made.
    fn is_renumbered(&self, word: &str) -> bool {
        is_first_number(word)
            && self.forks.is_empty()
            && self.grower.game().plies() >= self.grower.game().seats()
    }

    fn read_word(&mut self, word: &str) -> Result<(), Message> {
        if self.is_renumbered(word) {
            return Err(Message::new("record-renumbered"));
        }
        let text = bare_move(word);
        let is_ending =
            |text: &str| ["resign", "forfeit"].iter().any(|it| it.eq_ignore_ascii_case(text));
        match (Score::read(word), text) {
            (Some(_), _) if !self.forks.is_empty() => self.grower.comment(word),
            (Some(score), _) => return self.read_result(word, score),
            (_, Some(text)) if is_ending(text) && !self.forks.is_empty() => {
                self.grower.comment(text)
            }
            (_, Some(text)) if is_ending(text) => {
                self.has_ended = true;
                if self.tags.get("Termination").is_none() {
                    self.tags.set("Termination", dialect::termination(text));
                }
            }
            (_, Some(text)) if self.has_ended && self.forks.is_empty() => {
                return Err(Message::new("record-after-result").with("text", Arg::quote(text)));
            }
            (_, Some(text)) => self.grower.play(text)?,
            (_, None) => {}
        }
        let has_move = self.grower.game().plies() > 0 && !self.grower.is_at_fork();
        self.grower.node().glyphs.extend(glyph_of(word).filter(|_| has_move));
        Ok(())
    }

    fn read_result(&mut self, word: &str, score: Score) -> Result<(), Message> {
        self.has_ended = true;
        match self.tags.get("Result").map(|tag| (tag, Score::read(tag))) {
            Some((tag, Some(tagged))) if tagged != score => {
                return Err(Message::new("record-two-results").with("tag", tag).with("text", word));
            }
            Some((_, Some(_))) => {}
            _ => self.tags.set("Result", word),
        }
        Ok(())
    }
}

fn start(tags: &Tags, usual: &Spec) -> Result<Game, Message> {
    let spec = match (tags.get("Rules"), tags.get("Game")) {
        (Some(spec), _) => spec.parse::<Spec>().map_err(|error| error.message())?,
        (None, Some(name)) => dialect::spec(name, tags.is_yes("Rated"))?,
        (None, None) => usual.clone(),
    };
    spec.start_from(tags.get("Position")).map_err(|error| error.message())
}
