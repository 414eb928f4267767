use std::collections::HashSet;
use std::fs::File;
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use gobsmack_art::LIVERIES;
use x11rb::protocol::xproto::{KEY_PRESS_EVENT, KEY_RELEASE_EVENT};
use x11rb::protocol::xtest::ConnectionExt;
use x11rb::rust_connection::RustConnection;

const SCREEN: (usize, usize) = (1280, 720);
/// Where the hero is looked for.
const COLUMNS: Range<usize> = 400..880;
const ROWS: Range<usize> = 240..660;
/// A and D, as Xvfb numbers them.
const KEYS: [u8; 2] = [38, 40];
const BETWEEN_LOOKS: Duration = Duration::from_micros(300);
/// Several rounds of the hero's idle animation.
const LEARNING: Duration = Duration::from_secs(5);
/// Before each press the hero must be seen at rest for a time that is picked from these, in µs.
const CALM: Range<u64> = 100_000..150_000;
/// How long the hero is watched with no key pressed: three times the target.
const CONTROL: Duration = Duration::from_millis(100);
const PATIENCE: Duration = Duration::from_secs(5);

/// The pixels that have the hero's colour, counted from the first. So it stays the same when the
/// camera or the background moves.
type Shape = Vec<usize>;

struct Probe {
    x: RustConnection,
    screen: File,
    /// Where the watched rows start in that file.
    offset: u64,
    rows: Vec<u8>,
}

pub fn run() -> Result<()> {
    let [_, file, presses] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: key_probe SCREEN_FILE PRESSES");
    };
    let mut probe = Probe::open(file)?;
    let resting = [probe.learn(KEYS[0])?, probe.learn(KEYS[1])?];
    ensure!(resting[0].is_disjoint(&resting[1]), "the hero does not turn round");
    // Each press turns the hero round, and so they stay in one place.
    for press in 0..presses.parse().context("PRESSES must be a number")? {
        let (key, before): (_, &HashSet<_>) = (KEYS[press % 2], &resting[1 - press % 2]);
        probe.await_calm(before)?;
        if probe.watch(before, CONTROL)?.is_some() {
            println!("phantom");
        }
        let start = Instant::now();
        probe.send(KEY_PRESS_EVENT, key)?;
        let seen = probe.watch(before, PATIENCE)?.context("a press changed nothing")?;
        println!("press {:.1}", (seen - start).as_secs_f64() * 1e3);
        probe.send(KEY_RELEASE_EVENT, key)?;
    }
    Ok(())
}

impl Probe {
    fn open(file: &str) -> Result<Probe> {
        let screen = File::open(file).with_context(|| format!("cannot open {file}"))?;
        // The pixels come last, after a header.
        let offset =
            screen.metadata()?.len().checked_sub((4 * SCREEN.0 * (SCREEN.1 - ROWS.start)) as u64);
        let offset = offset.context("the screen is too small")?;
        let rows = vec![0; 4 * SCREEN.0 * ROWS.len()];
        Ok(Probe { x: x11rb::connect(None)?.0, screen, offset, rows })
    }

    fn send(&self, event: u8, key: u8) -> Result<()> {
        Ok(self.x.xtest_fake_input(event, key, 0, 0, 0, 0, 0)?.check()?)
    }

    fn look(&mut self) -> Result<Shape> {
        sleep(BETWEEN_LOOKS);
        self.screen.read_exact_at(&mut self.rows, self.offset)?;
        let cloth = LIVERIES[0].main;
        let mut shape = Shape::new();
        let cloth = u32::from_le_bytes([cloth.b, cloth.g, cloth.r, 0]);
        let pixels = self.rows.as_chunks().0;
        for at in (0..ROWS.len()).flat_map(|y| COLUMNS.map(move |x| y * SCREEN.0 + x)) {
            if u32::from_le_bytes(pixels[at]) & 0xff_ffff == cloth {
                shape.push(at);
            }
        }
        Ok(shape.iter().map(|at| at - shape[0]).collect())
    }

    /// Turns the hero with a key, and returns every shape that they then have at rest.
    fn learn(&mut self, key: u8) -> Result<HashSet<Shape>> {
        self.send(KEY_PRESS_EVENT, key)?;
        sleep(CONTROL / 2);
        self.send(KEY_RELEASE_EVENT, key)?;
        sleep(LEARNING / 5);
        let start = Instant::now();
        let mut shapes = HashSet::new();
        while start.elapsed() < LEARNING {
            let shape = self.look()?;
            if shape == self.look()? {
                ensure!(!shape.is_empty(), "the hero is not in sight");
                shapes.insert(shape);
            }
        }
        Ok(shapes)
    }

    /// The random length of this puts each press at a random point of the game's frame.
    fn await_calm(&mut self, resting: &HashSet<Shape>) -> Result<()> {
        let start = Instant::now();
        while self.watch(resting, Duration::from_micros(rand::random_range(CALM)))?.is_some() {
            ensure!(start.elapsed() < PATIENCE, "the hero does not come to rest");
        }
        Ok(())
    }

    /// When the hero first had a shape that is none of these. It must last for three looks, since
    /// one may catch the screen half drawn.
    fn watch(&mut self, resting: &HashSet<Shape>, limit: Duration) -> Result<Option<Instant>> {
        let start = Instant::now();
        while start.elapsed() < limit {
            let shape = self.look()?;
            let seen = Instant::now();
            if !resting.contains(&shape) && self.look()? == shape && self.look()? == shape {
                return Ok(Some(seen));
            }
        }
        Ok(None)
    }
}
