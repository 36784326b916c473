#![no_main]

libfuzzer_sys::fuzz_target!(|route: &str| checks::link(route));
