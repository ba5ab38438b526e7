//! Decides where each code is replaced, and fits the codes to what they cover.

use std::sync::LazyLock;

use super::code::{self, Counts, Lengths};
use super::fields::Field;
use super::format::{Code, ORDER, SYMBOLS};
use super::image::{CHUNKS, MEMORY_SIZE};
use super::prices::Prices;

/// What a new code costs beside its description: its order, and the time to build its tables.
const BITS_PER_CODE: f32 = 80.0;
/// The rough estimate charges this for each symbol used. It errs low, so as to split too often.
const BITS_PER_SYMBOL: f32 = 1.2;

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

/// Chunks in a row, and the counts of the symbols in them.
struct Stretch {
    first_chunk: usize,
    counts: Counts,
}

fn editions(code: Code, counts: &[Counts]) -> Vec<Edition> {
    let chunks = counts.iter().enumerate();
    let used = chunks.filter(|&(chunk, counts)| chunk == 0 || *counts != [0; SYMBOLS]);
    let stretches = used.map(|(first_chunk, &counts)| Stretch {
        first_chunk,
        counts,
    });
    // The good estimate is too slow to try on every range of chunks.
    let stretches = join(stretches.collect(), |counts| {
        rough_bits(&counts[..code.alphabet()])
    });
    let stretches = join(stretches, |counts| code::estimated_bits(code, counts));
    let edition = |Stretch {
                       first_chunk,
                       mut counts,
                   }| {
        if code == Code::AfterMatch {
            // The orders that bring the other codes are written in this one.
            counts[usize::from(ORDER)] += Code::ALL.len() as u32;
        }
        let lengths = code::fit(code, &counts);
        Edition {
            first_chunk,
            lengths,
        }
    };
    stretches.into_iter().map(edition).collect()
}

/// Joins neighbours so that the total of `bits`, with one code for each, is least.
fn join(mut stretches: Vec<Stretch>, bits: impl Fn(&Counts) -> f32) -> Vec<Stretch> {
    // For each number of stretches: the least bits for them, and where their last code starts.
    let mut best = vec![(0.0, 0)];
    for end in 1..=stretches.len() {
        let mut sum = [0; SYMBOLS];
        let options = (0..end).rev().map(|start| {
            add(&mut sum, &stretches[start].counts);
            (best[start].0 + bits(&sum) + BITS_PER_CODE, start)
        });
        best.extend(options.min_by(|a: &(f32, _), b| a.0.total_cmp(&b.0)));
    }
    let mut joined = Vec::new();
    while !stretches.is_empty() {
        let group = stretches.drain(best[stretches.len()].1..);
        joined.extend(group.reduce(|mut first, next| {
            add(&mut first.counts, &next.counts);
            first
        }));
    }
    joined.reverse();
    joined
}

fn add(sum: &mut Counts, counts: &Counts) {
    sum.iter_mut()
        .zip(counts)
        .for_each(|(sum, count)| *sum += count);
}

/// The entropy, and a guess at the description.
fn rough_bits(counts: &[u32]) -> f32 {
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
    n_log_n[total] - sum + BITS_PER_SYMBOL * f32::from(used)
}
