//! Picks, the camp and the events, as a player meets them.

use gobsmack_input::Key;
use gobsmack_input::PadButton::{A, B, Start};
use gobsmack_screens::Route;

use crate::harness::{Game, open, solo};

/// Takes the first card of each pick, until the camp's own have been dealt.
pub fn go_to_camp(game: &Game) {
    game.wait_until(|| {
        game.press(&[Key::NUM_1]);
        game.has_laid_out("Heal") && game.has_laid_out("Ready")
    });
    game.wait(1.0);
}

/// A game at the event with this heading. It tries seeds until the way into a stage passes it.
pub fn at_event(heading: &str, open: impl Fn(Route) -> Game) -> Game {
    let passes_it = |game: &Game| {
        game.wait_until(|| game.has_laid_out("Skip"));
        // Skipping pays for the dearest wager.
        game.wait_until(|| {
            game.press(&[Key::N]);
            !game.has_laid_out("Skip")
        });
        game.wait(1.0);
        game.has_laid_out(heading)
    };
    let mut games = (0..100).map(|seed| open(solo(&format!("--stage 2 --seed {seed}"))));
    games.find(passes_it).expect("some way passes it")
}

/// The purse is the number that is written largest.
fn gold(game: &Game) -> u16 {
    let audit = game.audit();
    let largest = audit.written.iter().filter_map(|it| Some((it.size, it.words.parse().ok()?)));
    largest.max().expect("there is a purse").1
}

fn words(game: &Game) -> Vec<String> {
    game.audit().written.iter().map(|written| written.words.clone()).collect()
}

fn at_camp(wave: u8) -> Game {
    let game = open(solo(&format!("--mode siege --wave {wave} --seed 1")));
    go_to_camp(&game);
    game
}

#[test]
fn a_camp_stays_open_after_a_purchase_and_the_boss_waits_until_the_player_is_ready() {
    let game = at_camp(10);
    let before = gold(&game);
    assert!(game.has_laid_out("Relics 1/6") && !game.has_laid_out("Sold"));
    game.press(&[Key::NUM_1]);
    game.wait(40.0);
    assert!(game.has_laid_out("Relics 2/6") && game.has_laid_out("Sold") && gold(&game) < before);
    game.click_on("Ready");
    game.wait_for("game over");
}

#[test]
fn a_skip_pays_and_a_reroll_costs_and_deals_other_cards() {
    let game = open(solo("--mode siege --wave 3 --seed 1"));
    game.wait_until(|| game.has_laid_out("(2 to go)"));
    game.wait(1.0);
    let at_first = gold(&game);
    game.click_on("Skip");
    game.wait(1.0);
    let (after_skip, dealt) = (gold(&game), words(&game));
    assert!(after_skip > at_first && game.has_laid_out("Upgrades 0/6"));
    game.press(&[Key::R]);
    game.wait(1.0);
    let is_new_text = |line: &String| line.ends_with('.') && !dealt.contains(line);
    assert!(gold(&game) < after_skip && words(&game).iter().any(is_new_text));
}

/// By the mouse, on the first of the relics' places.
pub fn point_at_relic(game: &Game) {
    let label = game.audit().written.iter().rfind(|it| it.words.ends_with("/6")).unwrap().area;
    game.click(label.min.x + 15.0, label.max.y + 18.0);
}

#[test]
fn a_relic_is_sold_only_once_the_player_has_agreed() {
    let game = at_camp(10);
    let before = gold(&game);
    point_at_relic(&game);
    assert!(game.has_laid_out("Keep"));
    // However often one key is pressed, it only opens and closes the question.
    game.press(&[Key::RETURN; 6]);
    game.wait(1.0);
    game.press(&[Key::RETURN]);
    assert!(game.has_laid_out("Relics 1/6") && gold(&game) == before);
    game.press(&[Key::RETURN, Key::RIGHT, Key::RETURN]);
    game.wait(1.0);
    assert!(game.has_laid_out("Relics 0/6") && gold(&game) > before);
}

#[test]
fn the_gambler_tells_how_a_wager_went_and_what_a_box_held() {
    for (key, outcomes) in
        [(Key::NUM_1, ["You win", "You lose"]), (Key::NUM_3, ["The box holds"; 2])]
    {
        let game = at_event("The gambler", open);
        assert!(game.has_laid_out("One throw, friend"));
        game.press(&[key]);
        game.wait(1.0);
        assert!(outcomes.iter().any(|words| game.has_laid_out(words)), "{:?}", words(&game));
        game.wait(5.0);
        assert!(!outcomes.iter().any(|words| game.has_laid_out(words)));
    }
}

#[test]
fn on_a_couch_each_player_answers_their_own_stall() {
    let game = open(solo("--mode siege --wave 2 --seed 1"));
    let panels = || words(&game).iter().filter(|line| *line == "Choose an upgrade").count();
    game.wait_until(|| panels() == 1);
    game.press(&[Key::X]);
    game.plug(0);
    game.tap(0, &[Start]);
    game.wait_until(|| panels() == 2);
    game.wait(2.0);
    // B leads to Skip, and takes nothing by itself.
    game.tap(0, &[B]);
    game.wait(1.0);
    assert_eq!(panels(), 2);
    game.tap(0, &[A]);
    game.wait(1.0);
    assert_eq!(panels(), 1);
}

#[test]
fn the_pause_menu_shows_what_each_part_has_dealt() {
    let game = open(solo("--autoplay --mode siege --difficulty easy --seed 1"));
    game.wait_for("wave 2");
    game.press(&[Key::ESCAPE]);
    for words in ["Recoil:", "% of damage", "Relics 0/6"] {
        assert!(game.has_laid_out(words), "{words}");
    }
}

#[test]
fn the_pause_menu_lists_the_rules_of_each_step_of_threat() {
    let game = open(solo("--autoplay --mode expedition --threat 3 --seed 1"));
    game.wait_for("stage 1, wave 1");
    game.press(&[Key::ESCAPE]);
    assert!(game.has_laid_out("Elites join every wave") && game.has_laid_out("twice the guards"));
    assert!(!game.has_laid_out("No hearts come back"));
}
