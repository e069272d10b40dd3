use kavics_records::rulebook::{self, Block};
use kavics_rules::catalogue::FAMILIES;
use kavics_text::Lang;

#[test]
fn both_languages_show_the_same_legal_diagrams() {
    for family in FAMILIES {
        let [english, hungarian] = Lang::ALL.map(|lang| {
            let diagrams =
                rulebook::page(family, lang).into_iter().filter_map(|block| match block {
                    Block::Diagram(diagram) => {
                        Some((diagram.view(diagram.first_ply), diagram.game.key(), diagram.board))
                    }
                    Block::Markdown(_) => None,
                });
            diagrams.collect::<Vec<_>>()
        });
        assert!(english.len() >= 2 && english == hungarian, "{}", family.name());
    }
}
