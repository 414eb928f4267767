//! Threat, the daily and what a run earns, through the menus.

use gobsmack_gameplay::cards::{CardId, Kit};
use gobsmack_input::Key;
use gobsmack_protocol::battle::Omen;
use gobsmack_protocol::{Challenge, Difficulty, Mode, Threat};
use gobsmack_render::offscreen;
use gobsmack_screens::Route;
use gobsmack_server_core::breeds;
use gobsmack_storage::{Career, FEATS, PastRun, today};
use tempfile::TempDir;

use crate::harness::{Game, World, open};

/// One who has opened Threat 7, done every other feat and met nearly everything.
pub fn veteran_home() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    let feats = FEATS.iter().step_by(2).map(|feat| format!("{} = {}\n", feat.key, feat.goal));
    let text =
        format!("version = 2\nthreat = 7\nopen-threat = 7\n[feats]\n{}", feats.collect::<String>());
    std::fs::write(home.path().join("career.toml"), text).unwrap();
    let before = Career::read(home.path()).unwrap();
    let mut career = before.clone();
    career.note_win(Kit::Gunner, Threat::try_from(6).unwrap());
    let goblins = [Mode::Siege, Mode::Warren].map(breeds).concat();
    career.codex.goblins.extend(goblins.into_iter().map(|breed| breed.key));
    career
        .codex
        .cards
        .extend(CardId::all().filter(|card| card.index() % 7 != 0).map(|card| card.key().into()));
    career.codex.omens.extend(Omen::ALL.map(|omen| omen.key().into()).into_iter().take(10));
    for (id, kit) in (0..).zip(Kit::ALL) {
        let cards = CardId::all().skip(8 + id as usize).step_by(7).take(12);
        career.history.push(PastRun {
            id,
            date: "2027-01-31".into(),
            mode: Mode::Expedition,
            difficulty: Difficulty::Normal,
            challenge: [Challenge::Threat(Threat::LAST), Challenge::Daily(today())]
                [id as usize % 2],
            party: 1 + id as u8,
            reached: 3 + id as u16,
            won: id == 7,
            score: 123_456 * id as u32,
            hero: Some(kit.key().into()),
            slain_by: Some(["warlord", "delver"][id as usize % 2].into()),
            cards: cards.map(|card| (card.key().into(), 1)).collect(),
        });
    }
    career.save(&before, home.path()).unwrap();
    home
}

fn open_in(home: TempDir, route: Route) -> Game {
    World::new().open_with(route, home, offscreen::painter())
}

#[test]
fn a_veteran_plays_at_the_threat_that_they_choose_and_it_is_remembered() {
    let game = open_in(veteran_home(), Route::SoloSetup);
    game.wait(1.0);
    game.click_on("4");
    assert!(game.shows("No hearts come back") && !game.shows("to open Threat"));
    game.click_on("Start");
    game.wait_for("stage 1");
    game.wait(1.0);
    assert!(game.shows("Threat 4"));
    assert!(game.saved("career.toml").contains("\nthreat = 4\n"));
}

#[test]
fn a_newcomer_may_play_the_daily_with_its_hero_and_keeps_their_own() {
    let game = open(Route::SoloSetup);
    game.wait(1.0);
    assert!(game.shows("to open Threat 2"));
    game.click_on("Daily");
    assert!(game.shows(&today().to_string()) && !game.shows("Difficulty"));
    game.click_on("Start");
    game.wait_for("stage 1");
    game.wait(1.0);
    assert!(game.shows("Daily"));
    assert_eq!(Career::read(game.close().path()).unwrap().kit, Kit::default());
}

#[test]
fn a_first_run_that_is_lost_unlocks_a_relic_and_fills_the_codex_and_the_history() {
    let game = open(Route::SoloSetup);
    game.press(&[Key::RETURN]);
    game.wait_for("wave 1");
    game.wait(1.0);
    game.press(&[Key::D, Key::W, Key::J]);
    game.wait_until(|| {
        game.hurry_through_stalls();
        game.title_has("game over")
    });
    game.wait(3.0);
    assert!(game.shows("Recruit") && game.shows("Relic: "));

    let game = open_in(game.close(), Route::Career);
    game.press(&[Key::PAGE_DOWN]);
    assert!(game.shows("Grunt"));
    game.press(&[Key::PAGE_DOWN; 3]);
    assert!(game.shows("1 run, 0 won") && game.shows("Stage 1, lost to Grunt"));
}
