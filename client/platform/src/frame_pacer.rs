//! Keeps frames to the display's rate, or to the player's cap.

use std::time::{Duration, Instant};

use gobsmack_storage::Settings;

use crate::Window;

/// While the window is minimised: often enough to keep a connection, and to be back at once.
const MINIMISED_FRAME: Duration = Duration::from_millis(100);
/// With vsync the cap is a little short, so as never to fight it.
const LEEWAY: f32 = 0.99;
const USUAL_RATES: [i32; 16] =
    [24, 25, 30, 48, 50, 60, 70, 72, 75, 85, 90, 100, 120, 144, 165, 240];

pub struct FramePacer {
    next_frame: Instant,
}

impl FramePacer {
    pub fn start() -> FramePacer {
        FramePacer { next_frame: Instant::now() }
    }

    /// Sleeps until the next frame is due.
    pub fn wait(&mut self, settings: &Settings, window: &Window) {
        let frame = if window.is_visible() {
            frame_time(settings, window.refresh_rate())
        } else {
            MINIMISED_FRAME
        };
        std::thread::sleep(self.rest(Instant::now(), frame));
    }

    /// A late frame is not made up for.
    fn rest(&mut self, now: Instant, frame: Duration) -> Duration {
        self.next_frame = now.max(self.next_frame + frame);
        self.next_frame - now
    }
}

/// There is always a cap, since vsync may be off, or may not work. A display may give no rate.
fn frame_time(settings: &Settings, own_rate: i32) -> Duration {
    // Windows rounds down, so 59.94 Hz comes as 59, and a cap at that would drop frames.
    let own_rate = if USUAL_RATES.contains(&(own_rate + 1)) { own_rate + 1 } else { own_rate };
    let rate = [settings.frame_cap.0.into(), own_rate].into_iter().find(|rate| *rate > 0);
    Duration::from_secs_f32(if settings.vsync { LEEWAY } else { 1.0 } / rate.unwrap_or(60) as f32)
}

#[cfg(test)]
mod tests {
    use gobsmack_storage::FrameCap;

    use super::*;

    #[test]
    fn frames_keep_to_the_displays_rate_or_the_cap_and_the_rest_of_the_time_is_slept() {
        let work = Duration::from_millis(1);
        for (own_rate, cap, expected) in
            [(30, 0, 30), (144, 0, 144), (240, 0, 240), (0, 0, 60), (144, 30, 30), (60, 240, 240)]
        {
            // Vsync that is on but does not work is the same as none.
            for vsync in [false, true] {
                let mut settings = Settings::default();
                let mut pacer = FramePacer::start();
                settings.vsync = vsync;
                settings.frame_cap = FrameCap(cap);
                // A stall, such as a drag of the window, is not followed by a rush.
                let start = pacer.next_frame + Duration::from_secs(5);
                let mut now = start;
                let mut frames = 0;
                while now < start + Duration::from_secs(10) {
                    now += work + pacer.rest(now + work, frame_time(&settings, own_rate));
                    frames += 1;
                }
                let ratio = frames as f32 / (10 * expected) as f32;
                assert!((0.999..1.02).contains(&ratio), "{frames} frames at {own_rate} and {cap}");
            }
        }
    }

    #[test]
    fn the_cap_is_never_slower_than_a_display_whose_rate_was_rounded_down() {
        for real in [23.976_f32, 29.97, 59.94, 60.05, 74.97, 119.88, 143.86, 179.82, 359.64] {
            let frame = frame_time(&Settings::default(), real as i32);
            assert!(frame.as_secs_f32() < 1.0 / real, "{real}");
        }
    }
}
