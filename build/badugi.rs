//! Badugi's classes: each is a set of one to four ranks, as a mask with the ace in bit 0.

use crate::classes::WEAKEST;
use crate::key::RANK_MASKS;
use std::cmp::Reverse;

/// The strength of each mask, and the mask of each strength from the weakest up.
pub fn tables() -> (Vec<u16>, Vec<u16>) {
    let mut masks: Vec<u16> = (1..RANK_MASKS as u16).filter(|m| m.count_ones() <= 4).collect();
    // More cards win, then the lower top card, and so on down: that is, the smaller mask.
    masks.sort_by_key(|&mask| (mask.count_ones(), Reverse(mask)));
    let mut by_mask = vec![WEAKEST; RANK_MASKS];
    for (&mask, strength) in masks.iter().zip(WEAKEST..) {
        by_mask[usize::from(mask)] = strength;
    }
    (by_mask, masks)
}
