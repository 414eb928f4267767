//! Pictures, panels and text.

use gobsmack_art::{Colour, Font, Lettering, Sprite, Typeface, picture, plate};
use gobsmack_assets::ART;

const GOLD: Colour = Colour::hex(0xffd257);

/// Left, top, right and bottom, from the pivot.
fn edges(sprite: &Sprite) -> [i32; 4] {
    let [left, top] = (-sprite.pivot).to_array();
    [left, top, left + sprite.width as i32, top + sprite.height as i32]
}

fn assert_well_formed(sprite: &Sprite) {
    assert!(sprite.width > 0 && sprite.height > 0);
    assert_eq!(sprite.pixels.len(), (sprite.width * sprite.height * 4) as usize);
}

#[test]
fn every_picture_bakes_trimmed() {
    for file in ART.get_dir("pictures").unwrap().files() {
        let name = file.path().file_stem().unwrap().to_str().unwrap();
        for (scale, degrees) in [(0.6, 0.0), (3.0, 37.0)] {
            let sprite = picture(name, scale, degrees).unwrap();
            assert_well_formed(&sprite);
            let rows: Vec<_> = sprite.pixels.chunks(sprite.width as usize * 4).collect();
            for row in [rows[0], rows[rows.len() - 1]] {
                assert!(row.chunks(4).any(|pixel| pixel[3] > 0), "{name}");
            }
        }
    }
}

#[test]
fn picture_turns_clockwise_about_its_origin() {
    let [_, _, right, _] = edges(&picture("gun_gunner", 1.0, 0.0).unwrap());
    let [_, _, _, bottom] = edges(&picture("gun_gunner", 1.0, 90.0).unwrap());
    assert!((45..=46).contains(&right) && (45..=46).contains(&bottom), "{right}, {bottom}");
}

#[test]
fn missing_picture_names_its_file() {
    assert_eq!(picture("teapot", 1.0, 0.0).unwrap_err().file, "pictures/teapot.svg");
}

#[test]
fn plate_is_as_large_as_asked_with_or_without_an_outline() {
    for outline in [None, Some(Colour::INK)] {
        assert_eq!(edges(&plate(100.0, 20.0, 50.0, GOLD, 0.5, outline, 1.5)), [0, 0, 150, 30]);
    }
}

#[test]
fn only_a_square_solid_plate_is_opaque() {
    let is_opaque = |radius, alpha| plate(20.0, 20.0, radius, GOLD, alpha, None, 1.0).is_opaque();
    assert!(is_opaque(0.0, 1.0) && !is_opaque(5.0, 1.0) && !is_opaque(0.0, 0.9));
}

#[test]
fn plate_with_no_area_is_still_a_sprite() {
    for width in [0.0, 0.2, 1.0, -5.0, f32::NAN] {
        assert_well_formed(&plate(width, 10.0, 4.0, GOLD, 1.0, Some(Colour::INK), 1.0));
    }
}

#[test]
fn capitals_are_centred_on_the_pivot_and_as_wide_as_measured() {
    let mut typeface = Typeface::new();
    let [left, top, right, bottom] =
        edges(&typeface.line("HIT THEM", Lettering::text(20, GOLD), 2.0));
    assert!((top + bottom).abs() <= 1 && left.abs() <= 3, "{left}, {top}, {bottom}");
    assert!((right as f32 - 2.0 * typeface.width("HIT THEM", Font::Text, 20.0)).abs() <= 3.0);
}

#[test]
fn any_text_bakes_as_one_line_from_the_pivot() {
    let mut typeface = Typeface::new();
    let long = "W".repeat(2000);
    let texts =
        ["", " ", "a\nb\r\n\0", "שלום\u{2029}abc", "مرحبا", "\u{202e}x\u{301}", "日本🙂", &long];
    for text in texts {
        let sprite = typeface.line(text, Lettering::text(16, GOLD), 1.0);
        assert_well_formed(&sprite);
        assert!(sprite.height < 28 && sprite.pivot.x < 8, "{text:?}: {sprite:?}");
        assert!(typeface.width(text, Font::Text, 16.0).is_finite());
    }
}

/// How light a picture is at a point from its pivot, over a mid grey.
fn lightness(sprite: &Sprite, x: i32, y: i32) -> f32 {
    let [left, top, right, bottom] = edges(sprite);
    if !(left..right).contains(&x) || !(top..bottom).contains(&y) {
        return 0.5;
    }
    let at = 4 * ((y - top) * sprite.width as i32 + x - left) as usize;
    let [r, g, b, alpha] = [0, 1, 2, 3].map(|part| f32::from(sprite.pixels[at + part]) / 255.0);
    0.5 + alpha * (0.3 * r + 0.59 * g + 0.11 * b - 0.5)
}

#[test]
fn signs_that_mean_different_things_differ_with_no_colour() {
    for signs in [
        &["heart", "heart_empty"][..],
        &["crest_common", "crest_rare", "crest_legendary"],
        &["you_marker", "aim_marker"],
        &["heart", "health_box", "drop_aegis", "drop_arrows", "drop_frenzy", "drop_might"],
        &["arrow_icon", "bomb_icon"],
        &["status_burning", "status_chilled", "status_oiled", "status_shocked"],
    ] {
        let pairs = signs
            .iter()
            .enumerate()
            .flat_map(|(place, one)| signs[..place].iter().map(move |other| [one, other]));
        for names in pairs {
            let [one, other] = names.map(|name| picture(name, 1.0, 0.0).unwrap());
            let [left, top, right, bottom] = edges(&one);
            let points = (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y)));
            let unlike = points
                .filter(|&(x, y)| (lightness(&one, x, y) - lightness(&other, x, y)).abs() > 0.2);
            assert!(unlike.count() as u32 * 10 > one.width * one.height, "{names:?}");
        }
    }
}
