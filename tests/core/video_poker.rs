//! The example, against the returns that the Wizard of Odds gives.

#[allow(dead_code)]
#[path = "../../examples/video_poker.rs"]
mod example;

#[test]
fn both_pay_tables_return_what_is_known() {
    let rounded = |(paid, bet): (u64, u64)| format!("{:.6}", paid as f64 / bet as f64);
    assert_eq!(rounded(example::best_return(example::jacks_or_better())), "0.995439");
    assert_eq!(rounded(example::best_return(example::deuces_wild())), "1.007620");
}
