use std::fmt;

use kavics_text::Message;

use crate::grid::{Grid, Point};

/// A stone, or the choice of colour in an opening. It displays in its notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Under `choice`, `spend` of the pairs that the stone takes come off the opponent's tally.
    Place { point: Point, spend: u8 },
    /// The chooser plays on with the colour that it has.
    Keep,
    /// The seats exchange colours.
    Swap,
}

impl Move {
    /// A stone that adds all its captures to the mover's tally.
    #[inline]
    pub const fn at(point: Point) -> Move {
        Move::Place { point, spend: 0 }
    }

    pub(super) fn read(text: &str, grid: Grid) -> Result<Move, Illegal> {
        if text.eq_ignore_ascii_case("keep") {
            return Ok(Move::Keep);
        }
        if text.eq_ignore_ascii_case("swap") {
            return Ok(Move::Swap);
        }
        let (point, spend) = match text.split_once('/') {
            None => (text, Some(0)),
            Some((point, pairs)) => (point, pairs.parse().ok().filter(|&pairs| pairs > 0)),
        };
        let ((column, row), spend) =
            Point::read_coordinates(point).zip(spend).ok_or(Illegal::Unreadable)?;
        Ok(Move::Place { point: grid.point(column, row).ok_or(Illegal::OffBoard)?, spend })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place { point, spend: 0 } => point.fmt(f),
            Move::Place { point, spend } => write!(f, "{point}/{spend}"),
            Move::Keep => f.write_str("keep"),
            Move::Swap => f.write_str("swap"),
        }
    }
}

/// The rule that a refused move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    OffBoard,
    Occupied,
    /// The stone has to go on this point.
    NotTheCentre(Point),
    TooNearTheCentre,
    InLineWithTheCentre,
    MustChooseColour,
    NoColourToChoose,
    /// Pairs are spent without the option `choice`.
    NoChoiceRule,
    /// More pairs are spent than the stone takes.
    TooFewPairs,
    /// More pairs are spent than the opponent's tally has.
    TallyTooLow,
    /// Under `duty`.
    IgnoresWinningPoint,
    /// Under `duty`.
    IgnoresOpenThree,
}

impl From<Illegal> for Message {
    fn from(illegal: Illegal) -> Message {
        Message::new(match illegal {
            Illegal::Unreadable => "pente-illegal-unreadable",
            Illegal::OffBoard => "illegal-off-board",
            Illegal::Occupied => "illegal-occupied",
            Illegal::NotTheCentre(centre) => {
                return Message::new("pente-illegal-centre").with("centre", centre.to_string());
            }
            Illegal::TooNearTheCentre => "pente-illegal-near",
            Illegal::InLineWithTheCentre => "pente-illegal-in-line",
            Illegal::MustChooseColour => "pente-illegal-must-choose",
            Illegal::NoColourToChoose => "pente-illegal-no-colour",
            Illegal::NoChoiceRule => "pente-illegal-no-choice",
            Illegal::TooFewPairs => "pente-illegal-few-pairs",
            Illegal::TallyTooLow => "pente-illegal-low-tally",
            Illegal::IgnoresWinningPoint => "pente-illegal-duty-win",
            Illegal::IgnoresOpenThree => "pente-illegal-duty-three",
        })
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(*self).fmt(f)
    }
}

impl std::error::Error for Illegal {}
