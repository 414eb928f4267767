//! Runs that outlive the process that played them.

use std::fs;

use gobsmack_lab::recorded_runs;
use gobsmack_locale::grouped;
use gobsmack_protocol::{Mode, SaveChange, SavedRun};
use gobsmack_storage::{change_save, read_saves};

use crate::game_window::{GameWindow, eventually};

/// At the map before stage 5, with a build that would take minutes to earn.
const EXPEDITION: &str = r#"version = 1
key = 5
season = 2
hosted = false
ranked = true
mode = "expedition"
difficulty = "hard"
seconds = 300
party = 1
next = 5
departed-score = 0
route = { seed = 7, taken = [0, 1, 0, 0], banner = true }

[[heroes]]
name = "Saved"
bot = false
kit = "duelist"
hearts = 1
score = 9000
best-combo = 12
revives = 0
waves = 5
gold = 10
picks = 6
relic-picks = 2
visited = 5
paid = 5
relics = []
dealt = { gun = 900 }
cards = { vigour = 1, ricochet = 2, whirl = 3 }
kills = { gun = 100, sword = 20 }
"#;

fn save(window: &GameWindow) -> Option<SavedRun> {
    read_saves(&window.data_folder(), Mode::ALL).into_iter().next().map(Result::unwrap)
}

/// Takes the first of any cards or ways on offer meanwhile, and leaves any stall that stays open.
#[track_caller]
fn wait_for_save(window: &GameWindow, is_it: impl Fn(&SavedRun) -> bool) -> SavedRun {
    let mut found = None;
    eventually(|| {
        found = save(window).filter(&is_it);
        if found.is_none() {
            window.xdotool(&["key", "1", "n"]);
        }
        found.is_some()
    });
    found.unwrap()
}

/// Shoots to each side in turn until the run is saved before this wave.
fn fight_until(window: &GameWindow, wave: u16) -> SavedRun {
    let mut sides = ["a", "d"].into_iter().cycle();
    eventually(|| {
        let side = sides.next().unwrap();
        window.xdotool(&["keyup", "j", "key", side, "keydown", "j", "sleep", "0.4"]);
        save(window).is_some_and(|save| save.next == wave)
    });
    window.xdotool(&["keyup", "j"]);
    save(window).unwrap()
}

fn siege_title(save: &SavedRun) -> String {
    format!("Gobsmack: Siege, wave {}, score {}", save.next, grouped(save.heroes[0].score))
}

#[test]
fn a_siege_that_is_killed_goes_on_from_its_wave_and_is_on_its_board_once() {
    let mut window =
        GameWindow::open(&["solo", "--difficulty", "easy", "--arena", "forge", "--seed", "1"]);
    window.wait_for("wave 1");
    let first = fight_until(&window, 2);
    window.signal("-KILL");

    window.reopen(&["solo", "--continue"]);
    eventually(|| window.title() == siege_title(&first));
    // This one is recorded as far as it has got.
    window.signal("-TERM");
    window.ending();
    let [left] = &recorded_runs(&window.data_folder())[..] else { panic!("it is there once") };

    // With these, the hero wins the next wave however slow the machine is.
    let mut armed = first.clone();
    let cards = ["drone", "orbs", "seeker", "vigour"].map(|card| (card.to_owned(), 3));
    armed.heroes[0].cards = cards.into();
    armed.heroes[0].picks = 1;
    armed.heroes[0].hearts = u8::MAX;
    change_save(&window.data_folder(), &SaveChange::Keep(Box::new(armed.clone()))).unwrap();
    window.reopen(&["solo", "--continue"]);
    eventually(|| window.title() == siege_title(&first));
    let second = fight_until(&window, 3);
    window.signal("-KILL");
    assert_eq!((second.key, &second.map), (first.key, &first.map));
    assert_eq!((second.heroes.len(), &second.heroes[0].cards), (1, &armed.heroes[0].cards));

    window.reopen(&[]);
    window.xdotool(&["key", "Return"]);
    eventually(|| window.title() == siege_title(&second));
    window.signal("-TERM");
    window.ending();
    let [run] = &recorded_runs(&window.data_folder())[..] else { panic!("it is there once") };
    assert_eq!(
        [left, run].map(|run| run.outcome.score),
        [first, second].map(|save| save.heroes[0].score)
    );
}

#[test]
fn an_expedition_that_is_killed_goes_on_from_its_stage_with_its_build_and_score() {
    let mut window = GameWindow::prepared(&["solo", "--continue"], |game, _| {
        let folder = game.get_current_dir().unwrap().join(".local/share/gobsmack");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("saved-expedition.toml"), EXPEDITION).unwrap();
    });
    window.wait_for("stage 5, the map");
    let start = save(&window).unwrap();
    let entered = wait_for_save(&window, |save| save.route.as_ref().unwrap().taken.len() == 5);
    window.signal("-KILL");

    window.reopen(&[]);
    window.xdotool(&["key", "Return"]);
    window.wait_for("stage 5, wave 6, score 9,000");
    // The hero falls, and the banner's save shows what they were fighting with.
    let fallen = wait_for_save(&window, |save| !save.route.as_ref().unwrap().banner);
    window.signal("-KILL");

    window.reopen(&["solo", "--continue"]);
    window.wait_for(&format!("stage 5, wave 6, score {}", grouped(fallen.heroes[0].score)));
    window.wait_for("game over");
    window.signal("-TERM");
    window.ending();

    let build = |save: &SavedRun| {
        let [hero] = &save.heroes[..] else { panic!("{save:?}") };
        (save.key, save.next, hero.kit.clone(), hero.cards.clone())
    };
    assert_eq!([build(&entered), build(&fallen)], [build(&start), build(&start)]);
    let [run] = &recorded_runs(&window.data_folder())[..] else { panic!("it is there once") };
    assert!(run.outcome.completed && run.outcome.score >= 9000);
    assert_eq!(save(&window), None);
}
