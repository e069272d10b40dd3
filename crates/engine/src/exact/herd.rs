//! The question in the source's footnote: how few cows can trap both leopards?

use kavics_rules::classic::leopards::Leopards;
use kavics_rules::classic::{Bits, Classic, Square};
use kavics_rules::{Game, Rules, Spec};

/// The fewest cows that leave the leopards no move on one pair of points.
pub struct Trap {
    /// How many cows it takes.
    pub cows: u32,
    /// The finished game, as the rules judge it.
    pub game: Game,
}

/// The smallest trap for each pair of points that the herd is large enough for, the smallest first.
///
/// A leopard is stuck only if every neighbour is taken, and so is the point behind every cow beside
/// it. Each of those needs a cow unless the other leopard stands there, and no other cow helps.
pub fn smallest_traps() -> Vec<Trap> {
    let spec: Spec = "leopards:captures=24".parse().expect("the spec is sound");
    let rules = Leopards::new(&spec).expect("the spec is sound");
    let layout = rules.layout();
    let names =
        |squares: Bits| squares.map(|square| layout.name(square)).collect::<Vec<_>>().join(",");
    let trap = |leopards: Bits| {
        let behind = |leopard: Square| {
            rules
                .jumps(leopard)
                .iter()
                .filter(|jump| !leopards.has(jump.0))
                .map(|jump| jump.1)
                .collect::<Bits>()
        };
        let cows = (layout.around(leopards) | leopards.map(behind).collect()) - leopards;
        let game = spec.start_from(Some(&format!("{}/{} 1", names(leopards), names(cows)))).ok();
        game.filter(|game| game.turn().outcome().is_some())
            .map(|game| Trap { cows: cows.count(), game })
    };
    let pairs = layout.all().into_iter().flat_map(|one| {
        layout
            .all()
            .into_iter()
            .filter(move |&other| other > one)
            .map(move |other| Bits::from_iter([one, other]))
    });
    let mut traps: Vec<Trap> = pairs.filter_map(trap).collect();
    traps.sort_by_key(|trap| trap.cows);
    traps
}
