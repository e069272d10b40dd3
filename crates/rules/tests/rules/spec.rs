use kavics_rules::{Spec, catalogue};

fn spec(text: &str) -> Spec {
    text.parse().unwrap()
}

#[test]
fn options_override_the_preset_and_only_differences_are_written() {
    assert_eq!(spec("pente-mtte:choice=no,size=19").to_string(), "pente-mtte:choice=no");
    assert_eq!(spec("pente-mtte:choice=no"), spec("pente:breakable=yes,opening=tournament"));
    assert_eq!(spec("dk-pente").expanded().to_string(), "pente:captures=both,opening=d-org");
}

#[test]
fn case_and_spaces_do_not_matter() {
    assert_eq!(spec(" Pente: SIZE = 15, Opening=Free,").to_string(), "pente:size=15,opening=free");
}

#[test]
fn every_preset_round_trips() {
    for preset in catalogue::presets() {
        assert_eq!(spec(&preset.expanded().to_string()), preset);
    }
}

#[test]
fn a_refusal_gives_the_reason() {
    for (text, reason) in [
        ("chess", "no game called “chess”"),
        ("pente:colour=red", "no option “colour”; its options are size, board"),
        ("pente:size=13", "size cannot be “13”; it takes 19, 15, 17"),
        ("pente:size", "“size” has no value"),
        ("pente:size=15,size=15", "size is given twice"),
        ("pente:row=4", "row=4 needs three or more players"),
        ("pente:strict=yes", "strict=yes needs three or more players"),
        ("pente-party:opening=tournament", "opening=tournament needs two players"),
        ("pente-mtte:players=3,opening=free", "breakable=yes needs two players"),
        ("keryo:choice=yes", "choice=yes needs captures=pairs"),
        ("pente:stones=K10+L11+N10+M12", "needs opening=drawn"),
        ("pente-mtte-2005:stones=K10+L11", "four points"),
        (
            "pente-mtte-2005:stones=K10+L11+M10+M12",
            "M10 is not: the third stone must be at least 3",
        ),
        ("pente-mtte-2005:stones=K10+L11+N10+swap", "SWAP is not"),
    ] {
        let message = text.parse::<Spec>().unwrap_err().to_string();
        assert!(message.contains(reason), "{text}: {message}");
    }
}
