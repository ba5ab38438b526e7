//! Turns a sound chip's signal into samples at the rate of the host's audio device.

mod kernel;
mod resampler;

pub use resampler::Resampler;
