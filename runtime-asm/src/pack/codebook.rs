//! Decides where each code is replaced, and fits the codes to what they cover.

use std::sync::LazyLock;

use super::code::{self, Counts, Lengths};
use super::fields::Field;
use super::format::{Code, ORDER, SYMBOLS};
use super::image::{CHUNKS, MEMORY_SIZE};
use super::prices::Prices;

/// The estimated bits for a new code: its order and its time, and each symbol that it uses.
const BITS_PER_CODE: f32 = 120.0;
const BITS_PER_SYMBOL: f32 = 3.0;

/// A code, and the chunk from which it applies.
pub struct Edition {
    pub first_chunk: usize,
    pub lengths: Lengths,
}

/// The editions of each code, in order. The first applies from chunk 0.
pub struct Codebook([Vec<Edition>; Code::ALL.len()]);

impl Codebook {
    pub fn fit(fields: &[Field]) -> Self {
        let mut counts = Code::ALL.map(|_| vec![[0; SYMBOLS]; CHUNKS]);
        let mut chunk = 0;
        for field in fields {
            match *field {
                Field::Chunk(next) => chunk = next,
                Field::Symbol(code, symbol) => {
                    counts[code.index()][chunk][usize::from(symbol)] += 1
                }
                _ => {}
            }
        }
        Self(Code::ALL.map(|code| editions(code, &counts[code.index()])))
    }

    pub fn edition(&self, code: Code, chunk: usize) -> &Edition {
        let editions = &self.0[code.index()];
        &editions[editions.partition_point(|edition| edition.first_chunk <= chunk) - 1]
    }

    /// The prices in each chunk.
    pub fn prices(&self) -> Vec<Prices> {
        let codes = |chunk| Code::ALL.map(|code| &self.edition(code, chunk).lengths);
        (0..CHUNKS).map(codes).map(Prices::of_codes).collect()
    }
}

/// Splits the chunks where the estimated total is least.
fn editions(code: Code, counts: &[Counts]) -> Vec<Edition> {
    let used = |&chunk: &usize| chunk == 0 || counts[chunk] != [0; SYMBOLS];
    let chunks: Vec<usize> = (0..CHUNKS).filter(used).collect();
    // For each number of chunks: the least bits for them, and where their last edition starts.
    let mut best = vec![(0.0, 0)];
    for end in 1..=chunks.len() {
        let mut sum = [0; SYMBOLS];
        let options = (0..end).rev().map(|start| {
            add(&mut sum, &counts[chunks[start]]);
            (
                best[start].0 + estimated_bits(&sum[..code.alphabet()]),
                start,
            )
        });
        best.extend(options.min_by(|a: &(f32, _), b| a.0.total_cmp(&b.0)));
    }
    let mut editions = Vec::new();
    let mut end = chunks.len();
    while end > 0 {
        let start = best[end].1;
        let mut sum = [0; SYMBOLS];
        chunks[start..end]
            .iter()
            .for_each(|&chunk| add(&mut sum, &counts[chunk]));
        if code == Code::AfterMatch {
            // The orders that bring the other codes are written in this one.
            sum[usize::from(ORDER)] += Code::ALL.len() as u32;
        }
        editions.push(Edition {
            first_chunk: chunks[start],
            lengths: code::fit(code, &sum),
        });
        end = start;
    }
    editions.reverse();
    editions
}

fn add(sum: &mut Counts, counts: &Counts) {
    sum.iter_mut()
        .zip(counts)
        .for_each(|(sum, count)| *sum += count);
}

fn estimated_bits(counts: &[u32]) -> f32 {
    static N_LOG_N: LazyLock<Vec<f32>> = LazyLock::new(|| {
        let counts = (0..=2 * MEMORY_SIZE).map(|n| n as f32);
        counts.map(|n| n * n.max(1.0).log2()).collect()
    });
    let n_log_n = &N_LOG_N[..];
    let (mut total, mut used, mut sum) = (0, 0, 0.0);
    for &count in counts {
        total += count as usize;
        used += u16::from(count > 0);
        sum += n_log_n[count as usize];
    }
    n_log_n[total] - sum + BITS_PER_CODE + BITS_PER_SYMBOL * f32::from(used)
}
