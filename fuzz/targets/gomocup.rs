//! What a manager sends to `kavics engine`, and the description of an engine in a match.
#![no_main]

use std::io::{self, Cursor};

use kavics_engine::arena::Contender;
use kavics_engine::{Limits, gomocup};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    text.parse::<Contender>().ok();
    // These would lift the limit below, or start threads.
    if ["max_node", "thread_num"].iter().any(|key| text.to_lowercase().contains(key)) {
        return;
    }
    let spec =
        ["gomoku", "pente-mtte", "swap2-pente"][bytes.len() % 3].parse().expect("it is a game");
    gomocup::serve(spec, Limits::nodes(20), Cursor::new(bytes.to_vec()), io::sink())
        .expect("a sink takes all");
});
