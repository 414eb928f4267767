//! No screen cuts its text off, writes over it, or puts a control out of the keys' reach.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use gobsmack_locale::Language;
use gobsmack_ui::Audit;

use crate::gallery::Tour;
use crate::harness::{Game, solo};

/// Looks at each screen in every language, and gives the mean size of its English.
fn audit(size: (u32, u32), text_size: u8) -> BTreeMap<String, f32> {
    let faults = RefCell::new(Vec::new());
    let sizes = RefCell::new(BTreeMap::new());
    let look = |name: &str, game: &Game| {
        let audit = game.audit();
        assert!(!audit.written.is_empty(), "{name} has no words");
        let total: f32 = audit.written.iter().map(|written| f32::from(written.size)).sum();
        sizes.borrow_mut().insert(name.to_owned(), total / audit.written.len() as f32);
        let note_faults = |audit: &Audit, tag: &str| {
            let found = audit.faults.iter().map(|fault| format!("{name}, {tag}: {fault:?}"));
            faults.borrow_mut().extend(found);
        };
        note_faults(&audit, "en");
        drop(audit);
        for language in Language::all().filter(|language| *language != Language::ENGLISH) {
            game.in_language(language, false, || note_faults(&game.audit(), language.tag()));
        }
    };
    let tour = Tour { size, text_size, look: &look };
    Tour::PARTS.iter().for_each(|(_, part)| part(&tour));
    assert!(faults.borrow().is_empty(), "{:#?}", faults.borrow());
    sizes.into_inner()
}

#[test]
fn the_largest_text_of_a_longer_language_fits_the_smallest_window() {
    gobsmack_locale::pseudolocalise();
    println!("{:#.1?}", audit((800, 600), 150));
}

#[test]
fn the_text_size_makes_every_screens_words_larger() {
    let [usual, largest] = [100, 150].map(|text_size| audit((1280, 720), text_size));
    let growth: BTreeMap<_, _> =
        usual.iter().map(|(name, size)| (name, largest[name] / size)).collect();
    println!("{growth:#.2?}");
    assert!(growth.values().all(|growth| *growth >= 1.1));
}

#[test]
fn the_huds_text_keeps_its_size_through_a_boss_wave_in_the_smallest_window() {
    let tour = Tour { size: (800, 600), text_size: 150, look: &|_, _| {} };
    let game = tour.open_alone(solo("--autoplay --wave 5 --bots 7 --seed 3"));
    let mut sizes = BTreeSet::new();
    game.wait_until(|| {
        let audit = game.audit();
        sizes.extend(audit.written.iter().filter(|it| it.words == "team score").map(|it| it.size));
        drop(audit);
        game.title().contains("wave 7")
    });
    assert_eq!(sizes.len(), 1, "{sizes:?}");
}
