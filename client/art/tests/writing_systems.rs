//! Text in other scripts. On Linux, `scripts/test` installs Noto's fonts for it.

use gobsmack_art::{Colour, Font, Lettering, Sprite, Typeface};

const WHITE: Colour = Colour::hex(0xffffff);
/// No font has it, since Unicode keeps it unassigned.
const NO_CHARACTER: &str = "\u{50000}";

fn bake_when_fonts_found(typeface: &mut Typeface, text: &str) -> Sprite {
    loop {
        let line = typeface.line(text, Lettering::text(32, WHITE), 1.0);
        if !typeface.is_searching() {
            return line;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
        typeface.poll_fonts();
    }
}

#[test]
fn the_systems_fonts_are_not_read_for_text_that_the_embedded_one_has() {
    let mut typeface = Typeface::new();
    typeface.line("Zoë, Łukasz, Ψ, Жук, שלום • … ␣ ⌫ ← ✓ ×", Lettering::text(20, WHITE), 1.0);
    assert!(!typeface.is_searching());
}

#[test]
fn a_character_is_a_gap_while_its_font_is_sought_and_a_box_if_there_is_none() {
    let mut typeface = Typeface::new();
    assert_eq!(typeface.line(NO_CHARACTER, Lettering::text(32, WHITE), 1.0).width, 1);
    assert!(bake_when_fonts_found(&mut typeface, NO_CHARACTER).width > 10);
}

#[test]
#[cfg(target_os = "linux")]
fn other_scripts_and_emoji_come_from_the_systems_fonts() {
    let mut typeface = Typeface::new();
    let missing = bake_when_fonts_found(&mut typeface, NO_CHARACTER);
    let latin = bake_when_fonts_found(&mut typeface, "A 1#");
    for letter in ["日", "か", "한", "क", "ก", "ے"] {
        let line = bake_when_fonts_found(&mut typeface, letter);
        assert!(line != missing && line.width > 10, "no font for {letter}");
    }
    // Each is one picture, though some are several code points.
    for emoji in ["👍", "😀", "❤️", "👩‍🚀", "🇧🇷", "⭐"] {
        let line = bake_when_fonts_found(&mut typeface, emoji);
        let vivid = |pixel: &&[u8]| pixel[3] == 255 && pixel[0].abs_diff(pixel[2]) > 100;
        assert!(line.pixels.chunks(4).filter(vivid).count() > 20, "{emoji} is not in colour");
        assert!((25..48).contains(&line.width), "{emoji}: {line:?}");
    }
    assert!(bake_when_fonts_found(&mut typeface, "A 1#") == latin);
}

#[test]
fn cells_follow_the_reading_order_in_both_directions() {
    let mut typeface = Typeface::new();
    let text = "fie\u{301} שלום";
    let cells = typeface.cells(text, 20.0);
    let characters: Vec<_> = cells.iter().map(|cell| &text[cell.bytes.clone()]).collect();
    assert_eq!(characters, ["f", "i", "e\u{301}", " ", "ש", "ל", "ו", "ם"]);
    let (latin, hebrew) = cells.split_at(4);
    assert!(
        latin.iter().all(|cell| cell.start < cell.end) && latin.is_sorted_by_key(|cell| cell.start)
    );
    assert!(
        hebrew.iter().all(|cell| cell.start > cell.end)
            && hebrew.is_sorted_by_key(|cell| -cell.start)
    );
    assert!((hebrew[0].start - typeface.width(text, Font::Text, 20.0)).abs() < 0.1);
}

#[test]
fn a_space_at_the_end_moves_the_caret_on() {
    let mut typeface = Typeface::new();
    for (text, way) in [("ab ", 1.0), ("של ", -1.0)] {
        let space = typeface.cells(text, 20.0).remove(2);
        let width = typeface.width(text, Font::Text, 20.0);
        assert!((space.end - space.start) * way > 5.0 && (-0.1..width + 0.1).contains(&space.end));
    }
}

#[test]
fn a_part_of_a_line_keeps_its_place_and_marks_cannot_tower_over_it() {
    let mut typeface = Typeface::new();
    let part =
        typeface.line_clipped(&"W".repeat(600), Lettering::text(18, WHITE), 3.0, 9000.0..9100.0);
    assert_eq!((part.pivot.x, part.width), (-27_000, 300));
    assert!(
        typeface
            .line(&format!("a{}", "\u{301}".repeat(60)), Lettering::text(20, WHITE), 1.0)
            .height
            <= 60
    );
}
