//! The search's parameters. `cargo lab tune` improves them by matches.

use kavics_rules::pente::{Breakable, Captures, Pente};

use crate::Weight;

/// Depth is counted in these parts of a ply.
pub(super) const PLY: i32 = 16;

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident: $plain:literal, $breakable:literal, $captureless:literal;)*) => {
        #[derive(Clone, Copy)]
        pub(super) struct Tuning {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Tuning {
            /// The built-in values for these rules.
            pub fn weights(rules: &Pente) -> &'static [Weight] {
                match (rules.captures(), rules.breakable()) {
                    (Captures::None, _) => &[$((stringify!($name), $captureless),)*],
                    (_, Breakable::No) => &[$((stringify!($name), $plain),)*],
                    _ => &[$((stringify!($name), $breakable),)*],
                }
            }

            /// `values` take the place of the built-in ones.
            pub fn new(rules: &Pente, values: Option<&[i32]>) -> Tuning {
                let built_in = Tuning::weights(rules).iter().map(|&(_, value)| value);
                let mut values = built_in.enumerate().map(|(index, own)| values.map_or(own, |values| values[index]));
                Tuning { $($name: values.next().expect("each has a value"),)* }
            }
        }
    };
}

// With captures; with rows that they can break, too; and without captures.
tuning! {
    /// The depth that a forced reply costs.
    forced_cost: 2, 4, 3;
    /// The depth that the reply to an open three costs.
    threatened_cost: 9, 9, 5;
    /// A position this far above beta, and so much more for each ply, is not searched.
    lead: 15, 15, 15;
    lead_a_ply: 68, 68, 53;
    /// What a mover who is threatened needs on top of that.
    lead_threatened: 156, 156, 314;
    /// This far below alpha, and so much more for each ply squared, only forcing moves are tried.
    despair: 210, 210, 77;
    despair_a_ply: 103, 103, 172;
    /// How many moves are tried, in sixteenths, and how many more for each ply.
    width: 65, 65, 20;
    width_a_ply: 24, 24, 14;
    /// The most surprise that a move which is tried may have, and how much more for each ply.
    surprise: 859, 859, 1196;
    surprise_a_ply: 301, 301, 198;
    /// How much that limit falls for each 16 points below alpha.
    surprise_behind: 25, 25, 0;
    /// What reduces a move, in 256ths of a ply: the logarithms of depth and rank multiplied, each
    /// unit of surprise, and each unit of surprise times the logarithm of depth.
    reduce_late: 67, 67, 73;
    reduce_surprise: 61, 61, 79;
    reduce_surprise_deep: 10, 10, 15;
    /// What reduces a forced reply, times the logarithm of its rank.
    reduce_defence: 0, 16, 0;
    /// The reduction's offset: always, on the principal line, and for a mover who is threatened.
    spare: 11, 11, 10;
    spare_principal: 10, 10, 15;
    spare_threatened: 6, 6, 2;
    /// What a position loses in depth when no move is remembered for it.
    unknown_cost: 6, 6, 11;
    /// A remembered move is extended when all others fall this far short, for each ply.
    singular_margin: 3, 3, 38;
    singular_extension: 10, 10, 15;
    singular_depth: 117, 117, 160;
    /// The most that experience adds to a priority, and what the last refutations add: at this ply,
    /// and of this stone.
    experience: 1047, 1047, 1281;
    killer: 275, 275, 457;
    counter: 336, 336, 284;
    /// How many forcing moves may follow the main search.
    attacks: 3, 1, 16;
    /// What such a move has to gain. The evaluation has counted on it already.
    attack_toll: 80, 80, 0;
}
