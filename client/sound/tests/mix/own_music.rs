//! The player's own files. Each is a tone, written by the test.

use std::f64::consts::TAU;
use std::fs;
use std::path::Path;

use gobsmack_sound::Music;
use hound::{SampleFormat, WavSpec, WavWriter};

use crate::device::{Frame, RATE, TestDevice, frames, level, peak, wait_until};

#[derive(Clone, Copy)]
struct Tone {
    pitch: f64,
    rate: u32,
    channels: u16,
    seconds: u32,
    height: f64,
}

/// At -23 dBFS.
const TONE: Tone = Tone { pitch: 440.0, rate: RATE, channels: 2, seconds: 4, height: 0.1 };

impl Tone {
    fn write(self, file: &Path) {
        let channels = self.channels;
        let sample_rate = self.rate;
        let sample_format = SampleFormat::Int;
        let spec = WavSpec { channels, sample_rate, bits_per_sample: 16, sample_format };
        let mut wav = WavWriter::create(file, spec).unwrap();
        for frame in 0..self.seconds * self.rate {
            let wave = (TAU * self.pitch * f64::from(frame) / f64::from(self.rate)).sin();
            (0..channels)
                .for_each(|_| wav.write_sample((wave * self.height * 32767.0) as i16).unwrap());
        }
        wav.finalize().unwrap();
    }
}

fn playing_folder(folder: &Path) -> TestDevice {
    let mut device = TestDevice::new();
    device.mixer.set_music_folder(folder.into()).unwrap();
    device
}

/// The test can outrun the decoder, so silence is left out.
fn sound(device: &mut TestDevice, seconds: f32) -> Vec<Frame> {
    let mut heard = Vec::new();
    while heard.len() < frames(seconds) {
        wait_until(|| {
            let more = device.render_while(0.05, |mixer| mixer.music(Music::Menu));
            heard.extend(more.iter().filter(|frame| **frame != [0.0; 2]));
            peak(&more) > 0.0
        });
    }
    heard
}

fn second(sound: &[Frame], from: f32) -> &[Frame] {
    &sound[frames(from)..frames(from + 1.0)]
}

#[track_caller]
fn assert_pitch(second: &[Frame], pitch: f64) {
    for ear in 0..2 {
        let rises = second.windows(2).filter(|pair| pair[0][ear] < 0.0 && pair[1][ear] >= 0.0);
        let heard = rises.count() as f64;
        assert!((heard / pitch - 1.0).abs() < 0.015, "{heard} Hz for {pitch}");
    }
}

fn skipped(device: &mut TestDevice) -> Vec<String> {
    let named = |it: gobsmack_sound::SkippedFile| {
        format!("{}: {}", it.file.file_name().unwrap().display(), it.cause)
    };
    device.mixer.skipped().map(named).collect()
}

