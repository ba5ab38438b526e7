use crate::rig::Rig;
use std::f64::consts::TAU;

const RATE: f64 = 48_000.0;
/// A voice's pitch at frequency register value `$1000`.
const PITCH: f64 = 985_248.0 / 4096.0;

/// Half a second of a program's sound, after half a second to settle.
fn record(source: &str) -> Vec<f64> {
    let mut rig = Rig::new(&format!(
        "
        !macro voice .number, .frequency, .waveform {{
            +vector $d400 + 7 * .number, .frequency : +put $d403 + 7 * .number, 8
            +put $d406 + 7 * .number, $f0 : +put $d404 + 7 * .number, .waveform + 1
        }}
        +put $d011, 0 : +put $d418, 15
        {source}
        jmp *"
    ));
    rig.machine.set_sound(true);
    rig.run_frames(25);
    rig.machine.take_samples();
    rig.run_frames(25);
    rig.machine
        .take_samples()
        .into_iter()
        .map(f64::from)
        .collect()
}

/// The amplitude at one frequency.
fn level(samples: &[f64], hertz: f64) -> f64 {
    let sum = |wave: fn(f64) -> f64| {
        samples
            .iter()
            .zip(0..)
            .map(|(sample, n)| sample * wave(TAU * hertz * f64::from(n) / RATE))
            .sum::<f64>()
    };
    2.0 * sum(f64::sin).hypot(sum(f64::cos)) / samples.len() as f64
}

#[test]
fn volume_samples_are_heard_over_three_voices() {
    let voices = "+voice 0, $1000, $20 : +voice 1, $1400, $40 : +voice 2, $1900, $10";
    let played = record(&format!(
        "
        {voices}
        +vector $fffe, irq : +vector $dc04, 239 : +put $dc0d, $81 : +put $dc0e, $11 : cli : jmp *
        irq inx : txa : and #7 : tay : lda wave, y : sta $d418 : bit $dc0d : rti
        wave !byte 8, 13, 15, 13, 8, 3, 1, 3"
    ));
    let sample_pitch = 985_248.0 / 240.0 / 8.0;
    assert!(level(&played, sample_pitch) > level(&played, PITCH));
    assert!(level(&played, sample_pitch) > 10.0 * level(&record(voices), sample_pitch));
}

#[test]
fn a_pulse_sweep_brings_in_the_even_harmonics() {
    let square = record("+voice 0, $1000, $40");
    let swept = record(
        "+voice 0, $1000, $40\n- +wait 100 : +wait 101 : inx : txa : and #3 : ora #4 : sta $d403 : jmp -",
    );
    assert!(level(&square, PITCH) > 1000.0);
    assert!(level(&swept, 2.0 * PITCH) > 10.0 * level(&square, 2.0 * PITCH));
}

#[test]
fn noise_is_loud_and_has_no_pitch() {
    let noise = record("+voice 0, $4000, $80");
    let loudness =
        (noise.iter().map(|sample| sample * sample).sum::<f64>() / noise.len() as f64).sqrt();
    assert!(loudness > 1000.0);
    assert!((1..20).all(|harmonic| level(&noise, f64::from(harmonic) * PITCH) < loudness / 4.0));
}

#[test]
fn the_filter_shapes_voice_3_frame_by_frame() {
    let filtered = |routing: u8, rest: &str| {
        record(&format!(
            "+voice 2, $1000, $20 : +put $d416, $50 : +put $d417, {routing}\n{rest}"
        ))
    };
    let (plain, low, band) = (
        filtered(0, ""),
        filtered(0xf4, "+put $d418, $1f"),
        filtered(0xf4, "+put $d418, $2f"),
    );
    assert!(level(&low, 40.0 * PITCH) < level(&plain, 40.0 * PITCH) / 4.0);
    assert!(level(&band, PITCH) < level(&low, PITCH) / 2.0);

    let flat = filtered(0x04, "+put $d418, $1f");
    assert!(
        (2..30)
            .map(|n| f64::from(n) * PITCH)
            .any(|hertz| level(&low, hertz) > 1.3 * level(&flat, hertz))
    );

    let switched = filtered(
        0xf4,
        "lda #$1f : sta 2\n- +wait 100 : +wait 101 : lda 2 : eor #$30 : sta 2 : sta $d418 : jmp -",
    );
    assert!(
        (1.2 * level(&band, PITCH)..0.8 * level(&low, PITCH)).contains(&level(&switched, PITCH))
    );
}
