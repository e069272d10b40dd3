//! A spec, a position and moves, each on a line.
#![no_main]

use kavics_rules::Spec;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let (spec, position) =
        (lines.next().unwrap_or_default(), lines.next().filter(|line| !line.is_empty()));
    let Ok(mut game) = spec.parse::<Spec>().and_then(|spec| spec.start_from(position)) else {
        return;
    };
    for notation in lines.flat_map(str::split_whitespace) {
        game.play(notation).ok();
    }
    if let Some(action) = game.legal().pop() {
        game.play(&action.notation).expect("it is legal");
    }
    game.view();
    game.spec().start_from(Some(&game.position_text())).ok();
});
