//! Rebuilds `assets/font/display.ttf` from `display.svg`, which lies beside it.
//!
//! Each glyph is a path with `data-char` and `data-advance`. Each accent has `data-mark`, and the
//! accented letters are composed from those. There are only capitals.

mod alphabet;
mod truetype;

use std::fs;

use anyhow::Result;

use alphabet::Alphabet;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/font");

fn main() -> Result<()> {
    Ok(fs::write(format!("{FOLDER}/display.ttf"), build()?)?)
}

fn build() -> Result<Vec<u8>> {
    truetype::write(&Alphabet::parse(&fs::read_to_string(format!("{FOLDER}/display.svg"))?)?)
}

#[cfg(test)]
mod tests {
    use write_fonts::read::{FontRef, TableProvider};

    use super::*;

    #[test]
    fn the_font_in_the_assets_is_what_its_drawing_builds() {
        let committed = fs::read(format!("{FOLDER}/display.ttf")).unwrap();
        assert!(committed == build().unwrap(), "run `cargo run -p gobsmack-font`");
    }

    #[test]
    fn it_has_the_letters_of_the_main_european_languages() {
        let bytes = build().unwrap();
        let cmap = FontRef::new(&bytes).unwrap().cmap().unwrap();
        let letters =
            "àâæçéèêëîïôœùûüÿ äöß áíñóú¡¿ ãõ ìò åø ąćęłńśźż čďěňřšťůýž őű ăşșțğıİ đðþ āēģķļņ";
        let capitals = letters.to_uppercase();
        let all = letters.chars().chain(capitals.chars());
        let missing: String = all.filter(|letter| cmap.map_codepoint(*letter).is_none()).collect();
        assert_eq!(missing, "");
    }
}
