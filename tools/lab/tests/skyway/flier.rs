//! A Skyway client that notes what its screen showed.

use std::collections::BTreeSet;

use gobsmack_bots::Skill;
use gobsmack_bots::skyway::Brain;
use gobsmack_gameplay::skyway::airship::Fireball;
use gobsmack_gameplay::skyway::{Acts, GROUND, Plane};
use gobsmack_gameplay::{Controls, Predicted};
use gobsmack_lab::Player;
use gobsmack_protocol::Welcome;
use gobsmack_session::Session;
use gobsmack_session::skyway::{Cue, Game};

/// A run, and a time in it.
pub type Moment = (u16, u32);

pub struct Flier {
    pub game: Game,
    brain: Brain,
    pub hands_on: bool,
    /// When its plane touched something with no shield on.
    pub touches: BTreeSet<Moment>,
    pub crashes_cued: usize,
    pub arrivals_cued: usize,
    pub kills_cued: u16,
    pub hits_cued: u16,
    /// The most ticks by which the course drawn differed from that of a plane which could crash.
    pub worst_skew: f64,
    /// How far the ground had moved in each frame, if these are wanted.
    pub scrolls: Option<Vec<f64>>,
}

impl Flier {
    pub fn new(welcome: &Welcome, skill: Skill, seed: u64) -> Flier {
        Flier {
            game: Game::new(welcome).unwrap(),
            brain: Brain::new(skill, seed),
            hands_on: false,
            touches: BTreeSet::new(),
            crashes_cued: 0,
            arrivals_cued: 0,
            kills_cued: 0,
            hits_cued: 0,
            worst_skew: 0.0,
            scrolls: None,
        }
    }

    pub fn plane(&self) -> Plane {
        *self.game.plane().expect("a snapshot has come")
    }
}

impl Player for Flier {
    fn frame(&mut self, session: &mut Session) {
        let cues = self.game.advance(session, |game, own| {
            let plane = own.prediction.hero();
            // A wreck's clock runs on in the flight, so only its first moment counts.
            let lies_wrecked = plane.crashed_at().is_some_and(|time| time < plane.time());
            if is_exposed(plane) && !lies_wrecked && is_touching(plane, game) {
                self.touches.insert((game.run().0, plane.time()));
            }
            let wanted = self.brain.controls(plane, &game.course(), true);
            if self.hands_on { wanted } else { Controls::default() }
        });
        let own = session.welcome().seats[0];
        for cue in cues.unwrap() {
            self.arrivals_cued += usize::from(cue == Cue::Arrived(own));
            if let Cue::Acted { seat, acts, .. } = cue {
                self.crashes_cued += usize::from(seat == own && acts.contains(Acts::CRASH));
                self.kills_cued += u16::from(acts.contains(Acts::KILL));
                self.hits_cued += u16::from(acts.contains(Acts::HIT));
            }
        }
        let course_view = self.game.course_view();
        if let Some(plane) = self.game.plane().filter(|plane| is_exposed(plane) && !plane.is_down())
        {
            self.worst_skew =
                self.worst_skew.max((course_view.time() - f64::from(plane.time())).abs());
        }
        self.scrolls.iter_mut().for_each(|scrolls| scrolls.push(course_view.scroll()));
    }
}

fn is_exposed(plane: &Plane) -> bool {
    plane.is_down() || plane.is_airborne() && plane.safe_for() == 0
}

fn is_touching(plane: &Plane, game: &Game) -> bool {
    let course = game.course();
    let time = plane.time();
    let near = course.obstacles(time.saturating_sub(100)).take(4);
    let blocks = near.flat_map(|obstacle| {
        let blocks = obstacle.blocks(course.place(&obstacle, time)).into_iter().enumerate();
        blocks.filter(move |(index, _)| !plane.gun.has_downed(&obstacle, *index))
    });
    let fireballs = Fireball::all_at(time, course).filter(|_| course.is_flight);
    let mut dangers =
        blocks.map(|(_, block)| block).chain(fireballs.filter_map(|it| it.hitbox(time)));
    let touches = plane.hitbox().max.y >= GROUND || dangers.any(|it| it.touches(plane.hitbox()));
    touches && !plane.is_past_chase(&course)
}
