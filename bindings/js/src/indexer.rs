//! Hands numbered up to suits. The numbers pass as doubles, which hold them exactly.

use crate::fault::Result;
use crate::json::game;
use primehand::isomorphism;
use primehand::request::{Error, ErrorKind};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Indexer(isomorphism::Indexer);

#[wasm_bindgen]
impl Indexer {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str, rounds: &[usize]) -> Result<Self> {
        let indexer = isomorphism::Indexer::for_game(game(request)?, rounds)?;
        if indexer.size() >= 1 << f64::MANTISSA_DIGITS {
            let cause = "these rounds make too many classes for a JavaScript number to tell apart";
            return Err(Error::new(ErrorKind::BadArgument, cause).into());
        }
        Ok(Self(indexer))
    }

    pub fn size(&self) -> f64 {
        self.0.size() as f64
    }

    pub fn index(&self, cards: &[u8], out: &mut [f64]) -> Result<()> {
        let mut indices = vec![0; out.len()];
        self.0.batch().index(cards, &mut indices)?;
        out.iter_mut().zip(indices).for_each(|(out, index)| *out = index as f64);
        Ok(())
    }

    pub fn cards(&self, indices: &[f64], cards: &mut [u8]) -> Result<()> {
        Ok(self.0.batch().cards(&whole(indices), cards)?)
    }

    pub fn multiplicity(&self, indices: &[f64], counts: &mut [u8]) -> Result<()> {
        Ok(self.0.batch().multiplicity(&whole(indices), counts)?)
    }
}

fn whole(indices: &[f64]) -> Vec<u64> {
    indices.iter().map(|&index| index as u64).collect()
}
