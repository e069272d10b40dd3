//! Any file of records, and lists of openings.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    kavics_fuzz::read_and_write(bytes);
    let start =
        "pente".parse::<kavics_rules::Spec>().and_then(|spec| spec.start()).expect("it is a game");
    kavics_records::openings::read(&String::from_utf8_lossy(bytes), &start).for_each(drop);
});
