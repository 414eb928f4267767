//! How a round trip is shown.

use gobsmack_locale::tr;
use gobsmack_ui::Tone;

/// The game plays as solo does up to about 200 ms, and stops being fair at about 400.
pub fn label(milliseconds: u64) -> (String, Tone) {
    let tone = match milliseconds {
        ..200 => Tone::Good,
        200..400 => Tone::Accent,
        _ => Tone::Bad,
    };
    (tr!("ping-milliseconds", ping = milliseconds), tone)
}
