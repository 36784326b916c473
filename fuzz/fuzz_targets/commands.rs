#![no_main]

libfuzzer_sys::fuzz_target!(|lines: &str| checks::commands(lines));
