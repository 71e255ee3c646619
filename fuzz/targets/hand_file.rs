#![no_main]

#[expect(dead_code, reason = "each target runs one check")]
#[path = "../../tests/readers/checks.rs"]
mod checks;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    checks::hand_file(bytes);
});