#[test]
fn files_of_any_rate_and_channels_play_in_turn_at_their_pitch_with_fades_between() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("c album")).unwrap();
    Tone { rate: 8_000, channels: 1, ..TONE }.write(&folder.path().join("a.wav"));
    Tone { rate: 44_100, pitch: 661.0, ..TONE }.write(&folder.path().join("B é.WAV"));
    Tone { rate: 192_000, pitch: 997.0, ..TONE }.write(&folder.path().join("c album/1.Wav"));
    let heard = sound(&mut playing_folder(folder.path()), 15.0);
    for (start, pitch) in [(0.0, 440.0), (4.0, 661.0), (8.0, 997.0), (12.0, 440.0)] {
        assert_pitch(second(&heard, start + 1.5), pitch);
        assert!((level(second(&heard, start + 1.5)) + 23.0).abs() < 0.3);
        let seam = &heard[frames((start - 0.1f32).max(0.0))..frames(start + 0.1)];
        assert!(level(seam) < -55.0, "{} dB at {start} s", level(seam));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn mp3_ogg_and_flac_play_as_wav_does() {
    let folder = tempfile::tempdir().unwrap();
    let scratch = tempfile::tempdir().unwrap();
    let wav = scratch.path().join("tone.wav");
    for (encoder, options, name, tone) in [
        ("lame", &["--tt", "A title", "--add-id3v2"][..], "1.MP3", Tone { rate: 44_100, ..TONE }),
        ("lame", &["-t"], "2.mp3", Tone { rate: 22_050, channels: 1, pitch: 661.0, ..TONE }),
        ("oggenc", &["-o"], "3.Ogg", Tone { rate: 32_000, channels: 1, pitch: 997.0, ..TONE }),
        (
            "flac",
            &["--tag=TITLE=Four", "-o"],
            "4.flac",
            Tone { rate: 96_000, pitch: 330.0, ..TONE },
        ),
    ] {
        tone.write(&wav);
        let mut command = std::process::Command::new(encoder);
        command.arg(&wav).args(options).arg(folder.path().join(name));
        assert!(command.output().expect("the encoder is installed").status.success());
    }
    let mut device = playing_folder(folder.path());
    let heard = sound(&mut device, 15.0);
    for (from, pitch) in [(1.5, 440.0), (5.5, 661.0), (9.5, 997.0), (13.5, 330.0)] {
        assert_pitch(second(&heard, from), pitch);
    }
    assert_eq!(skipped(&mut device), [""; 0]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_chained_ogg_file_plays_every_stream() {
    let folder = tempfile::tempdir().unwrap();
    let scratch = tempfile::tempdir().unwrap();
    let wav = scratch.path().join("tone.wav");
    let mut chained = Vec::new();
    for (serial, tone) in [("1", TONE), ("2", Tone { rate: 32_000, pitch: 661.0, ..TONE })] {
        tone.write(&wav);
        let mut oggenc = std::process::Command::new("oggenc");
        oggenc.arg(&wav).args(["--serial", serial, "-o", "-"]);
        chained.extend(oggenc.output().expect("the encoder is installed").stdout);
    }
    fs::write(folder.path().join("radio.ogg"), chained).unwrap();
    let heard = sound(&mut playing_folder(folder.path()), 7.0);
    assert_pitch(second(&heard, 1.5), 440.0);
    assert_pitch(second(&heard, 5.5), 661.0);
}

#[test]
fn a_file_that_cannot_be_read_is_skipped_and_named_once() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.mp3", "cover.jpg", "._b.wav"] {
        fs::write(folder.path().join(name), "not music").unwrap();
    }
    Tone { seconds: 0, ..TONE }.write(&folder.path().join("b.wav"));
    TONE.write(&folder.path().join("c.wav"));
    let mut device = playing_folder(folder.path());
    assert_pitch(second(&sound(&mut device, 7.0), 5.5), 440.0);
    let named = ["a.mp3: it is not mp3, FLAC, wav or Ogg Vorbis", "b.wav: it holds no sound"];
    assert_eq!(skipped(&mut device), named);
}

#[test]
fn the_soundtrack_plays_until_there_is_a_file_that_can_be_read() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ogg"), "OggS").unwrap();
    let mut device = playing_folder(folder.path());
    let soundtrack = level(second(&sound(&mut TestDevice::new(), 3.0), 2.0));
    assert!((level(second(&sound(&mut device, 3.0), 2.0)) - soundtrack).abs() < 0.01);
    assert_eq!(skipped(&mut device).len(), 1);

    Tone { height: 0.01, ..TONE }.write(&folder.path().join("a.ogg"));
    wait_until(|| level(&sound(&mut device, 0.5)) < -42.0);
    assert!(level(&sound(&mut device, 4.0)) < -42.0);
}

#[test]
fn a_loud_record_is_brought_down_to_the_soundtrack_and_is_ducked_like_it() {
    let folder = tempfile::tempdir().unwrap();
    Tone { height: 0.95, seconds: 12, ..TONE }.write(&folder.path().join("a.wav"));
    let mut device = playing_folder(folder.path());
    let heard = sound(&mut device, 6.0);
    assert!(heard.chunks(frames(0.5)).all(|stretch| level(stretch) < -16.5));
    device.mixer.duck(true);
    let drop = level(second(&heard, 5.0)) - level(second(&sound(&mut device, 2.0), 1.0));
    assert!((drop - 12.0).abs() < 0.2, "{drop}");
}

#[test]
fn danger_leaves_a_record_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    Tone { pitch: 3000.0, seconds: 12, ..TONE }.write(&folder.path().join("a.wav"));
    let mut device = playing_folder(folder.path());
    let before = level(second(&sound(&mut device, 3.0), 2.0));
    device.mixer.set_danger(0.0);
    assert!((level(second(&sound(&mut device, 4.0), 3.0)) - before).abs() < 0.05);
}
