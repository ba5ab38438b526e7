//! Plays mono samples on the default sound device.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{FromSample, SampleFormat, SizedSample};
use rtrb::{Consumer, Producer, RingBuffer};

/// The queue holds an eighth of a second, which bounds how far sound can trail the picture.
const QUEUES_A_SECOND: u32 = 8;
/// How much of the last sample is left after each missing one: a gap fades instead of clicking.
const FADE: f32 = 0.995;

pub struct Speaker {
    queue: Producer<f32>,
    sample_rate: u32,
    _stream: cpal::Stream,
}

impl Speaker {
    /// `None` on a computer with no usable sound device.
    pub fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let supported = device.default_output_config().ok()?;
        let (format, config) = (supported.sample_format(), supported.config());
        let sample_rate = config.sample_rate;
        let (queue, queued) = RingBuffer::new((sample_rate / QUEUES_A_SECOND) as usize);
        let stream = match format {
            SampleFormat::I16 => start::<i16>(&device, config, queued),
            SampleFormat::I32 => start::<i32>(&device, config, queued),
            SampleFormat::U16 => start::<u16>(&device, config, queued),
            _ => start::<f32>(&device, config, queued),
        }?;
        Some(Self {
            queue,
            sample_rate,
            _stream: stream,
        })
    }

    /// The rate at which the machine should make its samples.
    pub fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    /// What does not fit is dropped.
    pub fn play(&mut self, samples: &[i16]) {
        for &sample in samples {
            if self.queue.push(cpal::Sample::to_sample(sample)).is_err() {
                break;
            }
        }
    }
}

fn start<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    queued: Consumer<f32>,
) -> Option<cpal::Stream> {
    let channels = usize::from(config.channels);
    let mut feed = Feed::new(queued);
    let fill = move |output: &mut [T], _: &cpal::OutputCallbackInfo| {
        for frame in output.chunks_mut(channels) {
            frame.fill(T::from_sample(feed.next_sample()));
        }
    };
    // A device that fails later leaves the machine silent, as a missing one does.
    let stream = device
        .build_output_stream(config, fill, |_| {}, None)
        .ok()?;
    stream.play().ok()?;
    Some(stream)
}

/// The device's end of the queue. After running dry it waits for a reserve to build up.
struct Feed {
    queued: Consumer<f32>,
    flowing: bool,
    last: f32,
}

impl Feed {
    fn new(queued: Consumer<f32>) -> Self {
        Self {
            queued,
            flowing: false,
            last: 0.0,
        }
    }

    fn next_sample(&mut self) -> f32 {
        let reserve = self.queued.buffer().capacity() / 3;
        let ready = self.flowing || self.queued.slots() >= reserve;
        let sample = ready.then(|| self.queued.pop().ok()).flatten();
        self.flowing = sample.is_some();
        self.last = sample.unwrap_or(self.last * FADE);
        self.last
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sound_waits_for_a_reserve_and_fades_when_it_runs_dry() {
        let (mut queue, queued) = RingBuffer::new(6);
        let mut feed = Feed::new(queued);
        queue.push(0.5).unwrap();
        assert_eq!(feed.next_sample(), 0.0);
        queue.push(1.0).unwrap();
        assert_eq!([(); 3].map(|()| feed.next_sample()), [0.5, 1.0, FADE]);
    }
}
