//! A poker hand evaluator.
#![no_std]

#[allow(dead_code)]
mod tables;
