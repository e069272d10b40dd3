//! A file that begins as SGF does.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| kavics_fuzz::read_and_write(&[b"(;", bytes].concat()));
